import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "rolldown";
import { lazyImports } from "./lazy-imports.js";

const forNode = { platform: "node", transform: { target: "node20.19" } };

/** Beyond each game by its name alone, the starts whose bytecode is worth its size. */
const otherStarts = [[], ["typing", "--time", "30"], ["typing", "--drill"], ["chase", "--daily"]];

function inAscii(code) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

async function writePieces() {
  const { output } = await build({
    ...forNode,
    input: "src/cli/main.ts",
    plugins: [lazyImports],
    preserveEntrySignatures: false,
    write: false,
    output: {
      format: "cjs",
      strict: true,
      dynamicImportInCjs: false,
      chunkFileNames: "[name].js",
      minify: true,
      comments: false,
    },
  });
  mkdirSync("dist/program");
  for (const { fileName, code } of output) {
    const piece = `(function (exports, require, __dirname) {${inAscii(code)}\n})`;
    writeFileSync(join("dist/program", fileName), piece);
  }
  return output.flatMap(({ moduleIds }) => moduleIds);
}

/** Takes the program as far as some first frames, and keeps the bytecode that this needed. */
async function keepBytecode() {
  const scratch = mkdtempSync(join(tmpdir(), "coinop-"));
  const file = join(scratch, "warm-up.cjs");
  await build({ ...forNode, input: "scripts/build/warm-up.js", output: { format: "cjs", file } });
  const games = readdirSync("src/games").filter((name) => !name.includes("."));
  for (const args of [...games.map((name) => [name]), ...otherStarts]) {
    // The program runs without bytecode too, so a failure here is shown but stops no install.
    spawnSync(process.execPath, [file, ...args], {
      // V8 refuses bytecode that was made under other flags than the user's.
      env: { ...process.env, NODE_OPTIONS: "", TERM: "xterm-256color", COINOP_HOME: scratch },
      stdio: ["ignore", "ignore", "inherit"],
      timeout: 60_000,
    });
  }
  rmSync(scratch, { recursive: true });
}

/** Writes the launcher, the program and its bytecode, and returns the paths of what was bundled. */
export async function buildCommand() {
  const file = "dist/coinop.cjs";
  await build({ ...forNode, input: "src/cli/launcher.ts", output: { format: "cjs", file } });
  chmodSync(file, 0o755);
  const bundled = await writePieces();
  await keepBytecode();
  return bundled;
}
