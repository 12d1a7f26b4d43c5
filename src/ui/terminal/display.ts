import type { ThemeName } from "../../contract/common-flags.ts";
import type { Cells, Size } from "./frame.ts";
import type { Action, Input } from "./input.ts";

export interface DisplayListener {
  input(input: Input): void;
  /** The size or the contents are no longer what they were. */
  changed(): void;
  /** Another program asks this one to suspend itself. */
  suspend(): void;
  /** The player has turned to another window, so a game that runs against the clock pauses. */
  blurred(): void;
  /** The terminal has gone. */
  closed(): void;
}

/** The keys for an action, and how a footer or a menu writes them. */
export interface Shortcut {
  readonly keys: readonly string[];
  readonly label: string;
}

/** A full screen and its keyboard. */
export interface Display {
  readonly size: Size;
  /** Whether to draw in ASCII alone. */
  readonly ascii: boolean;
  /** False where hues do not show, as in the `mono` theme. */
  readonly coloured?: boolean;
  /** Changes the colours at once. The next paint is a whole one. */
  setTheme?(theme: ThemeName): void;
  /** The platform chooses keys that reach it. An action that has none is not offered. */
  readonly shortcuts: { readonly [Name in Action]?: Shortcut };
  /** Puts a text on the clipboard. */
  copy?(text: string): void;
  open(listener: DisplayListener): void;
  paint(cells: Cells, mouse: boolean): void;
  /** Makes the next paint a whole one. */
  invalidate(): void;
  /** Hands the terminal back to the shell, and returns when the shell hands it over again. */
  suspend(): void;
  close(): void;
}
