// Builds dist/: the command, its data and the notices of what it bundles.
import { chmodSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, transform } from "esbuild";
import { writeNotices } from "./notices.js";
import { wordListPackages, writeWordLists } from "./word-lists.js";

const target = "node20.19";

/**
 * CommonJS starts faster than ESM, but esbuild splits only ESM. So the command is split first, and
 * each piece is then rewritten, with every `import()` becoming a `require` made on first use.
 */
async function buildCommand() {
  const { outputFiles, metafile } = await build({
    entryPoints: { coinop: "src/cli/main.ts" },
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target,
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
  });
  for (const file of outputFiles) {
    const { code } = await transform(file.text, {
      format: "cjs",
      target,
      minify: true,
      supported: { "dynamic-import": false },
    });
    writeFileSync(`dist/${basename(file.path)}`, code);
  }
  chmodSync("dist/coinop.cjs", 0o755);
  return Object.keys(metafile.inputs);
}

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
cpSync("data", "dist/data", { recursive: true });
writeWordLists("dist/data/words");
writeNotices("dist/NOTICES.txt", await buildCommand(), wordListPackages);
