import type { ReadStream } from "node:tty";
import { type Answers, type Field, type Form, fillForm } from "../../contract/form.ts";
import { listed } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import { readLines } from "../files/lines.ts";
import { say, write } from "../terminal/output.ts";
import { readUnseen } from "../terminal/unseen.ts";

/** The input has ended, which is a quiet way to quit. */
export class InputEnded extends Error {}

function promptFor({ label, choices, typed, initial }: Field): string {
  const offered = choices && !typed ? ` (${listed(choices, "or")})` : "";
  return `${label}${offered}${initial === "" ? "" : ` [${initial}]`}: `;
}

/** Questions and answers, a line at a time. */
export class Prompter {
  readonly #input: ReadStream;
  readonly #lines: AsyncGenerator<string, void>;
  /** A line that came in answer to a question, and turned out to be a move. */
  #putBack: IteratorResult<string, void> | undefined;

  constructor(input: ReadStream) {
    this.#input = input;
    this.#lines = readLines(input);
  }

  async line(prompt: string, hidden = false): Promise<string> {
    const unseen = hidden && this.#input.isTTY;
    const next = unseen ? readUnseen(this.#input, this.#lines) : undefined;
    await write(printable(prompt));
    const { done, value } = await (next ?? this.#putBack ?? this.#lines.next());
    this.#putBack = undefined;
    // Only a terminal's echo of Enter ends the prompt's line by itself.
    const echoed = !done && !unseen && this.#input.isTTY && process.stdout.isTTY;
    if (!echoed) await write("\n");
    if (done) throw new InputEnded();
    return value;
  }

  /** A script that opens with a move has nobody to answer questions, and gets the usual answers. */
  async form(form: Form, isMove: (line: string) => boolean): Promise<Answers> {
    const answers: Record<string, string> = {};
    let noted: string | undefined;
    for (let index = 0; ; index++) {
      const field = form.fields(answers)[index];
      if (!field) return answers;
      if (field.note !== undefined && field.note !== noted) await say([field.note]);
      noted = field.note;
      const answer = await this.#answer(field, answers, index === 0 ? isMove : undefined);
      if (answer === undefined) return fillForm(form, {}).answers;
      answers[field.key] = answer;
    }
  }

  async close(): Promise<void> {
    await this.#lines.return();
  }

  async #answer(
    field: Field,
    earlier: Answers,
    isMove?: (line: string) => boolean,
  ): Promise<string | undefined> {
    const { choices = [], typed } = field;
    for (;;) {
      const text = (await this.line(promptFor(field), typed === "hidden")).trim() || field.initial;
      const answer = typed
        ? text
        : choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
      if (answer === undefined && !this.#input.isTTY && isMove?.(text)) {
        this.#putBack = { value: text };
        return undefined;
      }
      const fault =
        answer === undefined ? `Choose ${listed(choices, "or")}.` : field.check?.(answer, earlier);
      if (answer !== undefined && fault === undefined) return answer;
      await say([fault ?? ""]);
    }
  }
}
