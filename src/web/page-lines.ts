import type { LineTerminal } from "../session/line-terminal.ts";
import { printable } from "../text/printable.ts";
import { elementById, withText } from "./elements.ts";

/** Older lines are dropped, so that a long game does not slow the page. */
const mostLines = 2000;

/** Plain mode as ordinary HTML: a log, and one text field. */
export class PageLines implements LineTerminal {
  readonly interactive = true;
  readonly #log = elementById("log", HTMLElement);
  readonly #form = elementById("answer-form", HTMLFormElement);
  readonly #prompt = elementById("prompt", HTMLLabelElement);
  readonly #field = elementById("answer", HTMLInputElement);
  readonly #typedAhead: string[] = [];
  #waiting: ((line: string | undefined) => void) | undefined;
  #ended = false;

  constructor() {
    this.#log.replaceChildren();
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      const waiting = this.#waiting;
      this.#waiting = undefined;
      if (waiting) waiting(this.#field.value);
      else this.#typedAhead.push(this.#field.value);
      this.#field.value = "";
    };
  }

  readonly say = async (lines: readonly string[]): Promise<void> => {
    if (!this.#ended) this.#add(lines.map((line) => withText("p", printable(line))));
  };

  async readLine(prompt: string, hidden: boolean): Promise<string | undefined> {
    if (this.#ended) return undefined;
    this.#prompt.textContent = printable(prompt).trim() || "Your move:";
    this.#field.type = hidden ? "password" : "text";
    this.focus();
    const line =
      this.#typedAhead.shift() ??
      (await new Promise<string | undefined>((resolve) => {
        this.#waiting = resolve;
      }));
    if (line === undefined) return undefined;
    const echo = withText("p", printable(prompt + (hidden ? "" : line)));
    echo.className = "echo";
    // The player has just typed it, and need not hear it again.
    echo.ariaHidden = "true";
    this.#add([echo]);
    return line;
  }

  focus(): void {
    if (!document.querySelector("dialog[open]")) this.#field.focus();
  }

  /** Ends the input, as the end of a pipe would. */
  end(): void {
    this.#ended = true;
    this.#waiting?.(undefined);
  }

  #add(paragraphs: readonly HTMLElement[]): void {
    this.#log.append(...paragraphs.slice(-mostLines));
    while (this.#log.childElementCount > mostLines) this.#log.firstElementChild?.remove();
    this.#form.scrollIntoView({ block: "nearest" });
  }
}
