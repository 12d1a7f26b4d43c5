// The man page and the completions. A shell that is not installed is not tried.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { run, scratchFile } from "../support/run.ts";
import { openShell } from "../support/terminal.ts";

const has = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;
const scriptFor = (shell) => scratchFile(`coinop.${shell}`, run(["completions", shell]).stdout);

/** What is typed, and what Tab makes of its last word. */
const completions = [
  ["coinop tourn", "tournament"],
  ["coinop tournament mem", "memory"],
  ["coinop tournament memory --entr", "--entrants"],
  ["coinop tournament memory --entrants package-l", "package-lock.json"],
  ["coinop typing --time 30 --theme colo", "colour-blind"],
  ["coinop stats hang", "hangman"],
  ["coinop completions fi", "fish"],
];

describe.each([
  ["bash", "exec bash --norc -i", ""],
  ["zsh", "exec zsh -f", "autoload -U compinit; compinit -uD;"],
])("%s", (shell, start, setUp) => {
  test.skipIf(!has(shell))("completes commands, flags, choices and files", async () => {
    const session = openShell(start, { columns: 200 });
    await session.press(`${setUp} source "${scriptFor(shell)}"; echo ready$((1 + 1))\r`, "ready2");
    for (const [typed, word] of completions) {
      await session.press(`\x15${typed}\t`, typed.replace(/\S+$/, word));
    }
    expect(session.text).not.toMatch(/error|not found|invalid/);
  });
});

test.skipIf(!has("fish"))("fish completes commands, flags, choices and files", () => {
  const asks = completions.map(([typed]) => `complete -C '${typed}' | head -1 | cut -f1`);
  const script = [`source "${scriptFor("fish")}"`, ...asks].join("\n");
  const offered = execFileSync("fish", ["--no-config", "-c", script], { encoding: "utf8" });
  expect(offered.trim().split("\n")).toEqual(completions.map(([, word]) => word));
});

test("another shell is refused", () => {
  expect(run(["completions", "csh"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no completions for "csh"'),
  });
});

test("the man page has every command and flag that --help has", () => {
  const page = readFileSync("dist/coinop.1", "utf8").replaceAll("\\-", "-");
  const commands = run(["--help"]).stdout.match(/(?<=^ {2})[a-z]+(?= {2})(?<!coinop)/gm);
  expect(commands).toEqual(expect.arrayContaining(["typing", "tournament", "completions"]));
  for (const name of commands) {
    expect(page).toContain(`.SS "coinop ${name}`);
    const flags = run([name, "--help"]).stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? [];
    for (const flag of flags) expect(page).toContain(`\\fB${flag}`);
  }
});

test.skipIf(!has("groff"))("groff sets the man page without a warning", () => {
  const set = spawnSync("groff", ["-man", "-Tutf8", "-ww", "-z", "dist/coinop.1"], {
    encoding: "utf8",
  });
  expect(set).toMatchObject({ status: 0, stderr: "" });
});
