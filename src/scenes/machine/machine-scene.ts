import { Stepper } from "../../app/stepper.ts";
import { faultOf } from "../../engine/input-error.ts";
import type { Table } from "../../machines/table.ts";
import { truncate } from "../../text/layout.ts";
import { count } from "../../text/phrases.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Help } from "../../ui/terminal/game-view.ts";
import type { Input, Key } from "../../ui/terminal/input.ts";
import { span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { drawChrome } from "../common/chrome.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { Page } from "./page.ts";
import { pastedLine, StringField } from "./string-field.ts";

const help: Help = {
  about: [
    "A state machine is in one state, and each event moves it along an arrow. A nondeterministic machine may be in several at once. Those states are lit and in brackets, and the step last taken is bright. A final state has a double border, or a * after its name.",
    "The tape at the top holds the events that have been read, with any output under each. Type or paste a whole string to read it step by step, and to see at its end whether it is accepted.",
    "The events are listed at the bottom, each after its key. A dim one has no arrow from the current state.",
  ],
  keys: [
    ["/", "type a whole string (Ctrl+E too)"],
    ["Space →", "read the string's next symbol"],
    ["←→ Enter", "without a string: choose an event and fire it"],
    ["Backspace", "take a step back"],
    ["Ctrl+R", "go back to the start"],
    ["Tab", "switch between the diagram and the table"],
    [";", "show the machine as a switch in C (Ctrl+K too)"],
    ["↑↓", "scroll (PgUp, PgDn, Home and End too)"],
    ["Esc", "leave"],
  ],
};

class MachineScene implements Scene {
  readonly #ui: UiContext;
  readonly #close: () => void;
  readonly #stepper: Stepper;
  readonly #page: Page;
  #field: StringField | undefined;

  constructor(ui: UiContext, stepper: Stepper, close: () => void) {
    this.#ui = ui;
    this.#close = close;
    this.#stepper = stepper;
    this.#page = new Page(stepper);
  }

  minimum(): Size {
    return { width: 40, height: 14 };
  }

  draw(frame: Frame): void {
    const body = frame.region({ x: 0, y: 1, width: frame.width, height: frame.height - 2 });
    const tape = this.#page.draw(body);
    this.#field?.draw(tape);
    const { table, steps } = this.#stepper;
    const { stack, notices, hasMenu } = this.#ui;
    const { remark } = this.#page.shown;
    const leaving: KeyHint = ["Esc", hasMenu ? "back" : "quit"];
    drawChrome(frame, {
      title: truncate(table.name, Math.max(12, frame.width - (remark ? 56 : 32))),
      subtitle: count(table.rows.length, "state") + (remark ? `; ${remark}` : ""),
      status: span(count(steps.length, "step"), Style.muted),
      keys: this.#field ? [["Enter", "put it on the tape"]] : this.#keys(),
      lastKeys: this.#field ? [["Esc", "cancel"]] : [...stack.hintFor("help"), leaving],
      notice: notices.current(),
    });
  }

  input(input: Input): void {
    if (this.#field) this.#type(this.#field, input);
    else if (input.kind === "paste")
      this.#stepper.send({ type: "load", line: pastedLine(input.text) });
    else if (input.kind === "key" && !this.#page.picture.press(input.name)) this.#press(input);
  }

  wakeAt(): number | undefined {
    return this.#ui.notices.until;
  }

  #type(field: StringField, input: Input): void {
    const name = input.kind === "key" ? input.name : undefined;
    if (name === "enter") this.#stepper.send({ type: "load", line: field.text });
    if (name === "enter" || name === "escape") this.#field = undefined;
    else field.input(input);
  }

  #press({ name, text, action }: Key): void {
    const [stepper, page, { stack }] = [this.#stepper, this.#page, this.#ui];
    const [event] = (text === undefined ? [] : [text, text.toLowerCase()])
      .map((key) => stepper.keys.indexOf(key))
      .filter((number) => number >= 0);
    if (event !== undefined) stepper.send({ type: "fire", event });
    else if (name === "enter" || name === "space") stepper.send({ type: "confirm" });
    else if (name === "left") stepper.send({ type: "sideways", by: -1 });
    else if (name === "right") stepper.send({ type: "sideways", by: 1 });
    else if (name === "backspace") stepper.send({ type: "back" });
    else if (name === "ctrl+r" || action === "new") stepper.send({ type: "restart" });
    else if (name === "/" || name === "ctrl+e") this.#field = new StringField();
    else if (name === ";" || name === "ctrl+k") stack.follow(() => this.#toggleCode());
    else if (name === "tab") page.asked = page.shown.view === "table" ? "diagram" : "table";
    else if (action === "help") stack.follow(() => this.#showHelp());
    else if (name === "escape") this.#close();
  }

  async #showHelp(): Promise<void> {
    await (await import("../common/help.ts")).showHelp(this.#ui.stack, "machine", help);
  }

  async #toggleCode(): Promise<void> {
    const { planOf } = await import("../../machines/code/plan.ts");
    const { nextStateInC } = await import("../../machines/code/c.ts");
    const page = this.#page;
    const fault = faultOf(() => {
      page.code = page.code ? undefined : nextStateInC(planOf(this.#stepper.table), "  ");
    });
    if (fault) this.#ui.notices.add(fault);
  }

  #keys(): KeyHint[] {
    const { hasString, keys } = this.#stepper;
    const { shown, code, picture } = this.#page;
    // An event may have taken the usual key.
    const free = (key: string, other: string) => (keys.includes(key) ? other : key);
    const hints: (KeyHint | false)[] = [
      hasString && ["Space", "step"],
      [free("/", "Ctrl+E"), "string"],
      keys.includes(undefined) && !hasString && ["←→ Enter", "event"],
      picture.scrolls && ["↑↓", "scroll"],
      [free(";", "Ctrl+K"), code ? "hide C" : "C code"],
      shown.hasDiagram && ["Tab", shown.view === "table" ? "diagram" : "table"],
      ["Bksp", "undo"],
      ["Ctrl+R", "restart"],
    ];
    return hints.filter((hint) => hint !== false);
  }
}

/** Steps through a machine until Esc, with a string on its tape if one is given. */
export function stepThrough(ui: UiContext, table: Table, input?: string): Promise<void> {
  const stepper = new Stepper(table);
  if (input !== undefined) stepper.send({ type: "load", line: input });
  return ui.stack.show<void>((close) => new MachineScene(ui, stepper, close));
}
