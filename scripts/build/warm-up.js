// Runs the built program on a pretended terminal up to its first frame, and keeps its bytecode.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { PassThrough } from "node:stream";
import { runProgram } from "../../src/cli/loader.ts";

const clearScreen = "\x1b[2J";
const scripts = new Map();

const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
Object.defineProperty(process, "stdin", { value: keyboard });
Object.assign(process.stdout, {
  isTTY: true,
  getColorDepth: () => 8,
  write(text) {
    if (!text.includes(clearScreen)) return true;
    for (const [cache, script] of scripts) writeFileSync(cache, script.createCachedData());
    process.exit();
  },
});
runProgram(resolve("dist"), (script, cache) => scripts.set(cache, script));
