import type { Cells, Size } from "../ui/frame.ts";
import type { Input } from "../ui/input.ts";

export interface DisplayListener {
  input(input: Input): void;
  /** The size or the contents are no longer what they were. */
  changed(): void;
  /** Another program asks this one to suspend itself. */
  suspend(): void;
  /** The terminal has gone. */
  closed(): void;
}

/** A full screen and its keyboard. */
export interface Display {
  readonly size: Size;
  /** Whether to draw in ASCII alone. */
  readonly ascii: boolean;
  open(listener: DisplayListener): void;
  paint(cells: Cells, mouse: boolean): void;
  /** Makes the next paint a whole one. */
  invalidate(): void;
  /** Hands the terminal back to the shell, and returns when the shell hands it over again. */
  suspend(): void;
  close(): void;
}
