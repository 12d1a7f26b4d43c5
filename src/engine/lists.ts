/** The item at an index that the caller knows to be in range. */
export function itemAt<Item>(items: ArrayLike<Item>, index: number): Item {
  if (!(index >= 0 && index < items.length)) {
    throw new RangeError(`no item ${index} among ${items.length}`);
  }
  return items[index] as Item;
}

/** The item some steps from `current`, going round at either end. */
export function cycle<Item>(items: readonly Item[], current: Item, steps: number): Item {
  const index = Math.max(items.indexOf(current), steps > 0 ? -1 : 0);
  return itemAt(items, (index + steps + items.length) % items.length);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
