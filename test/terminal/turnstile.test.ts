import { expect, test } from "vitest";
import { run, runJson } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

test("all four cells of the table hold, and other input changes nothing", () => {
  const lines = runJson(["turnstile"], ["push", "coin", "c", "kick", "p"]);
  expect(lines.map(({ view }) => view.state).join(" ")).toBe(
    "locked locked unlocked unlocked unlocked locked",
  );
  expect(lines[4]).toMatchObject({ events: [], error: expect.any(String) });
});

test("the plain face prints the event and the state, and with --inspect the transition", () => {
  const { stdout } = run(["turnstile", "--inspect"], { input: ["c"] });
  expect(stdout).toContain(
    "[turnstile] locked --coin--> unlocked\nevent: coin\ncurrent state: unlocked\n",
  );
});

test("full screen lights the current state, and F2 shows the transition that led there", async () => {
  const session = open(["turnstile"]);
  const isLit = (state) => {
    if (!session.text.includes(`[${state}]`)) return false;
    const { x, y } = session.find(`[${state}]`);
    return session.cell(x, y).inverse;
  };
  await session.until("F1 help");
  expect([isLit("locked"), isLit("unlocked")]).toEqual([true, false]);
  await session.press("c", "current state: unlocked");
  await session.until(() => isLit("unlocked") && !isLit("locked"));
  await session.press(keys.f2, "locked → unlocked");
  await session.press(keys.f1, "put in a coin");
});
