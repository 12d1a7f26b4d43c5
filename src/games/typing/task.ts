import type { Encounter, TaskRules } from "../../contract/task.ts";
import { InputError } from "../../engine/input-error.ts";
import { truncate } from "../../text/layout.ts";
import { count } from "../../text/phrases.ts";
import { leastAccuracy, passes } from "./course/passing.ts";
import type { Values } from "./manifest.ts";
import { formatOf } from "./material/file-kinds.ts";
import { planFor } from "./mode.ts";
import { hasBurst } from "./records/honesty.ts";
import { fastestRecord } from "./records/pace.ts";
import { expectedFor, strokesOf, wordsOf } from "./rules/attempt-of.ts";
import type { Options } from "./rules/options.ts";
import type { Typing } from "./rules/rules.ts";
import type { Figures, State } from "./rules/state.ts";

/** In characters. Of a longer text, a task is one passage. */
const longestWhole = 5000;
const longestOpening = 40;
const differs = "It would differ from pupil to pupil. Give --lesson or --keys.";

/** A short plain file is typed whole, where a reader of books would cut it into passages. */
async function flagsToDeal(...[flags, files]: Parameters<Dealing>): Promise<Values> {
  const { file, from, chapter, time } = flags;
  const isPassage = (from ?? chapter ?? time) !== undefined;
  if (file === undefined || isPassage || formatOf(file) !== "text") return flags;
  const text = await files.text(file);
  return text.length > longestWhole ? flags : { ...flags, file: undefined, text };
}

type Dealing = NonNullable<TaskRules<Typing, Values>["flagsToDeal"]>;

function targetOf({ lesson }: Options, { target = 0 }: Values): number {
  return lesson?.target ?? target;
}

function titleOf({ lesson, text = "", excerpt }: Options, flags: Values): string {
  if (lesson) return `Lesson ${lesson.number}, ${lesson.title}`;
  const { kind, time, count: words } = planFor(flags);
  if (kind === "learn" || (kind === "drill" && flags.keys === undefined))
    throw new InputError(differs);
  if (flags.keys !== undefined) return `Practise the keys ${truncate(flags.keys, longestOpening)}`;
  if (time !== undefined) return `Type for ${count(time, "second")}`;
  if (words !== undefined) return `Type ${count(words, "word")}`;
  if (kind !== "own") return kind === "code" ? "Type some code" : "Type a passage";
  const opening = truncate(text.slice(0, 4 * longestOpening).replace(/\s+/g, " "), longestOpening);
  return `Type ${excerpt ? "the passage " : ""}“${opening}”`;
}

function whyNotTyped(state: State, { raw }: Figures): string | undefined {
  if (state.pasted || hasBurst(state)) return "text was pasted";
  if (!(raw <= fastestRecord) || state.result?.seconds === 0) return "too quick to be typed";
  return state.phase === "failed" ? "a wrong key ended the round" : undefined;
}

function encounters({ state }: { state: State }): Encounter[] {
  if (state.options.line) return [];
  const strokes = strokesOf(state);
  const met: Encounter[] = [];
  for (const stroke of strokes) {
    // What follows a slip is wrong through no fault of those keys.
    const text = stroke.before?.right === false ? undefined : expectedFor(state, stroke);
    if (!text?.trim()) continue;
    met.push({
      kind: "key",
      text,
      missed: !stroke.right,
      instead: stroke.right ? text : stroke.typed,
    });
  }
  // A lesson's text is made up to exercise its keys, and its words tell a teacher nothing.
  if (state.options.lesson) return met;
  for (const { whole, missed, firstTyped } of wordsOf(state, strokes)) {
    met.push({ kind: "word", text: whole, missed, instead: firstTyped });
  }
  return met;
}

export const task: TaskRules<Typing, Values> = {
  refused: { learn: differs, map: differs },
  flagsToDeal,
  prepare: (options) => ({ ...options, newcomer: undefined }),
  essence: ({ text, pool, time, line, code, lazy, stopOnError, suddenDeath }) => [
    text ?? pool,
    time,
    ...[line, code, lazy, stopOnError, suddenDeath].map(Boolean),
  ],
  describe(options, flags) {
    if (options.lesson && flags.lesson === undefined) throw new InputError(differs);
    const target = targetOf(options, flags);
    const speed = target > 0 ? `, at ${target} words a minute or more` : "";
    return { title: titleOf(options, flags), goal: `Get ${leastAccuracy}% right${speed}.` };
  },
  judge({ options, state }, figures, flags) {
    const { wpm, accuracy } = figures;
    const target = targetOf(options, flags);
    const fault = whyNotTyped(state, figures);
    // A lesson lasts a second at least, but a teacher's own text may be a single word.
    const judged = options.lesson ? figures : { ...figures, seconds: Infinity };
    const earns = fault === undefined && wpm > 0 && passes(judged, target);
    if (fault) return { earns, completes: false, said: fault, figures: {}, merit: -1 };
    const said = `${Math.floor(wpm)} wpm, ${Math.floor(accuracy)}% right`;
    return { earns, completes: earns, said, figures: { ...figures }, merit: wpm };
  },
  encounters,
  lessons: ({ lesson }) => lesson?.map?.map(({ stage, title }) => `${stage}: ${title}`) ?? [],
};
