import type { Files } from "../../contract/files.ts";
import type { FileWanted } from "../../contract/form.ts";
import { graphemes, textWidth } from "../../text/graphemes.ts";
import { padEnd, padStart, truncate, wrap } from "../../text/layout.ts";
import { printable } from "../../text/printable.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { span } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import { drawDialog, type KeyHint } from "../../ui/terminal/widgets.ts";
import { drawFooter } from "../common/footer.ts";
import { rowAfterKey, scrolledTop, selectedStyle } from "../common/lists.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { Browser, pastedPath, type Row } from "./browser.ts";

const largest: Size = { width: 70, height: 24 };
/** The border and padding of a dialog, and the header and footer outside it. */
const surround: Size = { width: 6, height: 6 };
/** The folder, what is typed, and a rule. */
const topRows = 3;
const noteWidth = 8;
const longestTyped = 4096;

const keys: KeyHint[] = [
  ["↑↓", "move"],
  ["Enter", "open"],
  ["←", "folder above"],
];

/** The picker opens where it was last closed. */
const lastFolders = new WeakMap<UiContext["stack"], string>();

function sizeText(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 999_500 ? `${Math.round(bytes / 1000)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** The end of a path matters more than its beginning. */
function tailOf(text: string, width: number): string {
  const whole = printable(text);
  if (textWidth(whole) <= width) return whole;
  const kept = graphemes(whole).slice(-width);
  while (kept.length > 0 && textWidth(kept.join("")) > width - 3) kept.shift();
  return `...${kept.join("")}`;
}

function labelOf({ kind, name }: Row): string {
  if (kind === "here") return "Use this whole folder";
  return printable(name) + (kind === "folder" ? "/" : "");
}

export class FilePicker implements Scene {
  readonly overlay = true;
  readonly browser: Browser;
  readonly #files: Files;
  readonly #title: string;
  readonly #close: (path: string | undefined) => void;
  #top = 0;
  #visible = 1;

  constructor(
    files: Files,
    wanted: FileWanted,
    folder: string,
    close: (path: string | undefined) => void,
  ) {
    this.#files = files;
    this.#title = wanted.title;
    this.#close = close;
    this.browser = new Browser(files, wanted, folder);
  }

  minimum(): Size {
    return { width: 30, height: surround.height + topRows + 2 };
  }

  draw(frame: Frame): void {
    const { folder, typed, rows, selected } = this.browser;
    const width = Math.min(largest.width, frame.width - surround.width);
    const height = Math.min(largest.height, frame.height - surround.height);
    const inside = drawDialog(frame, { width, height }, truncate(this.#title, width));
    inside.write(0, 0, tailOf(folder, width), Style.bold);
    const end = inside.write(0, 1, [span("> ", Style.accent), tailOf(typed, width - 3)]);
    if (typed === "")
      inside.write(end, 1, truncate("Type part of a name, or a path", width - end), Style.muted);
    inside.placeCursor(end, 1);
    inside.write(0, 2, "─".repeat(width), Style.muted);
    this.#visible = height - topRows;
    if (rows.length > this.#visible)
      inside.writeRight(2, ` ${selected + 1} of ${rows.length}`, Style.muted);
    this.#drawRows(inside.region({ x: 0, y: topRows, width, height: this.#visible }));
    frame.region({ x: 0, y: frame.height - 1, width: frame.width, height: 1 }).clear();
    drawFooter(frame, keys, [["Esc", "back"]]);
  }

  input(input: Input): void {
    const { browser } = this;
    if (input.kind === "paste") this.#append(pastedPath(input.text));
    if (input.kind !== "key") return;
    const { name, text } = input;
    const row = browser.rows[browser.selected];
    if (text !== undefined) this.#append(text);
    else if (name === "escape") this.#close(undefined);
    else if (name === "enter") this.#open(row);
    else if (name === "left" || (name === "backspace" && browser.typed === "")) browser.up();
    else if (name === "backspace") browser.type(graphemes(browser.typed).slice(0, -1).join(""));
    else if (name === "delete-word") browser.type(browser.typed.replace(/[^\\/]*[\\/]?$/, ""));
    else if (name === "right" || name === "tab") this.#complete(row);
    else if (row) {
      browser.selected =
        rowAfterKey(name, browser.selected, browser.rows.length, this.#visible) ?? browser.selected;
    }
  }

  #append(text: string): void {
    this.browser.type((this.browser.typed + text).slice(0, longestTyped));
  }

  #open(row: Row | undefined): void {
    if (row?.kind === "folder") this.browser.enter(row.path);
    else if (row) this.#close(row.path);
  }

  #complete(row: Row | undefined): void {
    if (row?.kind === "folder") this.browser.enter(row.path);
    else if (row?.kind === "file")
      this.browser.type(this.browser.typed.replace(/[^\\/]*$/, () => row.name));
  }

  #drawRows(list: Frame): void {
    const { rows, selected, problem, typed } = this.browser;
    this.#top = scrolledTop(this.#top, selected, rows.length, list.height);
    for (const [y, row] of rows.slice(this.#top, this.#top + list.height).entries()) {
      const size = row.kind === "file" ? this.#files.facts(row.path)?.size : undefined;
      const labelWidth = list.width - noteWidth - 4;
      const label = padEnd(truncate(labelOf(row), labelWidth), labelWidth + 1);
      const note = `${padStart(size === undefined ? "" : sizeText(size), noteWidth)} `;
      const style = { file: Style.plain, folder: Style.accent, here: Style.muted }[row.kind];
      if (this.#top + y === selected) list.write(0, y, `▸ ${label}${note}`, selectedStyle);
      else list.write(2, y, [span(label, style), span(note, Style.muted)]);
      list.onClick({ x: 0, y, width: list.width, height: 1 }, () => this.#open(row));
    }
    if (rows.some(({ name }) => name !== "." && name !== "..")) return;
    const why =
      problem ??
      (/[^\\/]$/.test(typed) ? "No name here is like that." : "There is nothing here to open.");
    list.writeLines(
      2,
      rows.length,
      wrap(printable(why), list.width - 2),
      problem ? Style.warning : Style.muted,
    );
  }
}

/** The path of a file that the player picks, or undefined if they back out. */
export async function pickFile(ui: UiContext, wanted: FileWanted): Promise<string | undefined> {
  const { stack, context } = ui;
  const files = context.platform.files();
  return stack.show((close) => {
    const picker = new FilePicker(files, wanted, lastFolders.get(stack) ?? ".", (path) => {
      lastFolders.set(stack, picker.browser.folder);
      close(path);
    });
    return picker;
  });
}
