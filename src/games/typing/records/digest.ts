// What typing needs to know of its whole history: recent speeds, today's time, the lessons passed.

import * as v from "valibot";
import type { Digest, Finished } from "../../../contract/records.ts";
import { mean } from "../../../engine/numbers.ts";
import { localDate } from "../../../text/calendar.ts";
import { isMeasured } from "./honesty.ts";

/** How many rounds a recent average covers. */
export const recentRounds = 10;
const most = { modes: 60, keyboards: 20, courses: 20, lessons: 200 };
/** Stands for the keyboard of imported results, which is not known. */
const unknownKeyboard = "";

function schema() {
  const speeds = v.array(v.object({ name: v.string(), speeds: v.array(v.number()) }));
  const lastTry = v.object({
    id: v.string(),
    wpm: v.number(),
    accuracy: v.number(),
    holding: v.optional(v.string()),
  });
  const course = v.object({
    name: v.string(),
    /** The latest last. */
    passed: v.array(v.object({ name: v.string(), wpm: v.number(), accuracy: v.number() })),
    last: lastTry,
  });
  return v.object({
    modes: speeds,
    keyboards: speeds,
    courses: v.array(course),
    day: v.object({ date: v.string(), seconds: v.number() }),
  });
}

export type TypingDigest = v.InferOutput<ReturnType<typeof schema>>;
export type CourseRecord = TypingDigest["courses"][number];
type Speeds = TypingDigest["modes"];

export function readDigest(stored: unknown): TypingDigest {
  const parsed = stored === undefined ? undefined : v.safeParse(schema(), stored);
  if (parsed?.success) return parsed.output;
  return { modes: [], keyboards: [], courses: [], day: { date: "", seconds: 0 } };
}

/** Moves an item to the end of a list, changed or new. The list forgets its oldest when full. */
function update<Item extends { name: string }>(
  list: Item[],
  name: string,
  limit: number,
  change: (before: Item | undefined) => Item,
): void {
  const index = list.findLastIndex((item) => item.name === name);
  // An import comes here twice for each result, and `splice` is slow.
  const isLast = index === list.length - 1;
  list.push(change(index < 0 ? undefined : isLast ? list.pop() : list.splice(index, 1)[0]));
  if (list.length > limit) list.shift();
}

/** One more than an average needs is kept, to compare the latest with those before it. */
function addSpeed(list: Speeds, name: string, limit: number, wpm: number): void {
  update(list, name, limit, (item = { name, speeds: [] }) => {
    item.speeds.push(wpm);
    while (item.speeds.length > recentRounds + 1) item.speeds.shift();
    return item;
  });
}

function addLesson({ courses }: TypingDigest, id: string, { figures, details = {} }: Finished) {
  const { keyboard: name = "qwerty", passed: hasPassed, holding } = details;
  const { wpm = 0, accuracy = 0 } = figures;
  update(courses, name, most.courses, (before) => {
    const passed = before?.passed ?? [];
    if (hasPassed) {
      update(passed, id, most.lessons, (best) => ({
        name: id,
        wpm: Math.max(wpm, best?.wpm ?? 0),
        accuracy: Math.max(accuracy, best?.accuracy ?? 0),
      }));
    }
    return { name, passed, last: { id, wpm, accuracy, ...(holding && { holding }) } };
  });
}

function addResult(digest: TypingDigest, result: Finished): void {
  const { mode, figures, details } = result;
  if (details?.lesson !== undefined) addLesson(digest, details.lesson, result);
  if (!isMeasured(result) || figures.wpm === undefined) return;
  addSpeed(digest.modes, mode, most.modes, figures.wpm);
  // A few keys are typed faster than all of them, so a lesson tells little of a typist's level.
  if (details?.lesson !== undefined) return;
  const isImported = details?.source === "Monkeytype";
  const keyboard = isImported ? unknownKeyboard : (details?.keyboard ?? "qwerty");
  addSpeed(digest.keyboards, keyboard, most.keyboards, figures.wpm);
}

function dayAfter({ day }: TypingDigest, results: readonly Finished[]): TypingDigest["day"] {
  const latest = results.at(-1);
  if (!latest) return day;
  const date = localDate(latest.at);
  const first = results.findLastIndex(({ at }) => localDate(at) !== date) + 1;
  const earlier = day.date === date ? day.seconds : 0;
  const seconds = results
    .slice(first)
    .reduce((all, { figures }) => all + (figures.seconds ?? 0), earlier);
  return { date, seconds: Math.round(seconds * 100) / 100 };
}

export const digest: Digest = {
  version: 2,
  add(before, results) {
    const after = readDigest(before);
    for (const result of results) addResult(after, result);
    return { ...after, day: dayAfter(after, results) };
  },
};

function averageOf(list: Speeds, name: string): number | undefined {
  const speeds = list.find((each) => each.name === name)?.speeds;
  return speeds && mean(speeds.slice(-recentRounds));
}

/** The typist's recent speed outside lessons, on the keyboard that they last used. */
export function recentSpeed(stored: unknown): number | undefined {
  const { keyboards } = readDigest(stored);
  return averageOf(keyboards, keyboards.at(-1)?.name ?? unknownKeyboard);
}

/** Whoever types on one of these may never have said so. Any other layout is learnt afresh. */
const nationalLayouts = ["uk", "qwertz", "azerty", "spanish", "czech"];

/** The recent speed on one layout. Other results stand in, unless it is only being tried out. */
export function speedOn(
  { keyboards }: TypingDigest,
  layout: string,
  emulated: boolean,
): number | undefined {
  const standIns = emulated
    ? []
    : [unknownKeyboard, ...(nationalLayouts.includes(layout) ? ["qwerty"] : [])];
  const speeds = [layout, ...standIns].flatMap((name) => averageOf(keyboards, name) ?? []);
  return speeds.length > 0 ? Math.max(...speeds) : undefined;
}

/** The average of a mode's rounds before the one just typed at `wpm`, and how many they are. */
export function averageBefore({ modes }: TypingDigest, mode: string, wpm: number) {
  const speeds = modes.find(({ name }) => name === mode)?.speeds ?? [];
  const earlier = (speeds.at(-1) === wpm ? speeds.slice(0, -1) : speeds).slice(-recentRounds);
  return earlier.length > 0 ? { wpm: mean(earlier), rounds: earlier.length } : undefined;
}

export function secondsOn({ day }: TypingDigest, date: string): number {
  return day.date === date ? day.seconds : 0;
}
