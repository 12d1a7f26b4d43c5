import type { Flags, FlagValues } from "./flags.ts";
import type { Game } from "./game.ts";
import type { RoomRules } from "./room.ts";
import type { TaskRules } from "./task.ts";

export interface FileUse {
  /** As a choice: `Type it`. */
  readonly label: string;
  /** The flag that takes the file, and any others to set. */
  readonly flag: string;
  readonly also?: FlagValues;
  /** Endings of files that can be meant for nothing else. */
  readonly endings?: readonly string[];
}

/** What is known of a game before it is loaded: enough for the command line, settings and menu. */
export interface Manifest {
  /** The command's name. */
  readonly name: string;
  /** One line, of at most 56 characters, for the menu and the help. */
  readonly about: string;
  /** A file in `data/art`, such as `maze/preview`. The menu shows its sprite `preview`, of 40×20 pixels. */
  readonly preview?: string;
  readonly flags: Flags;
  /** What it can do with a file that is dropped on the page. */
  readonly opens?: readonly FileUse[];
  /** Flags for a game that is opened from the menu. The player's own choices win over them. */
  readonly fromMenu?: FlagValues;
  /** What the page's home chooses for a player who has neither finished a game of it nor chosen anything. */
  readonly forBeginners?: FlagValues;
  /** For `--help`: arguments after the game's name, and what they do. */
  readonly examples: readonly (readonly [args: string, about: string])[];
  /** The same for `arena NAME`, in a game that has an arena. */
  readonly arenaExample?: readonly [args: string, about: string];
  /** Whether `--daily` gives a game worth comparing, which the menu then offers. */
  readonly daily?: boolean;
  /** Whether its digest and its own statistics are made of every player's results, as a top ten is. */
  readonly household?: boolean;
  /** Whether piped text is the game's material, as if its argument were `-`, and not its moves. */
  readonly readsPipe?: boolean;
}

/** A game as the catalogue lists it. */
export interface ListedGame extends Manifest {
  load(): Promise<Game>;
  /** In a game that several people can play on their own machines. */
  loadRoom?(): Promise<RoomRules>;
  /** In a game that a teacher can set as homework. */
  loadTask?(): Promise<TaskRules>;
}
