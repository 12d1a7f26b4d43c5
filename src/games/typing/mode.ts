import { parseFlag } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { quoted } from "../../text/phrases.ts";
import { flags, type Values } from "./manifest.ts";

/** The modes that need no text of the user's. */
export const kinds = ["passage", "time", "count", "drill", "code"] as const;
export type Kind = (typeof kinds)[number];

export const usualAmounts: Partial<Record<Kind, number>> = { time: 30, count: 25, drill: 25 };

/** What a round is made of, whichever flags said so. */
export interface Plan {
  /** `own` is the user's file, folder, pipe or text. */
  readonly kind: Kind | "own";
  readonly time?: number;
  readonly count?: number;
  readonly code?: boolean;
}

export function isWordMode(kind: string): boolean {
  return kind === "time" || kind === "count" || kind === "drill";
}

/** Reads a mode such as `time 30`. */
export function parseMode(text: string): Plan {
  const [name, amount, ...rest] = text.trim().toLowerCase().split(/\s+/);
  const kind = kinds.find((each) => each === name);
  if (!kind || rest.length > 0 || (amount !== undefined && !isWordMode(kind))) {
    throw new InputError(
      `--mode is passage, code, or time, count or drill and a number, not ${quoted(text)}.`,
    );
  }
  if (!isWordMode(kind)) return { kind, code: kind === "code" };
  const unit = kind === "time" ? "time" : "count";
  const value = parseFlag(flags[unit], amount ?? String(usualAmounts[kind]), `The ${kind} mode`);
  return { kind, [unit]: Number(value) };
}

export function planFor(values: Values): Plan {
  const { file, text, mode, time, count, code, drill } = values;
  if (file !== undefined || text !== undefined) return { kind: "own", time, code };
  if (mode !== undefined) return parseMode(mode);
  if (code) return { kind: "code", time, code };
  if (time !== undefined) return { kind: drill ? "drill" : "time", time };
  const wordsShaped =
    values.words !== undefined ||
    values.language !== flags.language.fallback ||
    values.list !== flags.list.fallback ||
    values.punctuation ||
    values.numbers;
  if (!drill && count === undefined && !wordsShaped) return { kind: "passage" };
  const kind = drill ? "drill" : "count";
  return { kind, count: count ?? usualAmounts[kind] };
}
