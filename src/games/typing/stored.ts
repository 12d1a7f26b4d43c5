import * as v from "valibot";

/** Checks each member of a stored record when it is first wanted, so that no start waits for all. */
export function readLazily<Whole>(
  stored: unknown,
  readers: { [Name in keyof Whole]-?: (member: unknown) => Whole[Name] },
): Whole {
  const members: Partial<Record<keyof Whole, unknown>> = Object.assign({}, stored);
  const whole = {} as Whole;
  for (const name in readers) {
    const get = () => {
      const value = readers[name](members[name]);
      Object.defineProperty(whole, name, { value });
      return value;
    };
    Object.defineProperty(whole, name, { get, enumerable: true, configurable: true });
  }
  return whole;
}

/** The sound items of a stored list, so that one damaged item costs only itself. */
export function itemsOf<Item>(list: unknown, schema: () => v.GenericSchema<unknown, Item>): Item[] {
  if (!Array.isArray(list)) return [];
  const itemSchema = schema();
  return list.flatMap((item: unknown) => {
    const parsed = v.safeParse(itemSchema, item, { abortEarly: true });
    return parsed.success ? [parsed.output] : [];
  });
}
