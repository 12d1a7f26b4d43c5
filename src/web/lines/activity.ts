import type { UiContext } from "../../scenes/stack/ui-context.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";

/** A request that is ready to be shown by the terminal's own code. */
export interface Activity {
  onScreen?(ui: UiContext): Promise<void>;
  inLines(terminal: LineTerminal): Promise<void>;
  /** Whether closing the page now would cost the player something. */
  readonly isAtRisk?: () => boolean;
}
