import { parseFlag } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { quoted } from "../../text/phrases.ts";
import { flags, type Values } from "./manifest.ts";

/** The modes that need no text of the user's. */
export const kinds = ["passage", "time", "count", "drill", "code", "learn"] as const;
export type Kind = (typeof kinds)[number];

const usualAmounts: Partial<Record<Kind, number>> = { time: 30, count: 25, drill: 25 };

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

/** Reads a mode such as `time 30`, `drill 25`, or `drill 30s` for a drill against the clock. */
export function parseMode(text: string): Plan {
  const [name, amount, ...rest] = text.trim().toLowerCase().split(/\s+/);
  const kind = kinds.find((each) => each === name);
  if (!kind || rest.length > 0 || (amount !== undefined && !isWordMode(kind))) {
    throw new InputError(
      `--mode is passage, code, learn, or time, count or drill and a number, not ${quoted(text)}.`,
    );
  }
  if (!isWordMode(kind)) return { kind, code: kind === "code" };
  const seconds = kind === "count" ? undefined : /^(\d+)s$/.exec(amount ?? "")?.[1];
  const unit = kind === "time" || seconds !== undefined ? "time" : "count";
  const number = seconds ?? amount ?? String(usualAmounts[kind]);
  return { kind, [unit]: Number(parseFlag(flags[unit], number, `The ${kind} mode`)) };
}

export function formatMode({ kind, time, count }: Plan): string {
  const amount = kind === "drill" && time !== undefined ? `${time}s` : (time ?? count);
  return amount === undefined ? kind : `${kind} ${amount}`;
}

/** Whether any flag is set that means something only in the word modes. */
export function shapesWords({ words, language, list, punctuation, numbers }: Values): boolean {
  const usual = language === flags.language.fallback && list === flags.list.fallback;
  return words !== undefined || !usual || punctuation || numbers;
}

export function planFor(values: Values): Plan {
  const { file, text, mode, time, count, code, drill } = values;
  if (file !== undefined || text !== undefined) return { kind: "own", time, code };
  if (values.learn || values.map || values.lesson !== undefined) return { kind: "learn" };
  const named = mode === undefined ? undefined : parseMode(mode);
  if (values.keys !== undefined) {
    if (named?.kind === "drill") return named;
    return time === undefined
      ? { kind: "drill", count: count ?? usualAmounts.drill }
      : { kind: "drill", time };
  }
  if (named?.kind === "learn") return named;
  // The mode may be a remembered one, and a list of words that was asked for must be used.
  if (named && (isWordMode(named.kind) || values.words === undefined)) return named;
  if (code) return { kind: "code", time, code };
  if (time !== undefined) return { kind: drill ? "drill" : "time", time };
  if (!drill && count === undefined && !shapesWords(values)) return { kind: "passage" };
  const kind = drill ? "drill" : "count";
  return { kind, count: count ?? usualAmounts[kind] };
}
