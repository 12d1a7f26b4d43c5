import { signal } from "@preact/signals";
import type { Glimpse } from "../../contract/lines.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { printable } from "../../text/printable.ts";

/** Older turns are dropped, so that a long game does not slow the page. */
const mostEntries = 500;

export interface Entry {
  readonly id: number;
  readonly text: string;
  /** Whether the player typed it, and so need not hear it again. */
  readonly echo: boolean;
}

/** Plain mode for the page: a log, and a question for one text field. */
export class PageLines implements LineTerminal {
  readonly interactive = true;
  readonly entries = signal<readonly Entry[]>([]);
  readonly question = signal({ prompt: "Your move:", hidden: false });
  readonly #typedAhead: string[] = [];
  #unsaid: string[] = [];
  #count = 0;
  #waiting: ((line: string | undefined) => void) | undefined;
  #ended = false;

  /** All that is said in one turn is one entry: Orca speaks only the last few of a batch. */
  readonly say = async (lines: readonly string[]): Promise<void> => {
    if (this.#ended || lines.length === 0) return;
    if (this.#unsaid.length === 0) setTimeout(() => this.#flush());
    this.#unsaid = this.#unsaid.concat(lines.map(printable));
  };

  async flash({ text, milliseconds }: Glimpse): Promise<void> {
    this.#flush();
    const shown = this.#count;
    this.#add(printable(text), false);
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    this.entries.value = this.entries.peek().filter(({ id }) => id !== shown);
  }

  async readLine(prompt: string, hidden: boolean): Promise<string | undefined> {
    if (this.#ended) return undefined;
    const asked = printable(prompt).trim() || "Your move:";
    // A field's label is spoken only when it gets the focus, so a new question goes in the log too.
    if (asked !== this.question.peek().prompt) this.#unsaid.push(asked);
    this.#flush();
    this.question.value = { prompt: asked, hidden };
    const line =
      this.#typedAhead.shift() ??
      (await new Promise<string | undefined>((resolve) => {
        this.#waiting = resolve;
      }));
    if (line !== undefined && !hidden) this.#add(`› ${printable(line)}`, true);
    return line;
  }

  answer(line: string): void {
    const waiting = this.#waiting;
    this.#waiting = undefined;
    if (waiting) waiting(line);
    else this.#typedAhead.push(line);
  }

  /** Ends the input, as the end of a pipe would. */
  end(): void {
    this.#ended = true;
    this.#waiting?.(undefined);
  }

  #flush(): void {
    if (this.#unsaid.length > 0) this.#add(this.#unsaid.join("\n"), false);
    this.#unsaid = [];
  }

  #add(text: string, echo: boolean): void {
    const kept = this.entries.peek().slice(1 - mostEntries);
    this.entries.value = [...kept, { id: this.#count++, text, echo }];
  }
}
