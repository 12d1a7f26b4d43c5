import type { Random } from "../../../engine/random.ts";
import { truncate } from "../../../text/layout.ts";
import { alphabetOf, sampleOf } from "./letters.ts";
import { pickWords, type Recipe, roomFor } from "./pick-words.ts";
import type { Skill } from "./skill.ts";
import { planStarterDrill, type StarterDrill } from "./starter-drill.ts";
import { passMark } from "./starter-letters.ts";
import { textOf } from "./tally.ts";
import { suspects } from "./weakness.ts";

export interface Drill {
  readonly words: string[];
  /** What it leans on. */
  readonly note: string;
  /** For a beginner, what brings the next letter. */
  readonly advice?: string | undefined;
}

interface Plan extends Recipe {
  readonly note: string;
}

/** Among so few letters each is frequent already, so a beginner's drill leans more lightly. */
const emphases = { drill: 3.5, starter: 1.5 };
const longestNote = 50;
const alwaysDrilled = 3;
const mostTargets = 5;
/** A weakness that costs less than this share of the worst would only thin the drill. */
const leastShare = 0.2;
const seenEnough = 8;
/** A longer list is sampled, so that planning takes the same time whatever its size. */
const mostWords = 20_000;
const mostLettersNamed = 8;
const starterAdvice = `A letter is added once each is typed at ${passMark.wordsAMinute} wpm with 9 in 10 right.`;

function starterPlan({ letters, words, gained, lagging }: StarterDrill): Plan {
  const known = letters.length > mostLettersNamed ? `${letters.length} letters` : letters.join(" ");
  const aim = `Learning ${known}`;
  const emphasis = emphases.starter;
  if (gained) return { words, targets: [gained], emphasis, note: `${aim}; ${gained} is new` };
  if (lagging.length === letters.length) return { words, targets: [], emphasis, note: aim };
  const targets = lagging.slice(0, alwaysDrilled);
  return { words, targets, emphasis, note: `${aim}; work on ${targets.join(" ")}` };
}

/** The letters that have been met too seldom to judge, the least known first. */
function strangers(skill: Skill, words: readonly string[]): string[] {
  const counts = new Map(skill.tallies.map((tally) => [textOf(tally), tally.seen]));
  const seen = (letter: string) => counts.get(letter) ?? 0;
  return alphabetOf(words)
    .filter((letter) => seen(letter) < seenEnough)
    .sort((one, other) => seen(one) - seen(other));
}

function noteOn(weakest: readonly string[], tried: readonly string[]): string {
  const aim =
    weakest.length > 0 ? `Drilling your weakest: ${weakest.join(" ")}` : "No weak keys stand out";
  return tried.length > 0 ? `${aim}; trying ${tried.join(" ")}` : aim;
}

/** Leans on what is clearly weak. Any room that is left goes to finding out about more. */
function weaknessPlan(skill: Skill, words: readonly string[]): Plan {
  const found = suspects(skill.tallies)
    .map((suspect) => ({ ...suspect, text: textOf(suspect.tally) }))
    .filter(({ text }) => words.some((word) => word.includes(text)));
  const worst = found.find(({ clear }) => clear)?.cost ?? 0;
  const weak = found
    .filter(({ clear, cost }) => clear && cost >= worst * leastShare)
    .map(({ text }) => text);
  const doubtful = found.filter(({ clear }) => !clear).map(({ text }) => text);

  const sure = { words, targets: weak.slice(0, alwaysDrilled), emphasis: emphases.drill };
  const wanted = [...new Set([...weak, ...doubtful, ...strangers(skill, words)])];
  const extras = roomFor(wanted.slice(sure.targets.length, mostTargets), sure);
  const targets = [...sure.targets, ...extras];
  const weakest = targets.filter((text) => weak.includes(text));
  return { ...sure, targets, note: noteOn(weakest, targets.slice(weakest.length)) };
}

/** Real words that lean on the typist's weakest keys and pairs, and a note that names those. */
export function planDrill(
  skill: Skill,
  words: readonly string[],
  wordCount: number,
  random: Random,
): Drill {
  const list = sampleOf(words, mostWords);
  const starter = planStarterDrill(skill, list);
  const plan = starter ? starterPlan(starter) : weaknessPlan(skill, list);
  return {
    words: list.length > 0 ? pickWords(plan, wordCount, random) : [],
    note: truncate(plan.note, longestNote),
    advice: starter && starterAdvice,
  };
}
