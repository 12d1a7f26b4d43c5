import fc from "fast-check";
import { expect, test } from "vitest";
import { appearance, createEmulator, feed } from "../../../test/support/emulator.ts";
import { themeNames } from "../../contract/common-flags.ts";
import { Frame } from "./frame.ts";
import { Painter } from "./painter.ts";
import { Style } from "./style.ts";
import { paletteFor } from "./theme.ts";

const size = { width: 12, height: 3 };
const strokes = fc.record({
  x: fc.integer({ min: -2, max: size.width }),
  y: fc.nat(size.height - 1),
  text: fc.string({ unit: fc.constantFrom(..."ab  ─日😀ж", "e\u0301"), maxLength: 8 }),
  style: fc.constantFrom(Style.plain, Style.good, Style.bad | Style.underline, Style.inverse),
});

function cellsOf(drawing) {
  const frame = Frame.blank(size);
  for (const { x, y, text, style } of drawing) frame.write(x, y, text, style);
  return frame.cells;
}

async function shownAfter(theme, frames) {
  const painter = new Painter(paletteFor(theme, "extended"));
  const emulator = createEmulator(size.width, size.height);
  await feed(emulator, `\x1b[?7l${frames.map((cells) => painter.paint(cells)).join("")}`);
  return emulator;
}

test("painted differences leave what a whole paint shows, and that is the frame", async () => {
  const drawings = fc.array(fc.array(strokes, { maxLength: 6 }), { minLength: 2, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...themeNames), drawings, async (theme, all) => {
      const frames = all.map(cellsOf);
      const patched = await shownAfter(theme, frames);
      expect(appearance(patched)).toEqual(appearance(await shownAfter(theme, frames.slice(-1))));
      const rows = [0, 1, 2].map((y) => patched.buffer.active.getLine(y).translateToString());
      expect(rows.map((row) => row.trimEnd())).toEqual(frames.at(-1).rows());
    }),
    { numRuns: 300 },
  );
});

test("only the cells that changed are written", () => {
  const painter = new Painter(paletteFor("default", "extended"));
  const frameOf = (text) => cellsOf([{ x: 0, y: 1, text, style: Style.plain }]);
  painter.paint(frameOf("one two"));
  expect(painter.paint(frameOf("one two"))).toBe("");
  expect(painter.paint(frameOf("one too"))).toBe("\x1b[2;6Ho");
});
