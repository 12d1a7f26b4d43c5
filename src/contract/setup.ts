import type { Random } from "../engine/random.ts";
import type { Answers, Form } from "./form.ts";

/** A game's way to files. Whatever cannot be read throws an InputError that names the cause. */
export interface Files {
  /** A user's file, or piped text for `-`: decoded, not blank, with `\n` between lines. */
  text(path: string): Promise<string>;
  /** A user's word list: at least one entry, each in NFC, printable and listed once. */
  words(path: string): Promise<string[]>;
  /** The sorted paths of a folder's unhidden files with an ending, or undefined if it is no folder. */
  folder(path: string, ending: string): string[] | undefined;
  /** The paths of the `.txt` files in the user's own `texts/`. None in a daily game. */
  ownTexts(): string[];
  /** A name for a path that is the same from any working folder. */
  absolute(path: string): string;
  /** A file of the built-in data, such as `words/en.txt`. */
  data(name: string): string;
  /** The file names in a folder of the built-in data, sorted. */
  dataFolder(name: string): string[];
}

export interface SetupContext<Values> {
  readonly flags: Values;
  readonly files: Files;
  readonly face: "screen" | "plain" | "json" | "arena";
  /** Puts questions to the player. Absent where nobody can be asked. */
  readonly ask?: ((form: Form) => Promise<Answers>) | undefined;
  /** In the arena, the bot that plays against the contestant. */
  readonly against?: string | undefined;
}

export interface Round {
  /** 0 for the first game from this dealer. */
  readonly index: number;
  /** All of a deal's chance comes from here, so that a seed gives the same game everywhere. */
  readonly random: Random;
  /** Whether the seed was asked for (`--seed`, `--daily`, the arena) rather than made up. */
  readonly seeded: boolean;
  /** What `Records.learn` last returned, as read from a file: check it. Undefined in a daily game. */
  readonly profile: unknown;
}

/** Gives the options of one game after another, from files that it has read once. */
export interface Dealer<Options> {
  deal(round: Round): Options | Promise<Options>;
  /** Every game there is, for `arena --all`. */
  all?(): readonly Options[];
}
