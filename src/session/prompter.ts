import { type Answers, type Field, type Form, fillForm, type Question } from "../contract/form.ts";
import { listed } from "../text/phrases.ts";
import type { LineTerminal } from "./line-terminal.ts";

/** The input has ended, or the player has typed `quit`. Neither is a failure. */
export class InputEnded extends Error {}

function promptFor({ label, choices, typed, initial }: Field): string {
  const offered = choices && !typed ? ` (${listed(choices, "or")})` : "";
  return `${label}${offered}${initial === "" ? "" : ` [${initial}]`}: `;
}

/** A long list is read out this many choices at a time. */
const choicesAtOnce = 10;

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

  /** One of a numbered list, by its number or its label. An empty line gives undefined. */
  async choose<Answer>({ title, text, choices }: Question<Answer>): Promise<Answer | undefined> {
    const { say } = this.#terminal;
    const lines = choices.map(({ label, note }, index) =>
      `${index + 1}. ${label}${note ? `: ${note}` : ""}`.replace(/ {2,}/g, ", "),
    );
    const heading = title.endsWith("?") ? title : `${title}.`;
    await say([text ? `${heading} ${text}` : heading, ...lines.splice(0, choicesAtOnce)]);
    for (;;) {
      const more = lines.length > 0 ? ", more" : "";
      const typed = (await this.line(`A number${more}, or Enter to go back: `))
        .trim()
        .toLowerCase();
      const chosen = choices.find(
        ({ label }, index) => typed === String(index + 1) || typed === label.toLowerCase(),
      );
      if (chosen || typed === "" || typed === "quit") return chosen?.answer;
      if (typed === "more" && more) await say(lines.splice(0, choicesAtOnce));
      else await say([`Type a number from 1 to ${choices.length}.`]);
    }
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

  /** A person may type just the start of a choice. A script may not: that could be its first move. */
  #choiceFor(text: string, choices: readonly string[]): string | undefined {
    const typed = text.toLowerCase();
    const begun = choices.filter((choice) => choice.toLowerCase().startsWith(typed));
    const whole = begun.find((choice) => choice.length === text.length);
    return whole ?? (this.#terminal.interactive && begun.length === 1 ? begun[0] : undefined);
  }

  async #answer(
    field: Field,
    earlier: Answers,
    isMove?: (line: string) => boolean,
  ): Promise<string | undefined> {
    const { choices = [], typed } = field;
    for (;;) {
      const text = (await this.line(promptFor(field), typed === "hidden")).trim() || field.initial;
      const answer = typed ? text : this.#choiceFor(text, choices);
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
