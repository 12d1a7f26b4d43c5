/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy(
  words: readonly string[],
  keyOf: (word: string) => string,
): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) {
    const key = keyOf(word);
    const group = groups.get(key);
    if (group) group.push(word);
    else groups.set(key, [word]);
  }
  return groups;
}
