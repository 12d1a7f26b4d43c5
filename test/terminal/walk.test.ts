import { expect, test } from "vitest";
import { run, runJson } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

test("the walker starts at (1,1) and takes every spelling of a direction", () => {
  const places = runJson(["walk"], ["l", "d", "right", "j", "s", "h", "a", "k", "W"]).map(
    ({ view }) => `${view.x},${view.y}`,
  );
  expect(places.join(" ")).toBe("1,1 2,1 3,1 4,1 4,2 4,3 3,3 2,3 2,2 2,1");
});

test("it stays within x 1 to 39 and y 1 to 19", () => {
  const lines = runJson(["walk"], ["h", "k", ...Array(45).fill("l"), ...Array(45).fill("j")]);
  expect(lines[2].view).toMatchObject({ x: 1, y: 1 });
  expect(lines.at(-1)).toMatchObject({ view: { x: 39, y: 19 }, result: null });
});

test("the plain face names an unexpected key and ends quietly with its input", () => {
  const { status, stdout } = run(["walk"], { input: ["x", "j"] });
  expect(stdout).toMatch(/unexpected key\n.*\ny: 2 {2}x: 1/);
  expect(status).toBe(0);
});

test("full screen shows the walker, its trail, its place and the last key with its meaning", async () => {
  const session = open(["walk"], { rows: 23 });
  await session.until("y: 1");
  const start = session.find("│oo");
  await session.press("j", "j: down");
  await session.press(keys.right, "y: 2   x: 2");
  await session.until(() => session.cell(start.x + 3, start.y + 1).text === "o");
  expect(session.cell(start.x + 1, start.y).text).toBe("▓");
  await session.press("в", "в: right");
  await session.press("x", "unexpected key");
});
