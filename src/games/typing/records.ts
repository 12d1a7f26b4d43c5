import type { Finished, Records } from "../../contract/records.ts";
import { count } from "../../text/phrases.ts";
import { holdingKey, passes } from "./course/passing.ts";
import { digest } from "./records/digest.ts";
import { isMeasured, lessonNotPassed, whyUnranked } from "./records/honesty.ts";
import { learn, mergeLearned, readLearned } from "./records/profile.ts";
import { attemptOf } from "./rules/attempt-of.ts";
import type { Options } from "./rules/options.ts";
import type { Typing } from "./rules/rules.ts";
import type { State } from "./rules/state.ts";
import { resultsInMode } from "./statistics/modes.ts";

/** All that the course needs in order to find a learner's place again from the history. */
function lessonDetails({ lesson }: Options, state: State) {
  if (!lesson || !state.result) return {};
  const attempt = attemptOf(state);
  const passed = passes(state.result, lesson.target) ? "yes" : undefined;
  return { lesson: lesson.id, passed, holding: attempt && holdingKey(attempt) };
}

function detailsOf(options: Options, state: State): Finished["details"] {
  const { source, keyboard } = options;
  const layout = keyboard?.name === "qwerty" ? undefined : keyboard?.name;
  const all = Object.entries({ source, keyboard: layout, ...lessonDetails(options, state) });
  const given = all.filter((entry): entry is [string, string] => entry[1] !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

function speedWords(wpm: number, accuracy: number): string {
  return `${Math.round(wpm)} wpm, ${Math.floor(accuracy)}% right`;
}

function recap(results: readonly Finished[]): string {
  const measured = results.filter(isMeasured);
  const mean = (figure: string) =>
    measured.reduce((sum, { figures }) => sum + (figures[figure] ?? 0), 0) / measured.length;
  const passed = new Set(results.flatMap(({ details }) => (details?.passed ? details.lesson : [])));
  return [
    ...(measured.length > 0 ? [speedWords(mean("wpm"), mean("accuracy"))] : []),
    ...(passed.size > 0 ? [`${count(passed.size, "lesson")} passed`] : []),
  ].join(", ");
}

export const records: Records<Typing> = {
  summarise(options, state) {
    const { mode = "passage", line } = options;
    const figures: Record<string, number> = { ...state.result };
    // One line has no per-second speeds, and a 0 would pull the averages down.
    if (line) delete figures.consistency;
    const details = detailsOf(options, state);
    const failed = options.lesson && !details?.passed ? lessonNotPassed : undefined;
    return { mode, figures, details, unranked: whyUnranked(state) ?? failed };
  },
  ranking: { figure: "wpm", unit: "wpm", better: "higher" },
  timed: true,
  readLearned,
  learn,
  mergeLearned,
  digest,
  share: ({ figures: { wpm = 0, accuracy = 0 } }) => speedWords(wpm, accuracy),
  recap,
  narrow: (results, { mode }) =>
    mode === undefined ? results : resultsInMode(results, String(mode)),
  async statistics(results, profile, flags, now, files) {
    const { statistics, statisticsLayout } = await import("./statistics/statistics.ts");
    return statistics(results, profile, flags, now, await statisticsLayout(files, flags));
  },
  importer: async () => (await import("./monkeytype/importer.ts")).importer,
};
