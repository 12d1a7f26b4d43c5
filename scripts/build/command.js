import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "rolldown";
import { inAscii } from "./ascii.js";
import { keepBytecode } from "./bytecode.js";
import { gamePieces } from "./game-pieces.js";
import { writeSourceLines } from "./source-lines.js";

const entry = "src/cli/main.ts";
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

/** A package that the source takes by `require` is a piece of its own, which loads at that call. */
const required = ["atomically"];
const requiredApart = {
  name: "required-apart",
  resolveId: (name, importer) =>
    importer && required.includes(name) ? { id: `./${name}.js`, external: true } : null,
};

async function piecesFrom(input, preserveEntrySignatures, codeSplitting = true) {
  const { output } = await build({
    platform: "node",
    transform: { target },
    plugins: [builtinsAsTheyAre, requiredApart],
    input,
    preserveEntrySignatures,
    makeAbsoluteExternalsRelative: false,
    write: false,
    output: {
      format: "cjs",
      codeSplitting,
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
  return output.filter(({ type }) => type === "chunk");
}

async function writePieces() {
  const pieces = await piecesFrom(entry, false, {
    groups: [{ name: gamePieces(entry), debugName: "games" }],
    includeDependenciesRecursively: false,
  });
  for (const name of required) pieces.push(...(await piecesFrom({ [name]: name }, "strict")));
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
