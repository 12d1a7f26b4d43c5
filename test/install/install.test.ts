// The package as users get it, far from the checkout. The git install is of the last commit.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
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

  test("it brings no other package, and is under 6 MB", () => {
    const modules = join(cwd, "node_modules");
    expect(readdirSync(modules).filter((name) => !name.startsWith("."))).toEqual(["coinop"]);
    const files = readdirSync(modules, { recursive: true }).map((name) => join(modules, name));
    expect(files.reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(6_000_000);
  });

  test("it holds its man page, and every file that its README and docs link to", () => {
    const root = join(cwd, "node_modules/coinop");
    const { man, version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    expect(readFileSync(join(root, String(man)), "utf8")).toContain(`"coinop ${version}"`);
    const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
    const linked = ["README.md", ...docs.map((name) => join("docs", name))].flatMap((page) => {
      const links = readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g);
      return [...links].map(([, path]) => join(dirname(page), path));
    });
    expect(linked).toContain(join("docs", "bots.md"));
    expect(linked.filter((path) => !existsSync(join(root, path)))).toEqual([]);
  });

  test("it prints completions, and holds a tournament in threads", () => {
    expect(output(coinop, ["completions", "bash"], { cwd, env })).toContain("complete -F");
    writeFileSync(join(cwd, "class.csv"), "name,command\nWeak,easy\nStrong,perfect\n");
    const args = ["tournament", "memory", "--entrants", "class.csv", "--games", "4", "--json"];
    expect(JSON.parse(output(coinop, args, { cwd, env })).standings[0].name).toBe("Strong");
  });

  test("it marks a class", () => {
    const homework = join(cwd, "node_modules/coinop/examples/homework");
    const args = ["mark", join(homework, "answers"), "--key", join(homework, "key"), "--csv"];
    expect(output(coinop, args, { cwd, env })).toContain("Bao,0,1,1,q1: should reject abbb");
  });

  /** Starts a coinop that listens, and gives the first line that it prints. */
  async function serve(...args) {
    const server = spawn(coinop, [...args, "--port", "0"], { cwd, env });
    onTestFinished(() => server.kill());
    const [line] = await once(createInterface(server.stdout), "line");
    return line;
  }

  test("it serves the page", async () => {
    const page = await (await fetch(await serve("web"))).text();
    expect(page).toMatch(/^<!doctype html>.*<script/is);
  });

  test("it hosts a room, which serves the page and which a JSON player joins", async () => {
    const flags = "--word ox --listen 127.0.0.1 --seats 1 --rounds 1 --json".split(" ");
    const { url } = JSON.parse(await serve("host", "hangman", ...flags));
    expect(await (await fetch(url)).text()).toContain("<html data-room");
    const lines = jsonLines(output(coinop, ["join", url, "--json"], { cwd, env, input: "o\nx\n" }));
    expect(lines.at(-1).result).toEqual({ outcome: "won", word: "ox" });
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
