import type { Glimpse } from "../contract/lines.ts";

/** Where plain mode writes its lines and reads its answers. */
export interface LineTerminal {
  /** Whether a person is typing, and not a script. */
  readonly interactive: boolean;
  readonly say: (lines: readonly string[]) => Promise<void>;
  /** Shows a line for a while, and takes it away. Absent where nothing can be taken back. */
  flash?(glimpse: Glimpse): Promise<void>;
  /** Shows a prompt and gives the line that is typed, or undefined at the end of the input. */
  readLine(prompt: string, hidden: boolean): Promise<string | undefined>;
}
