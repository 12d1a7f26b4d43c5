// The package as users get it, far from the checkout. The git install is of the last commit.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PtySession } from "../../scripts/pty.js";
import { catalogue } from "../../src/games/catalogue.ts";
import { codeBlocks } from "../support/manual.ts";
import { jsonLines } from "../support/run.ts";

const scratch = mkdtempSync(join(tmpdir(), "coinop-install-"));
afterAll(() => rmSync(scratch, { recursive: true }));

function output(file, args, options = {}) {
  return execFileSync(file, args, { encoding: "utf8", stdio: "pipe", ...options });
}

function packedTarball() {
  const lines = output("npm", ["pack", "--pack-destination", scratch]).trim().split("\n");
  return join(scratch, lines.at(-1));
}

/** Flags that need the built-in data, and a move. */
const trials = {
  typing: [["--count", "10", "--language", "fr"], "0 a"],
  hangman: [["--category", "animals"], "e"],
  memory: [[], "a1"],
  chase: [[], "up"],
  maze: [[], "left"],
  walk: [[], "down"],
  turnstile: [[], "coin"],
};

test("the package is well formed", () => {
  expect(output("npx", ["publint", "--strict"])).toContain("All good");
});

describe.each([
  ["tarball", packedTarball],
  ["git", () => `git+${pathToFileURL(resolve("."))}`],
])("installed from %s", (kind, source) => {
  const cwd = join(scratch, kind);
  const coinop = join(cwd, "node_modules/.bin/coinop");
  const env = { PATH: process.env.PATH, COINOP_HOME: join(cwd, "home") };

  beforeAll(() => {
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), '{"type":"module"}');
    output("npm", ["install", "--no-audit", source()], { cwd });
  });

  test.each(catalogue.map(({ name }) => name))(
    "%s plays, and opens in a terminal",
    async (name) => {
      const [flags, move] = trials[name];
      const input = `${move}\n`;
      const [start, next] = jsonLines(
        output(coinop, [name, ...flags, "--json"], { cwd, env, input }),
      );
      expect(next.error).toBeUndefined();
      expect(next.view).not.toEqual(start.view);

      const session = new PtySession(coinop, [name], { cwd, env });
      onTestFinished(() => session.kill());
      await session.until("Esc");
      session.send("\x11");
      expect(await session.exited()).toBe(0);
    },
  );

  test("it brings no other package, and is under 3 MB", () => {
    const modules = join(cwd, "node_modules");
    expect(readdirSync(modules).filter((name) => !name.startsWith("."))).toEqual(["coinop"]);
    const files = readdirSync(modules, { recursive: true }).map((name) => join(modules, name));
    expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(3_000_000);
  });

  const examples = codeBlocks("docs/library.md", "js");

  test.each(examples.map((code, index) => [index + 1, code]))(
    "the library's example %i prints what it says, and its types check",
    (number, code) => {
      writeFileSync(join(cwd, `example-${number}.ts`), code);
      const promised = [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => `${line}\n`);
      const printed = output(process.execPath, ["--input-type=module"], { cwd, env, input: code });
      expect(printed).toBe(promised.join(""));

      const checks = ["--noEmit", "--strict", "--module", "nodenext", `example-${number}.ts`];
      expect(output(resolve("node_modules/.bin/tsc"), checks, { cwd })).toBe("");
    },
  );
});
