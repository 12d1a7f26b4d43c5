import type { ChildProcess } from "node:child_process";
import { longestMoveLine } from "../../engine/limits.ts";
import { quoted } from "../../text/phrases.ts";
import { Forfeit, Timeout } from "./contestant.ts";
import { killGroup, launch } from "./process-group.ts";

const silenceMilliseconds = 5000;
const farewellMilliseconds = 500;
const mostUnaskedLines = 500;
const mostUnreadBytes = 16 * 1024 * 1024;

/** An outside program that is sent lines and answers in lines. */
export class BotProcess {
  readonly #child: ChildProcess;
  readonly #answers: string[] = [];
  #unfinished = "";
  /** Of its output and its standard error. A crash's message must arrive before it is judged. */
  #openStreams = 2;
  #ending: string | undefined;
  #flood: string | undefined;
  #changed = () => {};

  constructor(command: string, log: (text: string) => void) {
    const child = launch(command);
    this.#child = child;
    // Writing to a bot that has gone fails, and its exit is what gets reported.
    child.stdin?.on("error", () => {});
    child.stderr?.setEncoding("utf8").on("data", log);
    child.stdout?.setEncoding("utf8").on("data", (text: string) => this.#receive(text));
    child.stdout?.on("end", () => this.#receive(this.#unfinished === "" ? "" : "\n"));
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("end", () => {
        this.#openStreams -= 1;
        this.#changed();
      });
    }
    child.on("error", (error) => this.#end(`could not be started (${error.message})`));
    child.on("exit", (status, signal) =>
      this.#end(signal ? `was killed by ${signal}` : `exited with status ${status}`),
    );
  }

  send(line: string): void {
    const { stdin } = this.#child;
    stdin?.write(line);
    if ((stdin?.writableLength ?? 0) > mostUnreadBytes) {
      this.#flood ??= "it answers without reading what it is sent";
    }
  }

  /** The next line from the bot, or a Forfeit. */
  async answer(): Promise<string> {
    await this.#until(
      () => this.#flood !== undefined || this.#answers.length > 0 || this.#gone,
      silenceMilliseconds,
    );
    if (this.#flood !== undefined) throw new Forfeit(this.#flood);
    const answer = this.#answers.shift();
    if (answer !== undefined) return answer;
    if (this.#ending !== undefined) throw new Forfeit(`it ${this.#ending} before it answered`);
    if (this.#unfinished !== "")
      throw new Timeout(`it sent ${quoted(this.#unfinished)} but no line end for five seconds`);
    throw new Timeout("it was silent for five seconds (does it flush its output after each move?)");
  }

  /** Ends its input, and gives it a moment to finish by itself. Returns its spare lines. */
  async dismiss(): Promise<number> {
    this.#child.stdin?.end();
    await this.#until(() => this.#gone, farewellMilliseconds);
    return this.#answers.length;
  }

  kill(): void {
    killGroup(this.#child);
  }

  get #gone(): boolean {
    return this.#openStreams === 0 && this.#ending !== undefined;
  }

  #receive(text: string): void {
    const lines = (this.#unfinished + text).split("\n");
    this.#unfinished = lines.pop() ?? "";
    this.#answers.push(...lines.slice(0, mostUnaskedLines + 1).map((line) => line.trim()));
    const overlong = [...lines, this.#unfinished].find((line) => line.length > longestMoveLine);
    if (overlong !== undefined) {
      this.#flood ??= `it sent a line over the limit of 64 KiB, beginning ${quoted(overlong)}`;
    } else if (this.#answers.length > mostUnaskedLines) {
      this.#flood ??= `it flooded the arena with lines nobody asked for, such as ${quoted(this.#answers[0] ?? "")}`;
    }
    if (this.#flood !== undefined) this.#child.stdout?.pause();
    this.#changed();
  }

  #end(how: string): void {
    this.#ending ??= how;
    this.#changed();
  }

  #until(holds: () => boolean, milliseconds: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.#changed = () => {
        if (!holds()) return;
        clearTimeout(timer);
        resolve();
      };
      this.#changed();
    });
  }
}
