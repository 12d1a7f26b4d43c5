import * as v from "valibot";

export function partOf(profile: unknown, name: string): unknown {
  return typeof profile === "object" && profile !== null ? Reflect.get(profile, name) : undefined;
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
