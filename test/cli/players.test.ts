import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { jsonLines, run, scratchFolder } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

function homeFrom(sample) {
  const home = scratchFolder();
  if (sample) cpSync(`test/samples/${sample}`, home, { recursive: true });
  const coinop = (args, input) => run(args, { home, input });
  const names = () => jsonLines(coinop(["players", "--json"]).stdout);
  const results = (...args) => jsonLines(coinop(["export", "--json", ...args]).stdout);
  return { home, coinop, names, results };
}

test("today's home stays the first player's, and each game goes to the player named", () => {
  const { home, coinop, names, results } = homeFrom("format-2/home");
  const history = readFileSync(join(home, "history.jsonl"), "utf8");
  expect(names()).toEqual([{ name: "me", current: true }]);
  expect(existsSync(join(home, "players.json"))).toBe(false);

  coinop(["players", "add", "../x"]);
  coinop(["players", "rename", "ME", "CON"]);
  expect(coinop(["hangman", "--word", "ab", "--as", "../X"], ["a"]).stdout).toContain(
    "../x is playing",
  );
  coinop(["players", "use", "../x"]);
  coinop(["resume"], ["b"]);
  expect(names()).toEqual([
    { name: "CON", current: false },
    { name: "../x", current: true },
  ]);
  expect(results()).toMatchObject([{ game: "hangman", outcome: "won" }]);
  expect(readFileSync(join(home, "history.jsonl"), "utf8")).toBe(history);
  expect(readdirSync(join(home, "players"))).toEqual([expect.stringMatching(/^[a-z0-9]{16}$/)]);
  expect(coinop(["stats", "--as", "cob"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Did you mean CON?"),
  });
  expect(coinop(["players", "week"]).stdout).toMatch(/\.\.\/x\n {2}hangman: 1 game, 1 won/);
});

test("a removed player comes back from the backup that removing wrote", () => {
  const { coinop, names, results } = homeFrom("players-1/home");
  const before = results("--as", "🦊 Zoë");
  const [, path] = coinop(["players", "remove", "🦊 zoë"]).stdout.split("\n");
  expect(names()).toEqual([{ name: "Dad", current: true }]);
  expect(coinop(["players", "remove", "Dad"]).stderr).toContain("the only player");
  expect(coinop(["import", path]).stdout).toContain(`🦊 Zoë: Added ${before.length} results.`);
  expect(results("--as", "🦊 Zoë")).toEqual(before);
});

test("the samples of a home and a backup with players open whole", () => {
  const sample = homeFrom("players-1/home");
  const fresh = homeFrom();
  fresh.coinop(["import", "test/samples/players-1/backup.jsonl"]);
  for (const { names, results, coinop } of [sample, fresh]) {
    expect(names().map(({ name }) => name)).toEqual(["Dad", "🦊 Zoë"]);
    expect(results("--as", "Dad").map(({ game }) => game)).toEqual(["hangman"]);
    expect(results("--as", "🦊 Zoë").map(({ game }) => game)).toEqual(["hangman", "memory"]);
    const memory = JSON.parse(coinop(["stats", "memory", "--json", "--as", "Dad"]).stdout);
    expect(JSON.stringify(memory)).toContain('"name":"🦊 Zoë","games":1');
    expect(coinop(["resume", "--as", "🦊 Zoë"], ["b"]).stdout).toMatch(/won|win/i);
  }
});

test("a damaged list of players hides nobody's records", () => {
  const { home, coinop, results } = homeFrom("players-1/home");
  writeFileSync(join(home, "players.json"), '{"format":1,"play');
  expect(coinop(["players", "rename", "Player 2", "Zoë"]).stderr).toContain("is damaged");
  expect(results("--as", "Zoë")).toHaveLength(2);
});

test("the menu asks who is playing, and another window's choice does not change it", async () => {
  const { home, coinop, results } = homeFrom("players-1/home");
  const menu = open([], { home });
  await menu.until("Who is playing?");
  menu.send(keys.down + keys.enter);
  await menu.until(/coinop +🦊 ?Zoë/);
  coinop(["players", "use", "Dad"]);
  menu.send(keys.enter);
  await menu.until(/hangman +🦊 ?Zoë/);
  menu.send("b");
  await expect.poll(() => results("--as", "🦊 Zoë"), { timeout: 30_000 }).toHaveLength(3);
  expect(results()).toHaveLength(1);
});
