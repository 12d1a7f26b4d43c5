import type { Finished } from "../../../contract/records.ts";
import { InputError } from "../../../engine/input-error.ts";
import { quoted } from "../../../text/phrases.ts";
import { printable } from "../../../text/printable.ts";
import { addRound, type GrowingProgress, noProgress, type Progress } from "./progress.ts";

export type ModeResults = readonly [mode: string, progress: Progress];

const mostModesNamed = 6;

/** Each lesson has its own best, but they are charted as one course. */
function chartedAs({ mode, details }: Finished): string {
  return details?.lesson === undefined ? mode : "learn";
}

/** Results mode by mode, the most played first. */
export function byMode(results: readonly Finished[]): ModeResults[] {
  const groups = new Map<string, GrowingProgress>();
  for (const result of results) {
    const mode = chartedAs(result);
    let group = groups.get(mode);
    if (!group) {
      group = noProgress();
      groups.set(mode, group);
    }
    addRound(group, result);
  }
  return [...groups].sort(([, one], [, other]) => other.results.length - one.results.length);
}

/** The results of one mode. `time` alone stands for every mode that begins so. */
export function resultsInMode(results: readonly Finished[], asked: string): readonly Finished[] {
  const wanted = asked.trim().toLowerCase().replace(/\s+/g, " ");
  const exact = results.filter((each) =>
    [each.mode.toLowerCase(), chartedAs(each)].includes(wanted),
  );
  if (exact.length > 0) return exact;
  const [kind = "", amount] = wanted.split(" ");
  const played = byMode(results).map(([mode]) => mode);
  const kinds = ["time", "count", "passage", "code", "drill", "line", "learn", "lesson"];
  if (![...kinds, ...played.map((mode) => mode.split(" ")[0])].includes(kind)) {
    const names = played.slice(0, mostModesNamed).map((mode) => quoted(printable(mode)));
    const advice = names.length > 0 ? `You have played ${names.join(", ")}.` : 'One is "time 30".';
    throw new InputError(`There is no mode ${quoted(asked)}. ${advice}`);
  }
  return amount === undefined ? results.filter(({ mode }) => mode.split(" ")[0] === kind) : [];
}
