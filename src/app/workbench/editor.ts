import type { Command, Controller } from "../../contract/controller.ts";
import type { Sketch } from "../../machines/drawing/sketch.ts";
import type { Point } from "../../machines/table.ts";
import { listed } from "../../text/phrases.ts";
import { alphabetOf, type Draft, type Ends, type State, sketchOfDraft } from "./draft.ts";
import { type Edit, edited } from "./edits.ts";
import { type Axis, type Grid, gridOf } from "./grid.ts";
import { attempt } from "./outcome.ts";
import { type Remark, remarksOn } from "./remarks.ts";
import { arrowField, typedArrow, withSymbolToggled } from "./typed.ts";

export type EditorIntent =
  | Edit
  | { readonly type: "undo" | "redo" }
  /** Another machine takes this one's place, as an edit that can be undone. */
  | { readonly type: "replace"; readonly draft: Draft }
  /** A small move. Those that follow one another are undone together. */
  | { readonly type: "nudge"; readonly ids: readonly number[]; readonly by: Point }
  | { readonly type: "select"; readonly ids: readonly number[] }
  /** Ends the arrow that was begun, or else selects a state: alone, or in and out of several. */
  | { readonly type: "pick"; readonly id: number; readonly several?: boolean }
  | { readonly type: "begin-arrow"; readonly from: number }
  /** Opens an arrow's label, whether or not the arrow is there yet. A place is a new state's. */
  | { readonly type: "open-label"; readonly from: number; readonly to: number | Point }
  | { readonly type: "type-label"; readonly text: string }
  | { readonly type: "toggle-symbol"; readonly event: string | undefined }
  | { readonly type: "keep-label" }
  | { readonly type: "cancel" }
  | { readonly type: "page"; readonly axis: Axis; readonly page: number };

export interface OpenLabel extends Ends {
  readonly text: string;
  readonly isNew: boolean;
  /** `q0 to q1`. */
  readonly title: string;
  /** Symbols that one tap puts in or takes out. Undefined is ε. */
  readonly offers: readonly { readonly event: string | undefined; readonly isIn: boolean }[];
}

export interface EditorModel {
  readonly draft: Draft;
  /** Undefined if the machine is too large to draw. It includes an arrow that awaits its label. */
  readonly sketch: Sketch | undefined;
  readonly grid: Grid;
  readonly remarks: readonly Remark[];
  readonly unreachable: readonly number[];
  readonly selected: readonly State[];
  /** The state at which an arrow has been begun. */
  readonly begun: State | undefined;
  readonly label: OpenLabel | undefined;
  /** Why the last edit would not do. */
  readonly refusal: string | undefined;
  /** What the last intent did, where the focus would not tell a screen reader. */
  readonly news: string | undefined;
}

const mostUndone = 200;
const mostOffered = 6;

/** Edits one machine, and reports each change. */
export class Editor implements Controller<EditorModel, EditorIntent> {
  readonly #report: (draft: Draft) => void;
  readonly #past: Draft[] = [];
  #future: Draft[] = [];
  #draft: Draft;
  #selected: ReadonlySet<number> = new Set();
  #begun: number | undefined;
  #label: (Ends & { readonly text: string }) | undefined;
  #refusal: string | undefined;
  #news: string | undefined;
  #lastType: EditorIntent["type"] | undefined;
  #pages = { rows: 0, columns: 0 };
  /** Whether the table has been asked for a column of ε, which has no arrow yet. */
  #withEpsilon = false;
  #derived: ReturnType<typeof derivedFrom>;
  #grid: Grid;

  constructor(draft: Draft, report: (draft: Draft) => void) {
    this.#draft = draft;
    this.#report = report;
    this.#derived = derivedFrom(draft);
    this.#grid = gridOf(draft, this.#pages, false);
  }

  model(): EditorModel {
    const { states } = this.#draft;
    const { remarks, unreachable, sketch } = this.#derived;
    const label = this.#openLabel();
    const awaited = label?.isNew && { from: label.from, to: label.to, lines: ["?"] };
    return {
      draft: this.#draft,
      sketch: sketch && awaited ? { ...sketch, links: [...sketch.links, awaited] } : sketch,
      grid: this.#grid,
      remarks,
      unreachable,
      selected: states.filter(({ id }) => this.#selected.has(id)),
      begun: states.find(({ id }) => id === this.#begun),
      label,
      refusal: this.#refusal,
      news: this.#news,
    };
  }

  commands(): Command<EditorIntent>[] {
    const canTidy = this.#derived.sketch !== undefined && this.#draft.states.length > 1;
    const commands: (Command<EditorIntent> | false)[] = [
      { label: "Add state", intent: { type: "add" }, primary: true },
      this.#past.length > 0 && { label: "Undo", intent: { type: "undo" } },
      this.#future.length > 0 && { label: "Redo", intent: { type: "redo" } },
      canTidy && { label: "Tidy", intent: { type: "tidy" } },
    ];
    return commands.filter((command) => command !== false);
  }

  send(intent: EditorIntent): void {
    this.#news = undefined;
    this.#refusal = attempt(() => this.#follow(intent)).fault;
    this.#lastType = intent.type;
  }

  #follow(intent: EditorIntent): void {
    const label = this.#label;
    switch (intent.type) {
      case "type-label":
        this.#label = label && { ...label, text: intent.text };
        return;
      case "toggle-symbol":
        this.#label = label && {
          ...label,
          text: withSymbolToggled(label.text, intent.event, this.#derived.alphabet),
        };
        return;
      case "cancel":
        if (!label && this.#begun === undefined) this.#selected = new Set();
        this.#label = this.#begun = undefined;
        return;
    }
    // Whatever else is done, what has been typed on an arrow is kept first.
    if (label && label.text !== this.#textOf(label)) this.#edit({ ...label, type: "arrow" });
    this.#label = undefined;
    const begun = this.#begun;
    this.#begun = undefined;
    if (intent.type === "pick" && begun !== undefined) this.#open(begun, intent.id);
    else this.#act(intent);
  }

  #act(intent: Exclude<EditorIntent, { type: "type-label" | "toggle-symbol" | "cancel" }>): void {
    switch (intent.type) {
      case "keep-label":
        break;
      case "undo":
        this.#travel(this.#past, this.#future, "Undone.");
        break;
      case "redo":
        this.#travel(this.#future, this.#past, "Redone.");
        break;
      case "replace":
        this.#keep(intent.draft);
        break;
      case "nudge": {
        const moved = edited(this.#draft, { ...intent, type: "move" });
        if (this.#lastType === "nudge") this.#show(moved);
        else this.#keep(moved);
        break;
      }
      case "select":
        this.#selected = new Set(intent.ids);
        break;
      case "pick": {
        const selected = new Set(intent.several ? this.#selected : []);
        this.#selected = selected.delete(intent.id) ? selected : selected.add(intent.id);
        break;
      }
      case "begin-arrow":
        this.#begun = intent.from;
        this.#news = "Choose the state that the arrow leads to.";
        break;
      case "open-label":
        this.#open(intent.from, intent.to);
        break;
      case "page":
        this.#pages = { ...this.#pages, [intent.axis]: intent.page };
        this.#grid = gridOf(this.#draft, this.#pages, this.#withEpsilon);
        break;
      default:
        this.#edit(intent);
    }
  }

  #edit(edit: Edit): void {
    const before = this.#draft;
    const after = edited(before, edit);
    if (edit.type === "add-symbols") {
      this.#withEpsilon ||= typedArrow(edit.text, []).some(({ event }) => event === undefined);
    } else if (edit.type === "remove-symbol" || edit.type === "cell") {
      if (edit.event === undefined) this.#withEpsilon = edit.type === "cell";
    }
    const added = after.states.slice(before.states.length).map(({ name }) => name);
    if (edit.type === "add") this.#pages = { ...this.#pages, rows: Infinity };
    if (added.length > 0) this.#news = `Added ${listed(added, "and")}.`;
    if (edit.type === "remove") this.#news = "Deleted.";
    this.#keep(after);
  }

  #open(from: number, target: number | Point): void {
    if (typeof target !== "number") this.#edit({ type: "add", place: target });
    const to = typeof target === "number" ? target : (this.#draft.states.at(-1)?.id ?? from);
    this.#label = { from, to, text: this.#textOf({ from, to }) };
    this.#selected = new Set();
  }

  #textOf(ends: Ends): string {
    const { transitions } = this.#draft;
    return arrowField(transitions.filter(({ from, to }) => from === ends.from && to === ends.to));
  }

  #openLabel(): OpenLabel | undefined {
    const label = this.#label;
    if (!label) return undefined;
    const { alphabet } = this.#derived;
    const nameOf = (wanted: number) => this.#draft.states.find(({ id }) => id === wanted)?.name;
    const typed = attempt(() => typedArrow(label.text, alphabet)).value ?? [];
    const offers = [...alphabet.slice(0, mostOffered), undefined].map((event) => ({
      event,
      isIn: typed.some((reading) => reading.event === event),
    }));
    const title = `${nameOf(label.from)} to ${nameOf(label.to)}`;
    return { ...label, title, offers, isNew: this.#textOf(label) === "" };
  }

  #keep(draft: Draft): void {
    this.#past.push(this.#draft);
    if (this.#past.length > mostUndone) this.#past.shift();
    this.#future = [];
    this.#show(draft);
  }

  #travel(from: Draft[], to: Draft[], news: string): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.#draft);
    this.#news = news;
    this.#show(draft);
  }

  #show(draft: Draft): void {
    this.#draft = draft;
    // An id may be used again once its state has gone.
    this.#selected = new Set(
      draft.states.map(({ id }) => id).filter((id) => this.#selected.has(id)),
    );
    this.#derived = derivedFrom(draft);
    this.#grid = gridOf(draft, this.#pages, this.#withEpsilon);
    this.#report(draft);
  }
}

function derivedFrom(draft: Draft) {
  return { ...remarksOn(draft), sketch: sketchOfDraft(draft), alphabet: alphabetOf(draft) };
}
