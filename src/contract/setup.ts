import type { Random } from "../engine/random.ts";
import type { Files } from "./files.ts";
import type { Answers, Form } from "./form.ts";

export interface SetupContext<Values> {
  readonly flags: Values;
  readonly files: Files;
  readonly face: "screen" | "plain" | "json" | "arena";
  /** Puts questions to the player. Absent where nobody can be asked. */
  readonly ask?: ((form: Form) => Promise<Answers>) | undefined;
  /** As in `Round`, for a form's first answers. Absent where no stored thing may change the game. */
  digest?(): unknown;
  /** In a home with several players: the name of the one who is playing, if they have one, and everyone's. */
  readonly household?:
    | { readonly own: string | undefined; readonly names: readonly string[] }
    | undefined;
  /** In the arena, the bot that plays against the contestant. */
  readonly against?: string | undefined;
}

export interface Round<Learned = unknown> {
  /** 0 for the first game from this dealer. */
  readonly index: number;
  /** All of a deal's chance comes from here, so that a seed gives the same game everywhere. */
  readonly random: Random;
  /** Whether the seed was asked for (`--seed`, `--daily`, the arena) rather than made up. */
  readonly seeded: boolean;
  /** What the game keeps of this player. Undefined before it has kept anything, and in a daily game. */
  readonly profile: Learned | undefined;
  /** What `Records.digest` has made of the history, as read from a file: check it. */
  digest?(): unknown;
  /** The round before this one from the same dealer. Its result is undefined if it was left. */
  readonly previous?: { readonly options: unknown; readonly result: unknown } | undefined;
}

/** Gives the options of one game after another, from files that it has read once. */
export interface Dealer<Options, Learned = unknown> {
  deal(round: Round<Learned>): Options | Promise<Options>;
  /** What goes with the last deal but not into its options, which replays and other players get. */
  aside?(): unknown;
  /** Every game there is, for `arena --all`. */
  all?(): readonly Options[];
}
