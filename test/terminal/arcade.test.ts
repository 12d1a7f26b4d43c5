import { expect, test } from "vitest";
import { run } from "../support/run.ts";
import { open } from "../support/terminal.ts";

test("coinop daily tells of today's games, in lines and as JSON", () => {
  const { home } = run(["hangman", "--daily"], { input: [..."abcdefghijklmnopqrstuvwxyz"] });
  const { streak, results, share } = JSON.parse(run(["daily", "--json"], { home }).stdout);
  expect([streak, results.filter(({ done }) => done).map(({ game }) => game)]).toEqual([
    1,
    ["hangman"],
  ]);
  const { stdout } = run(["daily"], { home });
  expect(stdout).toContain("Mo  Tu  We");
  expect(stdout).toContain(`To share:\n${share.join("\n")}\n`);
});

test.each(["--plain", "--spoken"])(
  "in a terminal, coinop %s opens a numbered menu",
  async (flag) => {
    const session = open([flag], { rows: 60 });
    await session.until("Menu (a number");
    await session.press("7\rquit\r", (shown) => shown.text.split("Menu (a number").length === 3);
    session.send("quit\r");
    expect(await session.exited()).toBe(0);
    expect(session.output).not.toContain("\x1b");
  },
);

test("the setting spoken tells a game as the flag does", () => {
  const args = ["hangman", "--word", "ox", "--no-save"];
  const { home } = run(["config", "spoken", "on"]);
  const said = run(args, { home, input: ["o"] }).stdout;
  expect(said).toBe(run([...args, "--spoken"], { input: ["o"] }).stdout);
  expect(said).not.toBe(run(args, { input: ["o"] }).stdout);
});
