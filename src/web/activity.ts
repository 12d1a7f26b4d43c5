import type { FlagValues } from "../contract/flags.ts";
import type { UiContext } from "../scenes/stack/ui-context.ts";
import type { LineTerminal } from "../session/line-terminal.ts";

/** Something to open: a command with its flags. Unlike a link, it may name the user's files. */
export interface Request {
  /** `""` is the menu. */
  readonly command: string;
  readonly given: FlagValues;
  /** A save to go on with, if it is still there. */
  readonly saveName?: string | undefined;
}

/** A request that is ready to be shown in either mode. */
export interface Activity {
  onScreen(ui: UiContext): Promise<void>;
  inLines(terminal: LineTerminal): Promise<void>;
  /** Whether closing the page now would cost the player something. */
  isAtRisk?(): boolean;
}
