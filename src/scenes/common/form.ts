import type { FormLook } from "../../app/dialogs.ts";
import { type Answers, type Field, type Form, fillForm } from "../../contract/form.ts";
import { cycle, itemAt } from "../../engine/lists.ts";
import { graphemes, textWidth } from "../../text/graphemes.ts";
import { wrap } from "../../text/layout.ts";
import { capitalised } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { Style } from "../../ui/terminal/style.ts";
import { drawDialog, type KeyHint } from "../../ui/terminal/widgets.ts";
import type { Scene, SceneStack } from "../stack/scene-stack.ts";
import { drawChrome } from "./chrome.ts";
import { drawFormRow } from "./form-row.ts";
import { drawMoreButton, rowAfterKey, scrolledTop } from "./lists.ts";

const widest = 56;
const noteRows = 3;
const rowsOnPage = 5;
/** The border and padding, the note with a blank row above it, and the button. */
const rowsAroundFields = noteRows + 6;
/** Past any field's own limit, so that the field's check is what names it. */
const longestAnswer = 1024;

class FormScene implements Scene {
  readonly #form: Form;
  readonly #heading: string;
  readonly #close: (answers: Answers | undefined) => void;
  readonly #given: Record<string, string> = {};
  readonly #look: FormLook;
  #row = 0;
  #top = 0;
  /** Whether the answer in focus is being typed. If not, typing replaces it. */
  #editing = false;
  #fault: string | undefined;

  constructor(
    form: Form,
    heading: string,
    look: FormLook,
    close: (answers: Answers | undefined) => void,
  ) {
    this.#form = form;
    this.#heading = heading;
    this.#look = look;
    this.#close = close;
  }

  minimum(): Size {
    return { width: 36, height: rowsAroundFields + 4 };
  }

  draw(frame: Frame): void {
    const { fields, answers } = fillForm(this.#form, this.#given);
    const focused = itemAt(fields, this.#row);
    const { verb = "start" } = this.#look;
    const keys: KeyHint[] = [];
    if (fields.length > 1) keys.push(["↑↓", "move"]);
    if (focused.choices) keys.push(["←→", "change"]);
    if (focused.typed) keys.push(["a-z", "type"]);
    const lastKeys: KeyHint[] = [
      ["Enter", verb],
      ["Esc", "back"],
    ];
    const body = drawChrome(frame, { title: this.#heading, keys, lastKeys });
    const width = Math.min(widest, body.width - 4);
    const rows = Math.min(fields.length, body.height - rowsAroundFields);
    // Rows with a blank between them are easier to read, and to touch.
    const pitch = fields.length * 2 - 1 <= body.height - rowsAroundFields ? 2 : 1;
    const listHeight = (rows - 1) * pitch + 1;
    const room = drawDialog(body, { width, height: listHeight + noteRows + 2 }, this.#form.title);
    const longestLabel = Math.max(...fields.map(({ label }) => textWidth(label)));
    const labelWidth = Math.min(longestLabel + 4, Math.ceil(width * 0.52));
    this.#top = scrolledTop(this.#top, this.#row, fields.length, rows);
    for (const [y, field] of fields.slice(this.#top, this.#top + rows).entries()) {
      const answer = answers[field.key] ?? "";
      const typing = field.typed && (this.#editing || !field.choices);
      drawFormRow(room.region({ x: 0, y: y * pitch, width, height: 1 }), {
        field,
        answer,
        labelWidth,
        state: field !== focused ? "idle" : typing ? "typing" : "selected",
        clicked: (steps) => {
          this.#fault = undefined;
          this.#focus(fields.indexOf(field));
          if (field.choices && steps) this.#pick(field, cycle(field.choices, answer, steps));
        },
      });
    }
    const padded = body.centred({ width, height: room.height + 2 });
    if (this.#top > 0) drawMoreButton(padded, 0, "up");
    if (this.#top + rows < fields.length) drawMoreButton(room, listHeight, "down");
    const note = wrap(this.#fault ?? focused.note ?? "", width).slice(0, noteRows);
    room.writeLines(0, listHeight + 1, note, this.#fault ? Style.bad | Style.bold : Style.muted);
    const button = `[ ${capitalised(verb)} ]`;
    const buttonStart = Math.floor((width - button.length) / 2);
    room.writeButton(buttonStart, room.height - 1, button, "enter", Style.accent | Style.bold);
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
    const row = rowAfterKey(name, this.#row, rows, rowsOnPage);
    if (row !== undefined) this.#focus(row);
    else if (name === "escape") this.#close(undefined);
    else if (name === "enter") this.#submit();
    else if (name === "backspace" && field.typed)
      this.#type(field, graphemes(answer).slice(0, -1).join(""));
    else if ((name === "delete-word" || name === "ctrl+u") && field.typed) this.#type(field, "");
    else if (field.choices) {
      const steps = { left: -1, right: 1, space: 1 }[name];
      const chosen = steps
        ? cycle(field.choices, answer, steps)
        : field.choices.find((choice) => choice.startsWith(name));
      if (chosen !== undefined) this.#pick(field, chosen);
    }
  }

  #pick({ key }: Field, answer: string): void {
    this.#given[key] = answer;
    this.#editing = false;
    this.#look.picked?.(key, answer);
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
}

/** The answers, or undefined if the player backs out. */
export function showForm(
  stack: SceneStack,
  heading: string,
  form: Form,
  look: FormLook = {},
): Promise<Answers | undefined> {
  return stack.show((close) => new FormScene(form, heading, look, close));
}
