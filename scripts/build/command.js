import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { lazyImports } from "./lazy-imports.js";

const forNode = { bundle: true, format: "cjs", platform: "node", target: "node20.19" };

/** Takes the menu and each game as far as the first frame, and keeps the bytecode that this needed. */
async function keepBytecode() {
  const scratch = mkdtempSync(join(tmpdir(), "coinop-"));
  const warmUp = join(scratch, "warm-up.cjs");
  await build({ ...forNode, entryPoints: ["scripts/build/warm-up.js"], outfile: warmUp });
  const games = readdirSync("src/games", { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );
  for (const args of [[], ["--ascii"], ...games.map(({ name }) => [name])]) {
    // The program runs without bytecode too, so a failure here is shown but stops no install.
    spawnSync(process.execPath, [warmUp, ...args], {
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
  await build({ ...forNode, entryPoints: ["src/cli/launcher.ts"], outfile: "dist/coinop.cjs" });
  // In one bundle, a module behind an `import()` still runs only when it is first asked for.
  const { metafile } = await build({
    ...forNode,
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/program.js",
    banner: { js: '(function (require, __dirname) { "use strict";' },
    footer: { js: "})" },
    supported: { "dynamic-import": false },
    plugins: [lazyImports],
    minify: true,
    legalComments: "none",
    metafile: true,
  });
  await keepBytecode();
  return Object.keys(metafile.inputs);
}
