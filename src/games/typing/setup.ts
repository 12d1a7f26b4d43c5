import type { Dealer, SetupContext } from "../../contract/setup.ts";
import type { Values } from "./manifest.ts";
import type { Material } from "./material/source.ts";
import { textSource } from "./material/text-source.ts";
import { isWordMode, type Plan, planFor } from "./mode.ts";
import { modeName } from "./mode-name.ts";
import { parsePace, steadyRun } from "./records/pace.ts";
import { bestRunIn } from "./records/profile.ts";
import type { Options } from "./rules/options.ts";

/** Line entry cannot be cut off by a clock, so a time stands for words at this speed. */
const usualWordsAMinute = 40;
const mostWordsInLine = 500;

function asLineEntry({ kind, time, count }: Plan): Plan {
  if (time === undefined) return { kind, count };
  const words = Math.ceil((time * usualWordsAMinute) / 60);
  return { kind, count: Math.min(mostWordsInLine, words) };
}

/** Rounds share a name, and so a best, only if their speeds can be compared. */
function nameFor(values: Values, plan: Plan, { text = "" }: Material, line: boolean): string {
  const { kind, time, count, code } = plan;
  const characters = text.length;
  if (!isWordMode(kind)) {
    if (time !== undefined)
      return modeName({ kind: "time", amount: time, list: code ? "code" : "text" });
    return modeName({ kind: line ? "line" : code ? "code" : "passage", characters });
  }
  const { words, language, list, punctuation, numbers } = values;
  const named =
    words === undefined ? { language, list: list === "small" ? "" : list } : { list: "own" };
  const shape = { ...named, punctuation, numbers };
  if (line) return modeName({ kind: "line", characters, ...shape });
  if (kind === "drill" && time !== undefined) {
    return `${modeName({ kind: "time", amount: time, ...shape })} drill`;
  }
  const counted = kind === "drill" ? "drill" : "count";
  return modeName({ kind: time === undefined ? counted : "time", amount: time ?? count, ...shape });
}

function ghostFor(pace: number | "best" | undefined, mode: string, profile: unknown): Options {
  if (pace === undefined) return {};
  const run = pace === "best" ? bestRunIn(profile, mode) : steadyRun(pace);
  return run ? { pace: run } : { note: "No best run to race yet: this one sets it." };
}

export async function setUp({
  flags,
  files,
  face,
}: SetupContext<Values>): Promise<Dealer<Options>> {
  const line = face === "plain";
  const asked = planFor(flags);
  const plan = line ? asLineEntry(asked) : asked;
  const pace = parsePace(flags.pace);
  // The built-in code is still what was asked for, even where it is typed as one line.
  const source = isWordMode(plan.kind)
    ? await (await import("./material/word-source.ts")).wordSource(files, flags, plan)
    : await textSource(files, flags, { ...plan, code: asked.code });
  return {
    async deal(round) {
      const material = await source(round);
      // A source may find for itself that its text is code.
      const code = (material as Options).code ?? plan.code;
      const name = nameFor(flags, { ...plan, code }, material, line);
      const mode = flags.lazy ? `${name} lazy` : name;
      const shared = { ...material, mode, lazy: flags.lazy };
      if (line) return { ...shared, code: undefined, line };
      const ghost = ghostFor(pace, mode, round.profile);
      return {
        ...shared,
        ...ghost,
        note: material.note ?? ghost.note,
        time: plan.time,
        code,
        stopOnError: flags["stop-on-error"],
        suddenDeath: flags["sudden-death"],
      };
    },
  };
}
