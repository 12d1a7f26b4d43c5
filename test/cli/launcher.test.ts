// The launcher's bytecode and crash reports, in a copy of the built program.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cleanEnvironment, keys, PtySession } from "../../scripts/pty.js";
import { command, scratchFile, scratchFolder } from "../support/run.ts";

/** Notes each piece that V8 had to compile for want of bytecode. */
const watchCompiling = `
const vm = require("node:vm");
vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    if (this.cachedDataRejected !== false) require("node:fs").appendFileSync(process.env.COMPILED, options.filename + "\\n");
  }
};`;

function install() {
  const folder = scratchFolder();
  cpSync("dist", join(folder, "dist"), {
    recursive: true,
    filter: (path) => !path.endsWith(".html"),
  });
  const program = join(folder, "dist/program");
  const name = readdirSync(program).find((file) => file.endsWith(".cache"));

  /** Starts a game, quits it, and gives the pieces that were compiled. */
  async function start(args = ["walk"], env = {}) {
    const compiled = scratchFile("compiled", "");
    const preload = scratchFile("preload.cjs", watchCompiling);
    const session = new PtySession(
      process.execPath,
      ["-r", preload, join(folder, "dist/coinop.cjs"), ...args],
      {
        env: { HOME: folder, COINOP_HOME: scratchFolder(), COMPILED: compiled, ...env },
      },
    );
    onTestFinished(() => session.kill());
    await session.until("Esc");
    const pieces = readFileSync(compiled, "utf8").split("\n").filter(Boolean);
    session.send(keys.ctrl("q"));
    expect(await session.exited()).toBe(0);
    return pieces;
  }
  return { start, cache: join(program, name), ownCache: join(folder, ".cache/coinop", name) };
}

test("a fresh build compiles nothing at a usual start, and writes no cache", async () => {
  const { start, cache, ownCache } = install();
  const before = readFileSync(cache);
  expect(await start(["typing", "--time", "30"])).toEqual([]);
  expect([readFileSync(cache).equals(before), existsSync(ownCache)]).toEqual([true, false]);
});

test("under another Node, each kind of start compiles only once", async () => {
  const { start, cache } = install();
  renameSync(cache, cache.replace(process.version, "v1.0.0"));
  expect(await start()).not.toEqual([]);
  expect(await start(["chase", "--seed", "a"])).not.toEqual([]);
  expect([await start(), await start(["chase", "--seed", "b"])]).toEqual([[], []]);
});

test("where the install folder takes no cache, the user's cache folder does", async () => {
  const { start, cache, ownCache } = install();
  renameSync(cache, `${cache}.old`);
  // A folder in the way stops root too, which permissions would not.
  mkdirSync(cache);
  expect(await start()).not.toEqual([]);
  expect([await start(), existsSync(ownCache)]).toEqual([[], true]);
});

test.each([
  ["zeros in the bytecode", (bytes) => bytes.fill(0, 20_000, 24_096)],
  ["one wrong bit", (bytes) => bytes.fill(bytes[30_000] ^ 1, 30_000, 30_001)],
  ["zeros in the first line", (bytes) => bytes.fill(0, 0, 4096)],
  ["its end missing", (bytes) => bytes.subarray(0, 9999)],
  ["another build's mark", (bytes) => bytes.fill("x", 12, 14)],
])("a cache with %s is ignored, and made again", async (_, damage) => {
  const { start, cache } = install();
  writeFileSync(cache, damage(readFileSync(cache)));
  expect(await start()).toContainEqual(expect.stringContaining("main.js"));
  expect(await start()).toEqual([]);
});

test("COINOP_DEBUG=1 gives a crash's stack as lines of the source", () => {
  const preload = scratchFile(
    "crash.cjs",
    'process.stdout.write = () => { throw new Error("planted"); };',
  );
  const { status, stderr } = spawnSync(
    process.execPath,
    ["-r", preload, command, "completions", "bash"],
    {
      env: cleanEnvironment({ COINOP_DEBUG: "1" }),
      encoding: "utf8",
    },
  );
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /at src\/node\/terminal\/output\.ts:\d+\n.*process\.stdout\.write\(text\)/,
  );
});
