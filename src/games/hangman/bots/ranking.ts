import type { Lexicon } from "./lexicon.ts";

/** Up to `most` unspent letters that some candidate holds: the commonest first, then a to z. */
export function commonest(
  { letters }: Lexicon,
  counts: readonly number[],
  spent: readonly boolean[],
  most: number,
): number[] {
  function beats(one: number, other: number): boolean {
    const lead = (counts[one] ?? 0) - (counts[other] ?? 0);
    return lead > 0 || (lead === 0 && (letters[one] ?? "") < (letters[other] ?? ""));
  }

  // An insertion into a short list, since sorting would take most of a search's time.
  const ranked: number[] = [];
  for (let letter = 0; letter < counts.length; letter++) {
    if (spent[letter] || counts[letter] === 0) continue;
    let rank = ranked.length;
    for (; rank > 0 && beats(letter, ranked[rank - 1] ?? 0); rank--) {
      if (rank < most) ranked[rank] = ranked[rank - 1] ?? 0;
    }
    if (rank < most) ranked[rank] = letter;
  }
  return ranked;
}
