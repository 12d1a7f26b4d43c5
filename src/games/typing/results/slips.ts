import { itemAt } from "../../../engine/lists.ts";
import { graphemes } from "../../../text/graphemes.ts";
import type { AttemptedWord } from "../rules/attempt.ts";

export const slipKinds = ["wrong key", "omitted", "inserted", "swapped"] as const;
export type Slip = (typeof slipKinds)[number];

/** Aligning costs the square of the length, so a longer word is taken piece by piece. */
const longestPiece = 60;

/** The cheapest way to a place in both words: its last slip, and the way to before that. */
interface Path {
  readonly cost: number;
  readonly slip?: Slip;
  readonly before?: Path;
}

/** The fewest slips that turn one word into the other: an optimal string alignment. */
function align(expected: readonly string[], typed: readonly string[]): Slip[] {
  const paths: Path[] = [];
  const pathTo = (due: number, made: number) => itemAt(paths, due * (typed.length + 1) + made);
  for (let due = 0; due <= expected.length; due++) {
    for (let made = 0; made <= typed.length; made++) {
      const ways: Path[] = [];
      const slip = (kind: Slip, before: Path) =>
        ways.push({ cost: before.cost + 1, slip: kind, before });
      const same = (back: number, typedBack: number) =>
        due >= back && made >= typedBack && expected[due - back] === typed[made - typedBack];

      if (due === 0 && made === 0) ways.push({ cost: 0 });
      if (same(1, 1)) ways.push(pathTo(due - 1, made - 1));
      if (same(1, 2) && same(2, 1)) slip("swapped", pathTo(due - 2, made - 2));
      if (due > 0 && made > 0) slip("wrong key", pathTo(due - 1, made - 1));
      if (due > 0) slip("omitted", pathTo(due - 1, made));
      if (made > 0) slip("inserted", pathTo(due, made - 1));
      paths.push(ways.reduce((best, way) => (way.cost < best.cost ? way : best)));
    }
  }
  const slips: Slip[] = [];
  for (let path = paths.at(-1); path?.slip; path = path.before) slips.unshift(path.slip);
  return slips;
}

/** The slips in a word as it was first typed, mended or not. */
export function slipsIn(word: AttemptedWord): Slip[] {
  if (word.firstTyped === word.expected) return word.missed ? ["wrong key"] : [];
  const expected = graphemes(word.expected);
  const typed = graphemes(word.firstTyped);
  const slips: Slip[] = [];
  for (let start = 0; start < Math.max(expected.length, typed.length); start += longestPiece) {
    const end = start + longestPiece;
    slips.push(...align(expected.slice(start, end), typed.slice(start, end)));
  }
  return slips;
}
