import type { Match } from "../engine/match.ts";
import type { GameTypes } from "../engine/rules.ts";
import type { Files } from "./files.ts";
import type { FlagValues } from "./flags.ts";

/** A task as its pupil and its teacher read it. */
export interface TaskWording {
  readonly title: string;
  /** What earns its points, as a sentence. */
  readonly goal: string;
  /** For a series: how many of its first rounds each earn a point. Otherwise any one round earns one. */
  readonly rounds?: number;
}

/** What a finished round does for its task. */
export interface Verdict {
  readonly earns: boolean;
  /** Whether the task leaves nothing more to do. */
  readonly completes: boolean;
  /** How it went, in a few words: `18 wpm, 95% right`. */
  readonly said: string;
  readonly figures: Readonly<Record<string, number>>;
  /** Of two rounds that earn the same, the one with more of this is the better. */
  readonly merit?: number;
}

/** A word or a key that a pupil met in a round. */
export interface Encounter {
  readonly kind: "word" | "key";
  readonly text: string;
  readonly missed: boolean;
  /** What was written in its place. */
  readonly instead?: string | undefined;
}

/** How a game is set as homework. Every deal must follow from the flags, the face and the seed. */
export interface TaskRules<T extends GameTypes = GameTypes, Values = FlagValues> {
  /** The flags that a task cannot have, each with a sentence that says why. */
  readonly refused?: Readonly<Record<string, string>>;
  /** The flags for its dealer, where they differ from the task's. */
  flagsToDeal?(flags: Values, files: Files): Promise<Values>;
  /** A deal as homework plays it. */
  prepare?(options: T["options"]): T["options"];
  /** The part of the options that decides a result, if not all do. Hand-ins keep its fingerprint. */
  essence?(options: T["options"]): unknown;
  /** Given the first deal. Throws an InputError for a task that cannot be marked. */
  describe(options: T["options"], flags: Values): TaskWording;
  judge(match: Match<T>, result: T["result"], flags: Values): Verdict;
  encounters?(match: Match<T>): readonly Encounter[];
  /** The names of a course's lessons, from a deal with the flag `map`. */
  lessons?(options: T["options"]): readonly string[];
}

export const winWithoutHelp = "Win without a hint or an undo.";

/** The verdict on a game that must be won without help. */
export function verdictOnGame(
  { helped }: Pick<Match, "helped">,
  outcome: "won" | "lost" | "drawn",
  figures: Verdict["figures"],
): Verdict {
  const earns = outcome === "won" && !helped;
  const said = outcome === "won" && helped ? "won, but with help" : outcome;
  return { earns, completes: earns, said, figures };
}
