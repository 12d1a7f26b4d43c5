import type { Advice, Thinking } from "../engine/bot.ts";
import type { GameTypes, Refused } from "../engine/rules.ts";
import type { Art } from "../ui/terminal/art.ts";
import type { Frame, Size } from "../ui/terminal/frame.ts";
import type { Input } from "../ui/terminal/input.ts";
import type { Line } from "../ui/terminal/line.ts";
import type { KeyHint } from "../ui/terminal/widgets.ts";
import type { FlagValues } from "./flags.ts";
import type { Answers, FileWanted, Form, Question } from "./form.ts";

/** What is left of 80×24 for a game beside the inspector. At its usual options a game needs no more. */
export const bodyBesideInspector: Size = { width: 54, height: 22 };

/** What a game's screen can see and do. */
export interface Host<T extends GameTypes> {
  /** For showing settings and giving away answers at the end; never draw a secret before then. */
  readonly options: T["options"];
  readonly view: T["view"];
  readonly result: T["result"] | undefined;
  /** All that has happened in the match so far. */
  readonly events: readonly T["event"][];
  /** The game's flags as they stand. In a replay or a resumed game, only the user's defaults. */
  readonly flags: FlagValues;
  /** In a replay the screen only draws: it gets `happened`, but no input and no wake-ups. */
  readonly replaying: boolean;
  readonly computerToMove: boolean;
  /** Whether a hint or an undo has been taken, even before the game was resumed. */
  readonly helped?: boolean;
  /** Set in a room, where others share the round: it has no hints, modes, pauses or next game. */
  readonly room?: {
    /** Whether the room waits for this player's move. */
    readonly toMove: boolean;
  };
  /** Whether the player wants animations. Without them, show each one's last picture at once. */
  readonly animated: boolean;
  /** The sprites of a file in `data/art`, such as `maze/hunters`. Each file is read once. */
  art(name: string): Art;
  /** Milliseconds of play. The clock is monotonic and stands still during a pause. */
  now(): number;
  play(move: T["move"]): Refused | undefined;
  /** Plays one move for the computer whose turn it is. The screen sets the pace. */
  playComputer(): void;
  undo(): Refused | undefined;
  /** Brings the save up to date, for a pause of the game's own. */
  save(): void;
  /** The player's stored best in a mode, if there is one. It reads a file, so ask once. */
  best(mode: string): number | undefined;
  /** What `Records.digest` has made of the history, this game too once it is over. Ask once. */
  digest(): unknown;
  /** The game's own part of its profile, as `Records.learn` keeps it. Check it, and ask once. */
  learned(): unknown;
  /** Changes that part at once, for what cannot wait for a result, such as a bookmark. */
  remember(change: (learned: unknown) => unknown): void;
  /** The local date, as `2026-03-09`. */
  today(): string;
  /** Searches for a hint between keys. It is dropped if a move is made first. */
  hint(done: (advice: Advice<T["move"]> | Refused) => void): void;
  /** Runs any other search between keys. It is dropped if a move is made first. */
  think<Answer>(thinking: Thinking<Answer>, done: (answer: Answer) => void): void;
  /** Shows a form over the paused game. `done` is not called if the player backs out. */
  ask(form: Form, done: (answers: Answers) => void): void;
  /** Shows a list over the paused game. `done` is not called if the player backs out. */
  choose<Answer>(question: Question<Answer>, done: (answer: Answer) => void): void;
  /** Lets the player pick one of their files, and gives a path that `Files` reads. */
  pickFile(wanted: FileWanted, done: (path: string) => void): void;
  /** Leaves for the next game. Any flags given are changed first, and remembered for later runs. */
  next(flags?: FlagValues): void;
  /** Leaves for a game with these very options, and this game's seed. */
  restart(options: T["options"]): void;
}

/**
 * A game in full screen, between the header and the footer. It may be made for a match in any
 * state. Esc, F1, F2 and Ctrl+C, L, N, Q and Z never reach it. Once the game is over, Enter starts
 * the next, and typed keys and Tab reach it only after a moment.
 */
export interface Screen<T extends GameTypes> {
  /** The least room that `draw` needs. With less, play pauses behind a notice. */
  minimum(): Size;
  draw(frame: Frame): void;
  /** A few words for the right of the header. */
  status?(): Line;
  /**
   * The footer, arrows first. Help and the pause menu follow, and what does not fit is dropped.
   * A click on a hint presses its key. `Ctrl+N` and `Ctrl+Q` are renamed as the platform has them.
   */
  keys(): readonly KeyHint[];
  input(input: Input): void;
  /** Whether `input` gets the clicks that no `frame.onClick` has taken. */
  readonly mouse?: boolean;
  /** Called after every accepted move, whoever made it, and with no events after an undo. */
  happened?(events: readonly T["event"][]): void;
  /** The time on the host's clock at which to call `wake`. Undefined while nothing moves. */
  wakeAt?(): number | undefined;
  wake?(): void;
  /** Whether time now counts against the player, so that leaving the window pauses the game. */
  timed?(): boolean;
  /** Whether a game that is over fell short of its aim, so that a record in it gets no confetti. */
  fellShort?(): boolean;
  /** Play has stopped: for a menu, help, suspend or a window that is too small. */
  paused?(): void;
}

/** The page behind F1. */
export interface Help {
  /** Paragraphs, which are wrapped to fit. */
  readonly about: readonly string[];
  /** The game's own keys; those that work everywhere are added. */
  readonly keys: readonly KeyHint[];
}
