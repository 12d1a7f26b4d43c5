import type { Advice, Thinking } from "../engine/bot.ts";
import type { GameTypes, Refused } from "../engine/rules.ts";
import type { FlagValues } from "./flags.ts";
import type { Answers, FileWanted, Form, Question } from "./form.ts";

export interface Computers {
  readonly toMove: boolean;
  /** Plays one move for the computer whose turn it is. The controller sets the pace. */
  play(): void;
}

export interface Assistance<T extends GameTypes> {
  /** Searches for a hint between inputs. It is dropped if a move is made first. */
  hint(done: (advice: Advice<T["move"]> | Refused) => void): void;
  undo(): Refused | undefined;
}

/** The player's records. Each answer may read a file, so ask once. */
export interface OwnRecords<T extends GameTypes = GameTypes> {
  /** The stored best in a mode, if there is one. */
  best(mode: string): number | undefined;
  /** What `Records.digest` has made of the history, this game too once it is over. */
  digest(): unknown;
  /** What the game keeps of this player, as `Records.readLearned` gives it. */
  learned(): T["learned"];
  /** The same of all the players together, in a game that is the household's. */
  sharedLearned(): T["learned"];
  /** Changes both at once, for what cannot wait for a result. `at` is in milliseconds since 1970. */
  remember(change: (learned: T["learned"], at: number) => T["learned"]): void;
  /** Brings the save up to date, for a pause of the game's own. */
  save(): void;
  /** The local date, as `2026-03-09`. */
  today(): string;
}

/** Each is shown over the paused game. `done` is not called if the player backs out. */
export interface Asking {
  ask(form: Form, done: (answers: Answers) => void): void;
  choose<Answer>(question: Question<Answer>, done: (answer: Answer) => void): void;
  /** Lets the player pick one of their files, and gives a path that `Files` reads. */
  pickFile(wanted: FileWanted, done: (path: string) => void): void;
}

export interface Rounds<T extends GameTypes> {
  /** Leaves for the next game. Any flags given are changed first, and remembered for later runs. */
  next(flags?: FlagValues): void;
  /** Leaves for a game with these very options, and this game's seed. */
  restart(options: T["options"]): void;
}

/** The round as a game's controller sees it. A replay and a room lack the optional parts. */
export interface Host<T extends GameTypes> {
  /** For showing settings and giving away answers at the end; never show a secret before then. */
  readonly options: T["options"];
  readonly view: T["view"];
  readonly result: T["result"] | undefined;
  /** All that has happened in the match so far. */
  readonly events: readonly T["event"][];
  /** The game's flags as they stand. In a replay, only their fallbacks. */
  readonly flags: FlagValues;
  /** What `Dealer.aside` gave with these options. Only a game that was dealt here has it. */
  readonly aside?: unknown;
  /** In a replay the controller gets `happened`, but no intents and no wake-ups. */
  readonly replaying: boolean;
  /** Whether a hint or an undo has been taken, even before the game was resumed. */
  readonly helped?: boolean;
  /** Milliseconds of play. The clock is monotonic and stands still during a pause. */
  now(): number;
  play(move: T["move"]): Refused | undefined;
  /** Runs a search between inputs. It is dropped if a move is made first. */
  think?<Answer>(thinking: Thinking<Answer>, done: (answer: Answer) => void): void;
  /** Set in a room, where others share the round. `toMove` says whether it waits for this player. */
  readonly room?: { readonly toMove: boolean };
  readonly computers?: Computers;
  readonly assistance?: Assistance<T>;
  readonly records?: OwnRecords<T>;
  readonly asking?: Asking;
  readonly rounds?: Rounds<T>;
}
