import type { Key } from "../../../ui/terminal/input.ts";
import { type Span, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { initialsLength, isInitial } from "../initials.ts";

/** What the up and down arrows go through, for a player without a keyboard. */
const wheel = ["", ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** Three letters that are typed, or turned with the arrows as on an arcade cabinet. */
export class InitialsEntry {
  readonly #letters: string[];
  /** The letter that the next key changes. It is one past the end when all have been typed. */
  #place = 0;

  constructor(offered: string) {
    this.#letters = Array.from({ length: initialsLength }, (_, index) => [...offered][index] ?? "");
  }

  get text(): string {
    return this.#letters.join("");
  }

  get spans(): Span[] {
    return this.#letters.map((letter, index) => {
      const mark = index === this.#place ? Style.inverse : Style.plain;
      return span(letter || "_", Style.accent | Style.bold | Style.verbatim | mark);
    });
  }

  press({ name, text = "" }: Key): void {
    const last = initialsLength - 1;
    if (isInitial(text.toUpperCase())) {
      this.#type(text.toUpperCase());
    } else if (name === "backspace") {
      this.#place = Math.max(0, this.#place - 1);
      this.#letters.fill("", this.#place);
    } else if (name === "left") {
      this.#place = Math.max(0, this.#place - 1);
    } else if (name === "right") {
      this.#place = Math.min(last, this.#place + 1);
    } else if (name === "up" || name === "down") {
      this.#place = Math.min(last, this.#place);
      const now = Math.max(0, wheel.indexOf(this.#letters[this.#place] ?? ""));
      this.#letters[this.#place] = wheel.at((now + (name === "up" ? 1 : -1)) % wheel.length) ?? "";
    }
  }

  #type(letter: string): void {
    if (this.#place === initialsLength) return;
    // Typing a first letter replaces the initials that were offered.
    if (this.#place === 0) this.#letters.fill("");
    this.#letters[this.#place++] = letter;
  }
}
