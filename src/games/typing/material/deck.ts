import { itemAt } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";

/** Items drawn by chance, none again before all have come. It shuffles only as far as it is drawn. */
export class Deck<Item> {
  readonly #items: Item[];
  #drawn = 0;

  constructor(items: readonly Item[]) {
    this.#items = [...items];
  }

  draw(random: Random): Item {
    const items = this.#items;
    const next = this.#drawn % items.length;
    // The last item of one pass lies at the end, and must not open the next.
    const spared = next === 0 && this.#drawn > 0 && items.length > 1 ? 1 : 0;
    const chosen = random.integer(next, items.length - 1 - spared);
    [items[next], items[chosen]] = [itemAt(items, chosen), itemAt(items, next)];
    this.#drawn += 1;
    return itemAt(items, next);
  }
}
