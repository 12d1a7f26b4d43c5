// Every command in the manual is run, and every link followed.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { cleanEnvironment } from "../../scripts/pty.js";
import { rootCommand } from "../../src/cli/command-list.ts";
import { codeBlocks, pages } from "../support/manual.ts";
import { command, run, runJson, scratchFile, scratchFolder } from "../support/run.ts";

const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));

/** An empty home with the examples in it and `coinop` on the path. */
function newcomersShell() {
  const cwd = scratchFolder();
  cpSync("examples", join(cwd, "examples"), { recursive: true });
  mkdirSync(join(cwd, "bin"));
  symlinkSync(command, join(cwd, "bin", "coinop"));
  const env = cleanEnvironment({
    HOME: cwd,
    PATH: join(cwd, "bin") + delimiter + process.env.PATH,
  });
  return (line) => spawnSync("sh", ["-c", line], { cwd, env, input: "", encoding: "utf8" });
}

function isInstalled(program) {
  return spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;
}

describe.each(pages)("%s", (page) => {
  const lines = codeBlocks(page, "sh").flatMap((block) => block.trim().split("\n"));

  test.runIf(lines.length > 0)("has commands that work", ({ skip }) => {
    const missing = ["cc", "python3"].find(
      (program) => lines.some((line) => line.includes(`${program} `)) && !isInstalled(program),
    );
    if (missing) skip(`${missing} is not installed`);
    const shell = newcomersShell();
    for (const line of lines) {
      // These build or install the project, which CI and test/install do.
      if (line.startsWith("npm ")) {
        for (const [, name] of line.matchAll(/npm run (\S+)/g))
          expect(scripts).toHaveProperty(name);
        continue;
      }
      const { status, stderr } = shell(line);
      expect({ line, status, stderr }).toEqual({ line, status: 0, stderr: expect.any(String) });
      // The example class has a faulty answer on purpose.
      expect(stderr).not.toMatch(/coinop: (?!1 student needs your eye: Lee\.)/);
    }
  });

  test("links only to what exists", () => {
    const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g)];
    const paths = links.map(([, path]) => join(dirname(page), path));
    expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  });
});

test.runIf(isInstalled("python3"))("the tutorial's bot plays by the protocol", () => {
  const bot = scratchFile("bot.py", codeBlocks("docs/bots.md", "python")[0]);
  const [tally] = runJson(["arena", "chase", "--exec", `python3 ${bot}`, "--games", "3"]);
  expect(tally).toMatchObject({ losses: 3, forfeits: 0 });
});

test.each(["", ...rootCommand.commands.map(({ name }) => name)])(
  "coinop %s --help has examples and fits 80 columns",
  (name) => {
    const { status, stdout } = run([name, "--help"].filter(Boolean));
    expect(status).toBe(0);
    expect(stdout).toMatch(/^Examples:\n {2}coinop/m);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  },
);
