import { systemClock } from "../clock.ts";

/** A line on standard error about long work: rewritten in place on a terminal, and rare in a log. */
export class Progress {
  readonly #inPlace = process.stderr.isTTY === true;
  #nextAt = systemClock.now() + (this.#inPlace ? 500 : 2000);
  #shownLength = 0;

  update(describe: () => string): void {
    if (systemClock.now() < this.#nextAt) return;
    this.#nextAt = systemClock.now() + (this.#inPlace ? 200 : 5000);
    const text = describe();
    process.stderr.write(this.#inPlace ? `\r${text.padEnd(this.#shownLength)}` : `${text}\n`);
    if (this.#inPlace) this.#shownLength = text.length;
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.#shownLength > 0) process.stderr.write(`\r${" ".repeat(this.#shownLength)}\r`);
    this.#shownLength = 0;
  }
}
