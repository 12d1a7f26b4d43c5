import { InputError } from "../../../engine/input-error.ts";
import { Deck } from "./deck.ts";
import type { Material, Source } from "./source.ts";

export interface Collection<Item, Given> {
  readonly items: readonly Item[];
  /** An item is opened only when it is first drawn. Undefined passes over it without a word. */
  open(item: Item): Source<Given> | undefined | Promise<Source<Given> | undefined>;
  /** What a note calls an item that could not be typed. Without this there is no note. */
  titleOf?(item: Item): string;
  /** Why there is nothing to type, if no item has said why. */
  empty(): InputError;
}

/** One text after another by chance. One that cannot be typed is passed over, unless all are so. */
export function oneOfMany<Item, Given extends Material>({
  items,
  open,
  titleOf,
  empty,
}: Collection<Item, Given>): Source<Given> {
  const deck = new Deck(items);
  const opened = new Map<Item, Source<Given> | undefined>();
  return async (round) => {
    const passedOver = new Set<Item>();
    let failure: { item: Item; error: InputError } | undefined;
    while (passedOver.size < items.length) {
      const item = deck.draw(round.random);
      try {
        if (!opened.has(item)) opened.set(item, await open(item));
        const material = await opened.get(item)?.(round);
        const skipped = failure && titleOf?.(failure.item);
        if (material && skipped)
          return { ...material, note: `Passed over ${skipped}: it cannot be typed.` };
        if (material) return material;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        failure ??= { item, error };
      }
      passedOver.add(item);
    }
    throw (titleOf && failure?.error) || empty();
  };
}
