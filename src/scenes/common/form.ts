import { type Answers, type Field, type Form, fillForm } from "../../contract/form.ts";
import { cycle, itemAt } from "../../engine/lists.ts";
import { graphemes, textWidth } from "../../text/graphemes.ts";
import { padEnd, wrap } from "../../text/layout.ts";
import { printable } from "../../text/printable.ts";
import type { Frame, Size } from "../../ui/frame.ts";
import type { Input } from "../../ui/input.ts";
import { Style } from "../../ui/style.ts";
import { drawDialog, type KeyHint } from "../../ui/widgets.ts";
import type { Scene, SceneStack } from "../stack/scene-stack.ts";
import { drawChrome } from "./chrome.ts";

const widest = 56;
const noteRows = 3;
/** Past any field's own limit, so that the field's check is what names it. */
const longestAnswer = 1024;

/** The end of a text, which is where typing happens. */
function tail(text: string, width: number): string {
  const characters = graphemes(text).slice(-width);
  while (textWidth(characters.join("")) > width) characters.shift();
  return characters.join("");
}

class FormScene implements Scene {
  readonly #form: Form;
  readonly #heading: string;
  readonly #close: (answers: Answers | undefined) => void;
  readonly #given: Record<string, string> = {};
  #row = 0;
  /** Whether the answer in focus is being typed. If not, typing replaces it. */
  #editing = false;
  #fault: string | undefined;

  constructor(form: Form, heading: string, close: (answers: Answers | undefined) => void) {
    this.#form = form;
    this.#heading = heading;
    this.#close = close;
  }

  minimum(): Size {
    return { width: 40, height: fillForm(this.#form, this.#given).fields.length + noteRows + 7 };
  }

  draw(frame: Frame): void {
    const { fields, answers } = fillForm(this.#form, this.#given);
    const focused = itemAt(fields, this.#row);
    const keys: KeyHint[] = [];
    if (fields.length > 1) keys.push(["↑↓", "move"]);
    if (focused.choices) keys.push(["←→", "change"]);
    if (focused.typed) keys.push(["a-z", "type"]);
    const body = drawChrome(frame, {
      title: this.#heading,
      keys,
      lastKeys: [
        ["Enter", "start"],
        ["Esc", "back"],
      ],
    });
    const width = Math.min(widest, body.width - 6);
    const room = drawDialog(
      body,
      { width, height: fields.length + 1 + noteRows },
      this.#form.title,
    );
    const labelWidth = Math.max(...fields.map(({ label }) => textWidth(label))) + 4;
    for (const [y, field] of fields.entries()) {
      const lit = field === focused;
      room.write(0, y, `${lit ? "▸" : " "} ${field.label}`, lit ? Style.bold : Style.plain);
      this.#drawAnswer(
        room.region({ x: labelWidth, y, width, height: 1 }),
        field,
        answers[field.key] ?? "",
        lit,
      );
    }
    const note = wrap(this.#fault ?? focused.note ?? "", width);
    room.writeLines(0, fields.length + 1, note, this.#fault ? Style.bad | Style.bold : Style.muted);
  }

  input(input: Input): void {
    const { fields, answers } = fillForm(this.#form, this.#given);
    const field = itemAt(fields, this.#row);
    const answer = answers[field.key] ?? "";
    this.#fault = undefined;
    if (input.kind === "click") return;
    if (input.text !== undefined && field.typed) {
      this.#type(field, (this.#editing ? answer : "") + printable(input.text));
    } else if (input.kind === "key") {
      this.#press(input.name, field, answer, fields.length);
    }
  }

  #press(name: string, field: Field, answer: string, rows: number): void {
    if (name === "escape") this.#close(undefined);
    else if (name === "enter") this.#submit();
    else if (name === "up" || name === "shift+tab") this.#focus((this.#row + rows - 1) % rows);
    else if (name === "down" || name === "tab") this.#focus((this.#row + 1) % rows);
    else if (name === "backspace" && field.typed)
      this.#type(field, graphemes(answer).slice(0, -1).join(""));
    else if ((name === "delete-word" || name === "ctrl+u") && field.typed) this.#type(field, "");
    else if (field.choices) {
      const steps = { left: -1, right: 1, space: 1 }[name];
      const chosen = steps
        ? cycle(field.choices, answer, steps)
        : field.choices.find((choice) => choice.startsWith(name));
      if (chosen !== undefined) this.#given[field.key] = chosen;
      this.#editing = false;
    }
  }

  #type(field: Field, text: string): void {
    this.#given[field.key] = text.slice(0, longestAnswer);
    this.#editing = true;
  }

  #focus(row: number): void {
    this.#row = row;
    this.#editing = false;
  }

  #submit(): void {
    const { fields, answers } = fillForm(this.#form, this.#given);
    const accepted: Record<string, string> = {};
    for (const [row, field] of fields.entries()) {
      const answer = (answers[field.key] ?? "").trim() || field.initial;
      this.#fault = field.check?.(answer, accepted);
      if (this.#fault !== undefined) {
        this.#focus(row);
        return;
      }
      accepted[field.key] = answer;
    }
    this.#close(accepted);
  }

  #drawAnswer(frame: Frame, field: Field, answer: string, lit: boolean): void {
    const width = Math.max(1, frame.width - 4);
    const shown = tail(
      field.typed === "hidden" ? "*".repeat(graphemes(answer).length) : answer,
      width - 1,
    );
    if (!lit) {
      frame.write(2, 0, shown, Style.accent | Style.verbatim);
      return;
    }
    const typing = field.typed && (this.#editing || !field.choices);
    const style =
      Style.accent | Style.bold | Style.verbatim | (typing ? Style.underline : Style.inverse);
    const end = frame.write(typing ? 2 : 1, 0, typing ? padEnd(shown, width) : ` ${shown} `, style);
    if (typing) {
      frame.placeCursor(2 + textWidth(shown), 0);
    } else {
      frame.write(0, 0, "◂", Style.accent);
      frame.write(end, 0, "▸", Style.accent);
    }
  }
}

/** The answers, or undefined if the player backs out. */
export function showForm(
  stack: SceneStack,
  heading: string,
  form: Form,
): Promise<Answers | undefined> {
  return stack.show((close) => new FormScene(form, heading, close));
}
