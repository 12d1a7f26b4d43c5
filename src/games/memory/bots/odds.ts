// Two recurrences over the position as a turn begins: `pairs` are left on the board, and `known`
// cards have been seen whose partners have not.

type Figure = (pairs: number, known: number) => number;

/** Works each figure out when it is first wanted, and only then. */
function memoised(figure: Figure): Figure {
  const table: number[][] = [];
  return (pairs, known) => {
    table[pairs] ??= [];
    table[pairs][known] ??= figure(pairs, known);
    return table[pairs][known];
  };
}

/** A position's figure times the unseen cards that lead to it. If none do, it may not exist. */
function weighted(figure: Figure, cards: number, pairs: number, known: number): number {
  return cards === 0 ? 0 : cards * figure(pairs, known);
}

/** The mover's margin when the first card is new and the second is one of the known ones. */
function marginAfterKnown(pairs: number, known: number): number {
  return known === 0 ? -Infinity : -expectedMargin(pairs, known + 1);
}

/** The same when the second is unseen: a lucky pair, a pair for the opponent, or one more single. */
function marginAfterUnseen(pairs: number, known: number): number {
  const pairGone = 1 + expectedMargin(pairs - 1, known);
  const singles = weighted(expectedMargin, 2 * (pairs - known - 1), pairs, known + 2);
  return (pairGone - known * pairGone - singles) / (2 * pairs - known - 1);
}

/** By how many pairs the player to move can expect to lead from here, if both play perfectly. */
export const expectedMargin: Figure = memoised((pairs, known) => {
  if (known === pairs) return pairs;
  const matching = known + weighted(expectedMargin, known, pairs - 1, known - 1);
  const afterNew = Math.max(marginAfterKnown(pairs, known), marginAfterUnseen(pairs, known));
  return (matching + 2 * (pairs - known) * afterNew) / (2 * pairs - known);
});

/** Whether a new first card is better followed by a known card, which gives nothing away. */
export function prefersKnownCard(pairs: number, known: number): boolean {
  return marginAfterKnown(pairs, known) > marginAfterUnseen(pairs, known);
}

const turnsLeft: Figure = memoised((pairs, known) => {
  if (known === pairs) return pairs;
  const matching = weighted(turnsLeft, known, pairs - 1, known - 1);
  const pairGone = turnsLeft(pairs - 1, known);
  const singles = weighted(turnsLeft, 2 * (pairs - known - 1), pairs, known + 2);
  // A second card that matches a known one costs a further turn, in which that pair is taken.
  const afterNew = (pairGone + known * (1 + pairGone) + singles) / (2 * pairs - known - 1);
  return 1 + (matching + 2 * (pairs - known) * afterNew) / (2 * pairs - known);
});

/** The turns that solitaire takes on average with a perfect memory. */
export function expectedTurns(pairs: number): number {
  return turnsLeft(pairs, 0);
}
