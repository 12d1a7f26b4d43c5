import { type Answers, type Field, type Form, fillForm } from "../contract/form.ts";
import { listed } from "../text/phrases.ts";
import type { LineTerminal } from "./line-terminal.ts";

/** The input has ended, or the player has typed `quit`. Neither is a failure. */
export class InputEnded extends Error {}

function promptFor({ label, choices, typed, initial }: Field): string {
  const offered = choices && !typed ? ` (${listed(choices, "or")})` : "";
  return `${label}${offered}${initial === "" ? "" : ` [${initial}]`}: `;
}

/** Questions and answers, a line at a time. */
export class Prompter {
  readonly #terminal: LineTerminal;
  /** A line that came in answer to a question, and turned out to be a move. */
  #putBack: string | undefined;

  constructor(terminal: LineTerminal) {
    this.#terminal = terminal;
  }

  async line(prompt: string, hidden = false): Promise<string> {
    const putBack = this.#putBack;
    this.#putBack = undefined;
    if (putBack !== undefined) await this.#terminal.say([prompt]);
    const line = putBack ?? (await this.#terminal.readLine(prompt, hidden));
    if (line === undefined) throw new InputEnded();
    return line;
  }

  /** A script that opens with a move has nobody to answer questions, and gets the usual answers. */
  async form(form: Form, isMove: (line: string) => boolean): Promise<Answers> {
    const answers: Record<string, string> = {};
    let noted: string | undefined;
    for (let index = 0; ; index++) {
      const field = form.fields(answers)[index];
      if (!field) return answers;
      if (field.note !== undefined && field.note !== noted) await this.#terminal.say([field.note]);
      noted = field.note;
      const answer = await this.#answer(field, answers, index === 0 ? isMove : undefined);
      if (answer === undefined) return form.ifSkipped ?? fillForm(form, {}).answers;
      answers[field.key] = answer;
    }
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
      if (answer === undefined && !this.#terminal.interactive && isMove?.(text)) {
        this.#putBack = text;
        return undefined;
      }
      if (answer === undefined && text.toLowerCase() === "quit") throw new InputEnded();
      const fault =
        answer === undefined ? `Choose ${listed(choices, "or")}.` : field.check?.(answer, earlier);
      if (answer !== undefined && fault === undefined) return answer;
      await this.#terminal.say([fault ?? ""]);
    }
  }
}
