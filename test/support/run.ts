import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { cleanEnvironment } from "../../scripts/pty.js";

export const command = resolve("dist/coinop.cjs");

/** A folder that is removed after the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "coinop-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function scratchFile(name, contents) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}

/** Runs coinop with pipes. `input` is text, bytes or a list of lines. */
export function run(args, { input = "", home = scratchFolder(), env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], {
    input: Array.isArray(input) ? input.map((line) => `${line}\n`).join("") : input,
    env: cleanEnvironment({ COINOP_HOME: home, ...env }),
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr, home };
}

export function jsonLines(text) {
  return text
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line));
}

/** The objects that the JSON face prints for some moves. */
export function runJson(args, moves = [], options = {}) {
  const { status, stdout, stderr } = run([...args, "--json"], { ...options, input: moves });
  if (status !== 0) throw new Error(`exit status ${status}: ${stderr}`);
  return jsonLines(stdout);
}
