// The arena against outside bots that behave badly.
import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { command, jsonLines, run, runJson, scratchFolder } from "../support/run.ts";

function contest(exec, games = 2, game = ["hangman", "--word", "ab"]) {
  const args = ["arena", ...game, "--exec", exec, "--games", String(games), "--json"];
  const { status, stdout, stderr, home } = run(args);
  expect(status).toBe(0);
  expect(existsSync(join(home, "history.jsonl"))).toBe(false);
  return { tally: JSON.parse(stdout), stderr };
}

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing reaps orphans, a dead process keeps its number.
    return !(existsSync("/proc") && readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z "));
  } catch {
    return false;
  }
}

test("one process plays game after game, and sees each result", () => {
  const bot = "echo started >&2; while read _; do echo a; read _; echo b; read _; done";
  const { tally, stderr } = contest(bot, 5);
  expect(tally).toMatchObject({ games: 5, wins: 5, draws: 0, losses: 0, forfeits: 0 });
  expect(stderr).toBe("started\n");
});

test.each([
  ["talks nonsense", "read _; printf 'my \\033[2Jmove\\n'; cat", 'it sent "my move"'],
  ["repeats a guess", "while read _; do echo z; done", "You already guessed that!"],
  ["asks for a hint", "read _; echo '?'; cat", "no hints"],
  ["crashes", "exit 3", "exited with status 3"],
  ["does not exist", "no-such-program", "exited with status 127"],
  ["floods lines", "yes junk", '"junk"'],
  ["floods one line", "yes | tr -d '\\n'", "limit of 64 KiB"],
])("a bot that %s forfeits, and is started afresh", (_, bot, cause) => {
  const { tally, stderr } = contest(bot);
  expect(tally).toMatchObject({ games: 2, wins: 0, losses: 2, forfeits: 2 });
  expect(stderr).toContain("forfeits game 2");
  expect(stderr).toContain(cause);
  expect(stderr).not.toContain("\x1b");
});

test("a bot that cannot start is given up after three games, with one message", () => {
  const { tally, stderr } = contest("echo started >&2; exit 1", 50);
  expect(tally).toMatchObject({ games: 50, losses: 50, forfeits: 50 });
  expect(stderr.match(/started/g)).toHaveLength(3);
  expect(stderr.match(/forfeits the rest/g)).toHaveLength(1);
});

test("a bot that fails only in mid-game goes on being started", () => {
  const { stderr } = contest("echo started >&2; read _; echo a", 6);
  expect(stderr.match(/started/g)).toHaveLength(6);
});

test("a bot that answers the result line is told so", () => {
  const bot = `while read line; do case $line in *'"guessed":[]'*) echo a;; *'"result":null'*) echo b;; *) echo a;; esac; done`;
  const { tally, stderr } = contest(bot);
  expect(tally).toMatchObject({ wins: 1, forfeits: 1 });
  expect(stderr).toContain("it answers the line that holds a game's result");
});

test("so is one whose late answers are never refused", () => {
  const { tally, stderr } = contest("while read _; do echo left; done", 3, ["chase"]);
  expect(tally.forfeits).toBe(0);
  expect(stderr).toContain("it answers the line that holds a game's result");
});

test("a bot that plays only one game is told to go on reading", () => {
  const { stderr } = contest("read _; echo a; read _; echo b; read _");
  expect(stderr).toContain("go on reading");
});

test.each([[[]], [["--category", "animals"]], [["--difficulty", "easy"]], [["--length", "5"]]])(
  "the seed of each hangman game with %j deals that game's word",
  (flags) => {
    const args = ["arena", "hangman", ...flags, "--bot", "greedy", "--games", "40", "--each"];
    const games = runJson(args).slice(0, -1);
    expect(games).toHaveLength(40);
    for (const { seed, result } of [games[1], games[39]]) {
      const alone = runJson(
        ["hangman", ...flags, "--seed", seed],
        [..."abcdefghijklmnopqrstuvwxyz"],
      );
      expect(alone.at(-1).result.word).toBe(result.word);
    }
  },
);

test("--keep writes a replay of each game that --each lists as not won", () => {
  const folder = join(scratchFolder(), "new", "lost");
  const flags = ["--size", "4x4", "--games", "8", "--each", "--json", "--keep", folder];
  const games = jsonLines(run(["arena", "memory", "--bot", "normal", ...flags]).stdout).slice(
    0,
    -1,
  );
  const notWon = games.filter(({ outcome }) => outcome !== "won");
  const files = notWon.map(({ seed }) => `memory-${seed.replace("arena/", "")}.jsonl`);
  expect(readdirSync(folder)).toEqual(files);
  expect(runJson(["replay", join(folder, files[0])]).at(-1).result).toEqual(notWon[0].result);
});

test("a bot that stalls forfeits, and what it started is ended", async () => {
  const { tally, stderr } = contest("trap '' TERM; sleep 600 & echo child $! >&2; wait", 1);
  expect(tally.forfeits).toBe(1);
  expect(stderr).toContain("silent for five seconds");
  const child = Number(/child (\d+)/.exec(stderr)[1]);
  await vi.waitUntil(() => !isRunning(child), 30_000);
});

test("a bot does not outlive an arena that is killed outright", async () => {
  const args = [command, "arena", "chase", "--exec", "echo $$ >&2; exec sleep 600"];
  const arena = spawn(process.execPath, args, { env: { ...process.env, HOME: scratchFolder() } });
  const bot = await new Promise((resolve) => arena.stderr.once("data", (pid) => resolve(+pid)));
  expect(isRunning(bot)).toBe(true);
  arena.kill("SIGKILL");
  await vi.waitUntil(() => !isRunning(bot), 30_000);
});

test("the table gives each share with its confidence interval", () => {
  const { stdout } = run(["arena", "hangman", "--word", "cat", "--bot", "best", "--tries", "26"]);
  expect(stdout).toMatch(/wins +100 +100\.00% +95% confidence: 96\.30% to 100\.00%/);
});

test.each([
  [["typing", "--bot", "best"], "typing has no arena"],
  [["hangman"], "Name a contestant: --bot greedy or best"],
  [["hangman", "--bot", "bset"], "Did you mean best?"],
  [["memory", "--bot", "easy", "--all"], "--all needs a list"],
  [["chase", "--exec", "a", "--exec", "b"], "use coinop tournament"],
  [[], "arena needs a game"],
])("arena %j is refused", (args, cause) => {
  expect(run(["arena", ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("the help names the opponent that memory has unless another is chosen", () => {
  const [, opponent] = /against (\w+)/.exec(run(["arena", "memory", "--bot", "easy"]).stdout);
  expect(run(["arena", "memory", "--help"]).stdout).toContain(`(default: ${opponent})`);
});
