import { expect, test } from "vitest";
import { Frame } from "./frame.ts";
import { Style } from "./style.ts";

test("what falls outside a region is clipped, a wide character whole", () => {
  const frame = Frame.blank({ width: 8, height: 2 });
  const region = frame.region({ x: 2, y: 0, width: 3, height: 1 });
  region.write(-1, 0, "abc日");
  region.write(0, 1, "below");
  expect(frame.cells.rows()).toEqual(["  bc", ""]);
});

test("covering half of a wide character blanks the other half", () => {
  const frame = Frame.blank({ width: 6, height: 1 });
  frame.write(0, 0, "日本語");
  frame.write(1, 0, "ab");
  expect(frame.cells.rows()).toEqual([" ab 語"]);
});

test("sequences in a text are never drawn", () => {
  const frame = Frame.blank({ width: 8, height: 1 });
  frame.write(0, 0, "a\x1b[2J\x07b");
  expect(frame.cells.rows()).toEqual(["ab"]);
});

test("ASCII redraws our art and leaves the user's text alone", () => {
  const frame = Frame.blank({ width: 8, height: 1 }, true);
  frame.write(frame.write(0, 0, "╭─é"), 0, "─", Style.verbatim);
  expect(frame.cells.rows()).toEqual(["+-é─"]);
});
