import { difficultyTest } from "./difficulty.ts";
import { hasLength, type LengthRange, ofLength } from "./length.ts";
import type { Stock } from "./pool.ts";
import { usualLength, type Values, type WordSource } from "./word-source.ts";

/** Of the words that a child knows, the third whose letters are the easiest to hit. */
function familiarStock(familiar: readonly string[], range: LengthRange): Stock | undefined {
  const sized = familiar.filter((word) => hasLength(word, range));
  if (sized.length === 0) return undefined;
  return { list: () => sized, admits: difficultyTest(sized, "easy") };
}

/** The words of a source that the length and the difficulty leave. */
export function stockOf(
  source: WordSource,
  difficulty: Values["difficulty"],
  range: LengthRange | undefined,
): Stock {
  if (!range && !difficulty) return { list: () => source.usual, pickFirst: source.pickUsual };
  const familiar = source.familiar && familiarStock(source.familiar, range ?? usualLength);
  if (familiar) return familiar;
  const sized = range ? ofLength(source.words, range) : source.usual;
  return { list: () => sized, admits: difficulty && difficultyTest(sized, difficulty) };
}
