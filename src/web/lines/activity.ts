import type { LineTerminal } from "../../session/line-terminal.ts";

/** A request that is ready to be shown in plain mode. */
export interface Activity {
  inLines(terminal: LineTerminal): Promise<void>;
  /** Whether closing the page now would cost the player something. */
  readonly isAtRisk?: () => boolean;
}
