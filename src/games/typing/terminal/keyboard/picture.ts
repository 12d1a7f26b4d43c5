// The on-screen keyboard. Every meaning has a shape as well as a colour.

import { itemAt } from "../../../../engine/lists.ts";
import { textWidth } from "../../../../text/graphemes.ts";
import type { Frame } from "../../../../ui/terminal/frame.ts";
import { on, Style } from "../../../../ui/terminal/style.ts";
import { type Finger, fingerOf, handOf, shiftHandFor } from "../../keyboard/fingers.ts";
import {
  characterOf,
  type Key,
  type Layout,
  type Press,
  rows,
  spaceBar,
} from "../../keyboard/layout.ts";
import type { Special } from "../../keyboard/next-keys.ts";
import { boxedLines, type Scale, sizeAt, smallestPitch } from "./scale.ts";

/** What is lit, and what is marked as hit by mistake. */
export interface Lights {
  readonly next: readonly (Press | Special)[];
  readonly mistake?: Press | undefined;
}

interface Cap {
  readonly x: number;
  readonly row: number;
  readonly width: number;
  readonly label: string;
  readonly style: Style;
  /** Whether another finger's keys begin at its left. */
  readonly divided?: boolean;
  /** Whether an index finger finds it by touch. */
  readonly bump?: boolean;
}

/** In keys: where column 0 of each row begins. */
const stagger = [1, 1.5, 1.75, 2.25];
const bumpColumns = [3, 6];
const mistakeStyle = Style.bad | Style.bold;

/** Each finger's keys, the keys that are not in use, and a lit key. */
type Looks = Record<Finger | "idle" | "lit", Style>;

const outlined: Looks = {
  little: Style.magenta | Style.bold,
  ring: Style.cyan | Style.bold,
  middle: Style.yellow | Style.bold,
  index: Style.blue | Style.bold,
  idle: Style.muted,
  lit: Style.good | Style.inverse | Style.bold,
};

/** Where there is no room for outlines, a key is a tile of colour. An underline is a grey tile's edge. */
const tiled: Looks = {
  little: Style.white | on(Style.purple) | Style.bold,
  ring: Style.white | on(Style.darkGreen) | Style.bold,
  middle: Style.white | on(Style.brown) | Style.bold,
  index: Style.white | on(Style.navy) | Style.bold,
  idle: Style.black | on(Style.grey) | Style.underline,
  lit: Style.black | on(Style.gold),
};

function centred(label: string, width: number): string {
  const spare = Math.max(0, width - textWidth(label));
  return " ".repeat(spare >> 1) + label + " ".repeat(spare - (spare >> 1));
}

/** A layout drawn at one scale. */
export class KeyboardPicture {
  readonly #scale: Scale;
  readonly #looks: Looks;
  readonly #caps = new Map<Key | Special, Cap>();

  /** Keys with none of the `taught` characters are dimmed. */
  constructor(layout: Layout, scale: Scale, coloured: boolean, taught?: string) {
    this.#scale = scale;
    const hasTiles = coloured && scale.lines < boxedLines && scale.pitch > smallestPitch;
    this.#looks = hasTiles ? tiled : outlined;
    for (const key of layout.keys) this.#addKey(key, taught);
    const { pitch } = scale;
    const placesIn = (row: number) =>
      layout.keys.filter((key) => key.row === row).map((key) => this.#xOf(key));
    const endOf = (row: number) =>
      Math.max(...placesIn(row), this.#xOf({ row, column: 9 })) + pitch;
    const right = sizeAt(scale).width;
    const bottomStart = Math.min(...placesIn(rows.bottom));
    this.#addWide("Backspace", rows.digits, endOf(rows.digits), right, ["Back", "Bk"]);
    this.#addWide("Enter", rows.home, endOf(rows.home), right, ["Enter", "En"]);
    this.#addWide("left Shift", rows.bottom, 0, bottomStart, ["Shift", "Sh"]);
    this.#addWide("right Shift", rows.bottom, endOf(rows.bottom), right, ["Shift", "Sh"]);
    this.#addWide(spaceBar, rows.space, 4 * pitch, 10 * pitch, ["Space"]);
    if (layout.keys.some(({ altGr }) => altGr !== undefined)) {
      this.#addWide("AltGr", rows.space, 10 * pitch, 13 * pitch, ["AltGr"]);
    }
  }

  /** The keyboard with nothing lit, which is the same for a whole round. */
  drawKeys(frame: Frame): void {
    for (const cap of this.#caps.values()) this.#drawCap(frame, cap, cap.label, cap.style);
  }

  drawLights(frame: Frame, { next, mistake }: Lights): void {
    const light = (which: Key | Special, marks: string, style: Style, label?: string) => {
      const cap = this.#caps.get(which);
      if (cap) this.#drawCap(frame, cap, label?.trim() || cap.label, style, marks);
    };
    const { lit } = this.#looks;
    if (mistake) light(mistake.key, "××", mistakeStyle, characterOf(mistake));
    for (const each of next) {
      if (typeof each === "string") {
        light(each, "[]", lit);
        continue;
      }
      light(each.key, "[]", lit, characterOf(each));
      if (each.held?.includes("Shift")) light(`${shiftHandFor(each.key)} Shift`, "[]", lit);
      if (each.held?.includes("AltGr")) light("AltGr", "[]", lit);
    }
  }

  #xOf({ row, column }: Pick<Key, "row" | "column">): number {
    return Math.round((itemAt(stagger, row) + column) * this.#scale.pitch);
  }

  #addKey(key: Key, taught: string | undefined): void {
    const { pitch } = this.#scale;
    const { row, column, plain, shifted, altGr } = key;
    const known = [plain, shifted, altGr].some((one) => one && (taught?.includes(one) ?? true));
    const neighbour = { ...key, column: column - 1 };
    this.#caps.set(key, {
      x: this.#xOf(key),
      row,
      width: pitch,
      label: plain,
      style: this.#looks[known ? fingerOf(key) : "idle"] | Style.verbatim,
      bump: row === rows.home && bumpColumns.includes(column),
      divided: fingerOf(neighbour) !== fingerOf(key) || handOf(neighbour) !== handOf(key),
    });
  }

  /** `labels` are the longest first. */
  #addWide(which: Key | Special, row: number, x: number, end: number, labels: string[]): void {
    const label = labels.find((each) => each.length + 3 <= end - x) ?? labels.at(-1) ?? "";
    this.#caps.set(which, { x, row, width: end - x, label, style: this.#looks.idle });
  }

  /** `marks` are the two characters that stand on either side of a lit key's label. */
  #drawCap(frame: Frame, cap: Cap, label: string, style: Style, marks?: string): void {
    const { lines } = this.#scale;
    const boxed = lines === boxedLines;
    const y = cap.row * lines + (boxed ? 1 : 0);
    const inside = cap.width - (boxed ? 2 : 1);
    const isTile = this.#looks === tiled;
    if (boxed) this.#drawBox(frame, cap, style);
    else if (isTile) frame.write(cap.x + 1, y, " ".repeat(inside), style);
    else if (cap.divided) frame.write(cap.x, y, "│", Style.muted);
    if (marks) {
      // In the narrowest keys the marks cover the line between two fingers.
      const room = Math.max(inside, 3);
      const x = cap.x + (room > inside ? 0 : 1);
      frame.write(x, y, centred(marks[0] + label + marks[1], room), style);
      // The label is the user's own, even where the marks are redrawn in ASCII.
      const own = style | (cap.style & Style.verbatim);
      frame.write(x + ((room - textWidth(label)) >> 1), y, label, own);
      return;
    }
    if (cap.row === rows.space && !boxed && !isTile)
      frame.write(cap.x + 1, y, "─".repeat(inside), style);
    const bump = cap.bump ? Style.underline : 0;
    const padded = cap.row === rows.space && !isTile ? ` ${label} ` : label;
    frame.write(cap.x + 1 + ((inside - textWidth(padded)) >> 1), y, padded, style | bump);
  }

  /** A heavy edge begins each finger's keys. */
  #drawBox(frame: Frame, { x, row, width, divided }: Cap, style: Style): void {
    const edge = style & ~(Style.inverse | Style.verbatim | Style.bold);
    const y = row * boxedLines;
    const rule = "─".repeat(Math.max(0, width - 2));
    const [top, bottom] = frame.ascii ? [`.${rule}.`, `'${rule}'`] : [`╭${rule}╮`, `╰${rule}╯`];
    frame.write(x, y, top, edge);
    frame.write(x, y + 1, divided ? (frame.ascii ? "#" : "┃") : "│", edge);
    frame.write(x + width - 1, y + 1, "│", edge);
    frame.write(x, y + 2, bottom, edge);
  }
}
