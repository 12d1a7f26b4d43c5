import * as v from "valibot";
import type { FlagValues } from "../contract/flags.ts";
import { shortText, wholeNumber } from "../text/checked.ts";

export const flagValueSchema = v.union([v.string(), v.number(), v.boolean()]);

/** What the host can have the room do. */
export const orderSchema = v.variant("type", [
  /** The answers are to the questions of the deal, such as hangman's secret. */
  v.object({ type: v.literal("start"), answers: v.optional(v.record(v.string(), v.string())) }),
  v.object({ type: v.picklist(["end", "close"]) }),
  v.object({ type: v.literal("lock"), locked: v.boolean() }),
  v.object({ type: v.literal("watch"), watch: v.boolean() }),
  v.object({ type: v.literal("remove"), id: wholeNumber(0, 1e9) }),
  v.object({ type: v.literal("game"), game: shortText(40) }),
  /** Null unsets a flag. */
  v.object({
    type: v.literal("options"),
    changes: v.record(v.string(), v.nullable(flagValueSchema)),
  }),
]);

export type Order = v.InferOutput<typeof orderSchema>;

/** The way to give orders: at the room itself, or from a page. A refusal is an InputError. */
export interface HostPowers {
  obey(order: Order): Promise<void>;
}

/** The order that changes some of the game's flags. */
export function optionsOrder(changes: FlagValues): Order {
  const entries = Object.entries(changes).map(([name, value]) => [name, value ?? null]);
  return { type: "options", changes: Object.fromEntries(entries) };
}
