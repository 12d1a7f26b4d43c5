import fc from "fast-check";
import { expect, test } from "vitest";
import { Frame } from "../../../../ui/terminal/frame.ts";
import { drawChart, scaleWidth } from "./chart.ts";
import { drawSpeedChart } from "./speed-chart.ts";

function drawn(size, draw) {
  const frame = Frame.blank(size);
  draw(frame);
  return frame.cells.rows();
}

test("speed by second, with a cross under each second that had a slip", () => {
  const seconds = [36, 48, 60, 60, 24].map((speed, index) => ({ speed, errors: index % 2 }));
  expect(drawn({ width: 43, height: 6 }, (frame) => drawSpeedChart(frame, seconds))).toEqual([
    "  60 ┤             ╭──────────────╮",
    "  48 ┤    ╭────────╯              ╰──╮",
    "  36 ┤────╯                          ╰──╮",
    "  24 ┤                                  ╰──",
    "     ╰─────────×─────────────────×─────────",
    "      1 s    wpm by second  × slips     5 s",
  ]);
});

test("the line has no break, whatever its values", () => {
  const speeds = fc.array(fc.nat(3000), { minLength: 1, maxLength: 200 });
  fc.assert(
    fc.property(speeds, fc.integer({ min: 3, max: 12 }), (line, height) => {
      const rows = drawn({ width: 50, height }, (frame) => drawChart(frame, { line })).slice(0, -1);
      const rowWith = (glyphs, x) => rows.findIndex((row) => glyphs.includes(row[x] ?? " "));
      for (let x = scaleWidth; x < 49; x++) {
        expect(rowWith("─╭╰", x)).toBeGreaterThanOrEqual(0);
        expect(rowWith("─╮╯", x + 1)).toBe(rowWith("─╭╰", x));
      }
    }),
  );
});

test("a scale of percentages stops at 100", () => {
  const chart = { line: [100, 100], ceiling: 100 };
  const [top] = drawn({ width: 12, height: 6 }, (frame) => drawChart(frame, chart));
  expect(top).toBe(" 100 ┤──────");
});
