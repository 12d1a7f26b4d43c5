import type { Controls } from "../../contract/controller.ts";
import type { Statistics } from "../../contract/records.ts";
import type { GameEvent } from "../../engine/rules.ts";
import type { AnimationClock } from "./animation.ts";
import type { Art } from "./art.ts";
import type { Frame, Size } from "./frame.ts";
import type { Input } from "./input.ts";
import type { Line } from "./line.ts";
import type { KeyHint } from "./widgets.ts";

/** What is left of 80×24 for a game beside the inspector. At its usual options a game needs no more. */
export const bodyBesideInspector: Size = { width: 54, height: 22 };

/** What a screen draws with. Its clock is the controller's. */
export interface Drawing extends AnimationClock {
  /** The sprites of a file in `data/art`, such as `maze/hunters`. Each file is read once. */
  art(name: string): Art;
}

/**
 * A game in full screen, between the header and the footer. It turns keys into intents and draws
 * the model. Esc, F1, F2 and Ctrl+C, L, N, Q and Z never reach it. Once the game is over, Enter
 * starts the next, and typed keys and Tab reach it only after a moment.
 */
export interface Screen<Event = GameEvent> {
  /** The least room that `draw` needs. With less, play pauses behind a notice. */
  minimum(): Size;
  /** Drawing changes nothing, however often it is done. */
  draw(frame: Frame): void;
  /** A few words for the right of the header. */
  status?(): Line;
  /**
   * The footer, arrows first. Help and the pause menu follow, and what does not fit is dropped.
   * A click on a hint presses its key.
   */
  keys(): readonly KeyHint[];
  /** `at` is when it came, on the controller's clock. */
  input(input: Input, at: number): void;
  /** Whether `input` gets the clicks that no `frame.onClick` has taken. */
  readonly mouse?: boolean;
  /** For starting animations. It follows the controller's own `happened`. */
  happened?(events: readonly Event[]): void;
  /** When an animation's next picture is due. Undefined while nothing moves. */
  redrawAt?(): number | undefined;
}

/** A page of statistics, drawn in 78×20 or more. Without a terminal it is printed as plain text. */
export interface Page {
  readonly title: string;
  draw(frame: Frame): void;
}

/** The page behind F1. */
export interface Help {
  /** Paragraphs, which are wrapped to fit. */
  readonly about: readonly string[];
  readonly keys: readonly KeyHint[];
}

/** All that the terminal shows of a game. */
export interface TerminalView<Model = unknown, Intent = unknown, Own = Statistics> {
  screen(controls: Controls<Model, Intent>, drawing: Drawing): Screen;
  /** The game's own keys, for its help. Those that work everywhere are added. */
  readonly keys: readonly KeyHint[];
  /** Pages for what `Records.statistics` has found. */
  statistics?(found: Own): Promise<readonly Page[]>;
}
