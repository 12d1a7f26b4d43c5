import type { FlagValues } from "../../../contract/flags.ts";
import { cycle } from "../../../engine/lists.ts";
import type { Values } from "../manifest.ts";
import {
  formatMode,
  isWordMode,
  type Kind,
  kinds,
  type Plan,
  parseMode,
  planFor,
  shapesWords,
} from "../mode.ts";

/** The present mode, and those on offer. */
export interface Modes {
  readonly kind: Plan["kind"];
  readonly kinds: readonly Kind[];
  readonly unit: "seconds" | "words";
  readonly amount: number | undefined;
  /** Empty in a mode that has no length. */
  readonly amounts: readonly number[];
  /** All the options as they stand, for `optionsForm`. */
  readonly values: Values;
}

const offered = { time: [15, 30, 60, 120], count: [10, 25, 50, 100] };

/** The lengths to choose from, with the present one among them. */
export function amountsFor({ kind, time, count }: Plan): number[] {
  if (!isWordMode(kind)) return [];
  const usual = time === undefined ? offered.count : offered.time;
  return [...new Set([...usual, time ?? count ?? 0])].sort((one, other) => one - other);
}

/** The modes to choose from. The user's own list of words goes only with the word modes. */
export function kindsFor({ words }: Values): readonly Kind[] {
  return words === undefined ? kinds : kinds.filter(isWordMode);
}

/** The flags that choose a mode. */
export function modeFlags(values: Values, plan: Plan): FlagValues {
  const leaving = plan.kind === "drill" ? {} : { keys: undefined };
  if (plan.kind !== "passage" || shapesWords(values)) return { mode: formatMode(plan), ...leaving };
  // A passage is what no flags give. Remembering it by name would overrule a later `--numbers`.
  const unset = "mode file chapter from text time count drill keys code learn lesson map".split(
    " ",
  );
  return Object.fromEntries(unset.map((name) => [name, undefined]));
}

export function amountFlags(values: Values, amount: number): FlagValues | undefined {
  const { kind, time } = planFor(values);
  if (!isWordMode(kind)) return undefined;
  return modeFlags(values, { kind, [time === undefined ? "count" : "time"]: amount });
}

/** The flags for a neighbouring mode or length, if any. The user's own text is not left by a stray key. */
export function stepFlags(
  values: Values,
  through: "modes" | "lengths",
  by: 1 | -1,
): FlagValues | undefined {
  const plan = planFor(values);
  const { kind, time, count } = plan;
  if (kind === "own") return undefined;
  if (through === "modes") return modeFlags(values, parseMode(cycle(kindsFor(values), kind, by)));
  const amount = time ?? count;
  return amount === undefined || !isWordMode(kind)
    ? undefined
    : amountFlags(values, cycle(amountsFor(plan), amount, by));
}

export function modesFor(values: Values): Modes {
  const plan = planFor(values);
  return {
    kind: plan.kind,
    kinds: kindsFor(values),
    unit: plan.time === undefined ? "words" : "seconds",
    amount: plan.time ?? plan.count,
    amounts: amountsFor(plan),
    values,
  };
}
