import type { Bots } from "../engine/bot.ts";
import type { Machine } from "../engine/machine.ts";
import type { GameTypes, Rules } from "../engine/rules.ts";
import type { Arena } from "./arena.ts";
import type { GameController } from "./controller.ts";
import type { FlagValues } from "./flags.ts";
import type { Host } from "./host.ts";
import type { Lines } from "./lines.ts";
import type { Records } from "./records.ts";
import type { Dealer, SetupContext } from "./setup.ts";

/** One running machine, as the inspector shows it. */
export interface MachineStatus {
  readonly machine: Machine;
  /** As in this one's transitions, where a game runs several of a machine. */
  readonly subject?: string;
  readonly state: string;
  /** The numbers behind the state: `{ "turns left": 7 }`. */
  readonly counters?: Readonly<Record<string, number | string>>;
}

/** A whole game. What only some games have is optional. */
export interface Game<T extends GameTypes = GameTypes, Values = FlagValues> {
  readonly rules: Rules<T>;
  /** Turns flags into options. Throws an InputError for what cannot be played. */
  setUp(context: SetupContext<Values>): Promise<Dealer<T["options"], T["learned"]>>;
  /** Options from a stranger's replay, bounded as the flags are, or else an InputError. */
  checkOptions(options: unknown): T["options"];
  /** What is decided while it is on a screen, in the terminal or the page. */
  controller(host: Host<T>): GameController<T>;
  /** Paragraphs on how to play. */
  readonly help: readonly string[];
  readonly lines: Lines<T>;
  /** The same for a screen reader: short sentences, the news first, and no drawings. */
  readonly spoken?: Lines<T>;
  /** Whether, in plain lines, the next round follows without a question, as in a quiz. */
  goesOn?(options: T["options"], result: T["result"]): boolean;
  /**
   * Whether a round is one of a series, such as a quiz, that the dealer continues from
   * `Round.previous`. It is saved before its first move and after its last too.
   */
  isSeries?(options: T["options"]): boolean;
  /** The tables that the rules run on. */
  readonly machines: readonly Machine[];
  inspect(view: T["view"]): readonly MachineStatus[];
  /** When an unfinished game is saved, if it is. */
  readonly saved?: "after each move" | "on pause";
  readonly records?: Records<T>;
  readonly bots?: Bots<T>;
  readonly arena?: Arena<T>;
  /** The milliseconds that a replay waits before a move, where the game has a pace of its own. */
  replayDelay?(move: T["move"], previous: T["move"] | undefined, options: T["options"]): number;
}
