import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { keepBytecode } from "./bytecode.js";
import { writeSourceLines } from "./source-lines.js";

const launcher = "dist/coinop.cjs";
const target = "node20.19";

/** For a default import the bundler copies every member of a module, which takes env-paths 1 ms. */
const builtinsAsTheyAre = {
  name: "builtins-as-they-are",
  resolveId: (name, importer) =>
    name.startsWith("node:") && importer?.includes("env-paths") ? `\0${name}` : null,
  load: (id) =>
    id.startsWith("\0node:") ? `export default process.getBuiltinModule("${id.slice(1)}");` : null,
};

/** The bundler leaves a few characters unescaped, such as those in a tagged template. */
function inAscii(code) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

async function writePieces() {
  const { output } = await build({
    platform: "node",
    transform: { target },
    plugins: [builtinsAsTheyAre],
    input: "src/cli/main.ts",
    preserveEntrySignatures: false,
    write: false,
    output: {
      format: "cjs",
      strict: true,
      dynamicImportInCjs: false,
      chunkFileNames: "[name].js",
      minify: true,
      comments: false,
      charset: "ascii",
      sourcemap: "hidden",
      sourcemapExcludeSources: true,
    },
  });
  const pieces = output.filter(({ type }) => type === "chunk");
  mkdirSync("dist/program");
  writeFileSync("dist/program/package.json", '{ "type": "commonjs" }\n');
  for (const { fileName, code } of pieces) {
    // The function is the value of the piece as a script, and its export as a module.
    const exported = '(typeof module === "object" ? module : {}).exports';
    const piece = `${exported} = (function (exports, require, __dirname) {\n${inAscii(code)}\n})`;
    writeFileSync(join("dist/program", fileName), piece);
  }
  writeSourceLines("dist/program/source-lines.json.gz", pieces);
  return pieces;
}

async function writeLauncher() {
  const { output } = await build({
    platform: "node",
    transform: { target },
    input: "src/cli/launcher.ts",
    output: { format: "cjs", file: launcher, minify: true },
  });
  chmodSync(launcher, 0o755);
  return output;
}

/**
 * Writes the launcher, the program, its bytecode and its man page, and returns the paths of what
 * was bundled.
 */
export async function buildCommand() {
  const pieces = await writePieces();
  const bundled = [...pieces, ...(await writeLauncher())];
  keepBytecode();
  writeFileSync("dist/coinop.1", execFileSync(process.execPath, [launcher, "man-page"]));
  return bundled.flatMap(({ moduleIds }) => moduleIds);
}
