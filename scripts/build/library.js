import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "rolldown";

const typesFolder = join("dist", "types");

/** The compiler declares every module behind the library. Only those that its types name are kept. */
function pruneTypes() {
  const needed = new Set([join(typesFolder, "index.d.ts")]);
  for (const file of needed) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/"(\.[^"]*)\.ts"/g)) {
      needed.add(join(dirname(file), `${path}.d.ts`));
    }
  }
  for (const name of readdirSync(typesFolder, { recursive: true })) {
    const path = join(typesFolder, name);
    if (![...needed].some((file) => file.startsWith(path))) {
      rmSync(path, { recursive: true, force: true });
    }
  }
}

/** Writes the library and its types, and returns the paths of what was bundled. */
export async function buildLibrary() {
  const { output } = await build({
    input: "src/index.ts",
    // Nothing of Node's, so that it runs in a browser too.
    platform: "browser",
    transform: { target: "es2023" },
    output: {
      format: "esm",
      file: "dist/index.js",
      comments: false,
      minify: true,
      keepNames: true,
      // Tools that tell a module by its text miss an `export` in the middle of a minified line.
      postFooter: "export {};",
    },
  });
  const compiler = "node_modules/typescript/bin/tsc";
  execFileSync(process.execPath, [compiler, "-p", "tsconfig.library.json"], { stdio: "inherit" });
  pruneTypes();
  return output.flatMap(({ moduleIds }) => moduleIds);
}
