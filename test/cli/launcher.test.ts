// The launcher's bytecode and crash reports, in a copy of the built program.
import { spawnSync } from "node:child_process";
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cleanEnvironment, keys, PtySession } from "../../scripts/pty.js";
import { command, scratchFile, scratchFolder } from "../support/run.ts";

const builtBytecode = `dist/program/${process.version}-${process.platform}-${process.arch}`;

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
    filter: (path) => !/\.html|dist[\\/]types/.test(path),
  });

  /** Starts a game, quits it, and gives the pieces that were compiled. */
  async function start(args = ["walk"], env = {}, watcher = watchCompiling) {
    const compiled = scratchFile("compiled", "");
    const preload = scratchFile("preload.cjs", watcher);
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
  return { start, folder, bytecode: join(folder, builtBytecode) };
}

test("a fresh build compiles nothing at a usual start, and writes no cache", async () => {
  const { start, folder } = install();
  expect(await start(["typing", "--time", "30"])).toEqual([]);
  expect(existsSync(join(folder, ".cache"))).toBe(false);
});

test("the bytecode holds no path of the builder's", () => {
  const holdsPath = (name) => readFileSync(join(builtBytecode, name)).includes(process.cwd());
  expect(readdirSync(builtBytecode)).toContain("main.js.cache");
  expect(readdirSync(builtBytecode).filter(holdsPath)).toEqual([]);
});

test("under another Node, its own cache is used, in a folder that nobody else can write", async () => {
  const { start, folder, bytecode } = install();
  rmSync(bytecode, { recursive: true });
  const watchCache = `require("node:module").enableCompileCache = (folder) =>
    require("node:fs").appendFileSync(process.env.COMPILED, folder);`;
  const cacheUsed = () => start(["walk"], { XDG_CACHE_HOME: folder }, watchCache);
  const own = join(folder, `coinop-${process.getuid()}`);
  expect(await cacheUsed()).toEqual([own]);
  chmodSync(own, 0o777);
  expect(await cacheUsed()).toEqual([]);
});

test.each([
  ["one wrong bit", (bytes) => bytes.fill(bytes[900] ^ 1, 900, 901)],
  ["its end missing", (bytes) => bytes.subarray(0, 998)],
  ["nothing in it", () => ""],
])("bytecode with %s is ignored", async (_, damage) => {
  const { start, bytecode } = install();
  const path = join(bytecode, "main.js.cache");
  writeFileSync(path, damage(readFileSync(path)));
  expect(await start()).toEqual(["coinop/program/main.js"]);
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
