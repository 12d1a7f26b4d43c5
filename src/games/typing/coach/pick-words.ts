import { sum } from "../../../engine/numbers.ts";
import type { Random } from "../../../engine/random.ts";

/** What a drill is made of. */
export interface Recipe {
  readonly words: readonly string[];
  /** The keys and pairs to lean on. Each must be in some word. */
  readonly targets: readonly string[];
  /** A target should come this many times as often as it ordinarily does. */
  readonly emphasis: number;
}

/** A key or pair to lean on. */
interface Target {
  readonly text: string;
  /** The words that have it. */
  readonly pool: readonly string[];
  /** How often it should come, for each character of the drill. */
  readonly goal: number;
  count: number;
}

/** Even the rarest should come in about every fourth word. */
const leastGoal = 0.04;
/** The shares of English prose that a dictionary understates, since it has `the` only once. */
const proseShares = new Map(
  Object.entries({
    ...{ t: 0.075, o: 0.062, h: 0.05, w: 0.02, f: 0.018, y: 0.016 },
    ...{ th: 0.028, he: 0.027, an: 0.015, nd: 0.012 },
  }),
);
/** The share of its characters that a drill can give to its targets and still have words to choose from. */
const roomyShare = 0.36;
/** Words are drawn in rounds of this many for each target, until one of them is good enough. */
const drawnAtOnce = 4;
const mostRounds = 60;
/** How sharply the target that is furthest behind outweighs the others. */
const urgency = 6;
const longestMemory = 30;

function occurrences(word: string, text: string): number {
  let count = 0;
  for (let at = word.indexOf(text); at >= 0; at = word.indexOf(text, at + text.length)) count++;
  return count;
}

/** Tells how often a key or pair should come, for each character of a drill. */
function goalsIn({ words, emphasis }: Recipe): (text: string) => number {
  const all = words.join(" ");
  return (text) => {
    const share = Math.max(occurrences(all, text) / all.length, proseShares.get(text) ?? 0);
    return Math.max(leastGoal, emphasis * share);
  };
}

/** Those of `extras` that a drill can lean on without crowding out its own targets. */
export function roomFor(extras: readonly string[], recipe: Recipe): string[] {
  const goalOf = goalsIn(recipe);
  const shareOf = (text: string) => goalOf(text) * text.length;
  let room = roomyShare - sum(recipe.targets.map(shareOf));
  const kept: string[] = [];
  for (const text of extras) {
    if (shareOf(text) > room) continue;
    room -= shareOf(text);
    kept.push(text);
  }
  return kept;
}

/** Rates a next word: above zero, it brings the targets that are behind nearer their goals. */
function meritAfter(targets: readonly Target[], characters: number): (word: string) => number {
  const weighted = targets.map(({ text, goal, count }) => {
    const reached = count / goal / (characters + 1 / leastGoal);
    return { text, goal, weight: Math.exp(-urgency * Math.min(reached, 2)) };
  });
  return (word) =>
    sum(
      weighted.map(
        ({ text, goal, weight }) => weight * (occurrences(word, text) / goal - word.length - 1),
      ),
    );
}

interface Choice {
  readonly pools: readonly (readonly string[])[];
  readonly merit: (word: string) => number;
  readonly recent: readonly string[];
}

/** The first word drawn that is good enough, so that drills vary; failing that, the best. */
function chooseWord({ pools, merit, recent }: Choice, random: Random): string | undefined {
  let best: { word: string; merit: number } | undefined;
  for (let round = 0; round < mostRounds && !(best && best.merit >= 0); round++) {
    for (const pool of pools) {
      for (let draw = 0; draw < drawnAtOnce; draw++) {
        const word = random.pick(pool);
        const rated = { word, merit: merit(word) };
        if (!recent.includes(word) && (!best || rated.merit > best.merit)) best = rated;
      }
    }
  }
  return best?.word;
}

/** Words in which all of a recipe's targets are frequent. */
export function pickWords(recipe: Recipe, wordCount: number, random: Random): string[] {
  const { words } = recipe;
  const goalOf = goalsIn(recipe);
  const targets = recipe.targets.map((text) => ({
    text,
    pool: words.filter((word) => word.includes(text)),
    goal: goalOf(text),
    count: 0,
  }));
  const pools = targets.length > 0 ? targets.map(({ pool }) => pool) : [words];
  const memory = Math.min(
    longestMemory,
    Math.ceil(Math.max(...pools.map(({ length }) => length)) / 3),
  );
  const picked: string[] = [];
  let characters = 0;
  while (picked.length < wordCount) {
    const choice = { pools, merit: meritAfter(targets, characters), recent: picked.slice(-memory) };
    const word = chooseWord(choice, random) ?? random.pick(words);
    picked.push(word);
    characters += word.length + 1;
    for (const target of targets) target.count += occurrences(word, target.text);
  }
  return picked;
}
