import type { GameTypes } from "../engine/rules.ts";

/** How long hands go on typing after a game has ended. */
export const settleMilliseconds = 600;

/** Something that can be done now: a key hint in the terminal, and a button in the page. */
export interface Command<Intent> {
  /** In a player's words, as on a button: `Play again`. */
  readonly label: string;
  readonly intent: Intent;
  /** Whether it is the obvious next step. */
  readonly primary?: boolean;
}

/** The part of a controller that a view uses. */
export interface Controls<Model, Intent> {
  /** All that a view shows, as plain data. Reading it changes nothing. */
  model(): Model;
  /** `at` is when the person did it, in milliseconds on the controller's clock. */
  send(intent: Intent, at: number): void;
  commands(): readonly Command<Intent>[];
}

/** A screen's decisions. It knows no cell, key code or DOM node. */
export interface Controller<Model, Intent> extends Controls<Model, Intent> {
  /** When to call `wake`. Undefined while nothing is due. */
  wakeAt?(): number | undefined;
  wake?(now: number): void;
  /** Its clock has stopped: for a dialog, a hidden page, or a window that is too small. */
  paused?(): void;
}

/** A game's decisions. It may be made for a match in any state. */
export interface GameController<T extends GameTypes, Model = unknown, Intent = unknown>
  extends Controller<Model, Intent> {
  /** Called after every accepted move, whoever made it, and with no events after an undo. */
  happened?(events: readonly T["event"][]): void;
  /** Whether time now counts against the player, so that leaving the window pauses the game. */
  timed?(): boolean;
  /** Whether a game that is over fell short of its aim, so that a record in it gets no confetti. */
  fellShort?(): boolean;
}
