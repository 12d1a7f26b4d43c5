import type { Random } from "../../../engine/random.ts";
import { truncate } from "../../../text/layout.ts";
import { type Lesson, planLesson } from "./lesson.ts";
import { alphabetOf } from "./letters.ts";
import { pickWords } from "./pick-words.ts";
import type { Skill } from "./skill.ts";
import { textOf } from "./tally.ts";
import { weaknesses } from "./weakness.ts";

interface Plan {
  readonly words: readonly string[];
  /** The keys and pairs to lean on. */
  readonly targets: readonly string[];
  readonly note: string;
}

const longestNote = 50;
const mostTargets = 4;
/** A weakness that costs less than this share of the worst would only thin the drill. */
const leastShare = 0.35;
/** A longer list is sampled, so that planning takes the same time whatever its size. */
const mostWords = 20_000;
const mostLettersNamed = 8;

function lessonPlan({ letters, words, gained, lagging }: Lesson): Plan {
  const known = letters.length > mostLettersNamed ? `${letters.length} letters` : letters.join(" ");
  const lesson = `Lesson: ${known}`;
  if (gained) return { words, targets: [gained], note: `${lesson}; ${gained} is new` };
  const targets = lagging.slice(0, mostTargets);
  const note =
    lagging.length === letters.length ? lesson : `${lesson}; work on ${targets.join(" ")}`;
  return { words, targets, note };
}

/** With nothing to mend, the drill finds out about the letters of which least is known. */
function surveyPlan(skill: Skill, words: readonly string[]): Plan {
  const seen = new Map(skill.tallies.map((tally) => [textOf(tally), tally.seen]));
  const targets = alphabetOf(words)
    .sort((one, other) => (seen.get(one) ?? 0) - (seen.get(other) ?? 0))
    .slice(0, mostTargets);
  const trying = targets.length > 0 ? `; trying ${targets.join(" ")}` : "";
  return { words, targets, note: `No weak keys found yet${trying}` };
}

function weaknessPlan(skill: Skill, words: readonly string[]): Plan | undefined {
  const found = weaknesses(skill.tallies).filter(({ tally }) => {
    const text = textOf(tally);
    return words.some((word) => word.includes(text));
  });
  const [worst] = found;
  if (!worst) return undefined;
  const targets = found
    .filter(({ cost }) => cost >= worst.cost * leastShare)
    .slice(0, mostTargets)
    .map(({ tally }) => textOf(tally));
  return { words, targets, note: `Drilling your weakest: ${targets.join(" ")}` };
}

/** Real words that lean on the typist's weakest keys and pairs, and a note that names those. */
export function planDrill(
  skill: Skill,
  words: readonly string[],
  wordCount: number,
  random: Random,
): { words: string[]; note: string } {
  const stride = Math.ceil(words.length / mostWords);
  const list = words.filter((_, index) => index % stride === 0);
  const lesson = planLesson(skill, list);
  const plan = lesson ? lessonPlan(lesson) : (weaknessPlan(skill, list) ?? surveyPlan(skill, list));
  return {
    words: list.length > 0 ? pickWords(plan.words, plan.targets, wordCount, random) : [],
    note: truncate(plan.note, longestNote),
  };
}
