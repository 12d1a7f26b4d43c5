import { PassThrough } from "node:stream";
import { expect } from "vitest";
import { inputDecoder } from "../../src/node/terminal/keys.ts";
import { terminalShortcuts } from "../../src/node/terminal/shortcuts.ts";
import { Painter } from "../../src/ui/terminal/painter.ts";
import { paletteFor } from "../../src/ui/terminal/theme.ts";
import { appearance, createEmulator, feed } from "./emulator.ts";

/** Cells beyond the window's right and bottom edges, which nothing may touch. */
const margin = 2;

async function emulate({ width, height }, bytes) {
  const emulator = createEmulator(width + margin, height + margin);
  await feed(emulator, bytes);
  return emulator;
}

/** Stands in for the real terminal: the real keys and painter, and an emulator to check them. */
export class FakeTerminal {
  static #opened = (_) => {};

  /** The next one that is opened. */
  static next() {
    return new Promise((resolve) => {
      FakeTerminal.#opened = resolve;
    });
  }

  size = { width: 80, height: 24 };
  shortcuts = terminalShortcuts;
  keyboard = new PassThrough();
  #painted = "";
  #cells;

  constructor({ theme, ascii }) {
    this.ascii = ascii;
    this.palette = paletteFor(theme, "extended");
    this.painter = new Painter(this.palette);
  }

  open(listener) {
    this.listener = listener;
    const read = inputDecoder(listener.input);
    this.keyboard.on("data", (bytes) => read(bytes, bytes.length));
    FakeTerminal.#opened(this);
  }

  paint(cells) {
    this.#cells = cells;
    this.#painted += this.painter.paint(cells);
  }

  invalidate() {
    this.painter.forget();
  }

  suspend() {}

  close() {}

  async resize(size) {
    await this.check();
    this.size = size;
    this.#painted = "";
    this.invalidate();
    this.listener.changed();
  }

  /** All that was painted at this size leaves what one whole paint shows, inside the window. */
  async check() {
    if (this.#painted === "") return;
    const { width, height } = this.size;
    const whole = new Painter(this.palette).paint(this.#cells);
    const [patched, fresh] = await Promise.all(
      [this.#painted, whole].map((bytes) => emulate(this.size, bytes)),
    );
    expect(appearance(patched)).toEqual(appearance(fresh));
    const outside = Array.from({ length: height + margin }, (_, y) =>
      patched.buffer.active.getLine(y).translateToString(true, y < height ? width : 0),
    );
    expect(outside.join("").trim()).toBe("");
  }
}
