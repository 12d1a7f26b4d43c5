// An esbuild plugin that keeps packages from running before they are needed.

/** Packages that are slow to set up, and the functions that we call in them. Most first frames call none. */
const lazyFunctions = {
  atomically: ["writeFileSync"],
  "fastest-levenshtein": ["closest", "distance"],
  "get-east-asian-width": ["eastAsianWidth"],
  "node:readline": ["emitKeypressEvents"],
  "unicode-segmenter/grapheme": ["collectGraphemes"],
};

function standIn(name) {
  const functions = lazyFunctions[name].map(
    (member) =>
      `export const ${member} = (...args) => (loaded ??= require("${name}")).${member}(...args);`,
  );
  return ["let loaded;", ...functions].join("\n");
}

export const lazyImports = {
  name: "lazy-imports",
  setup(build) {
    const resolveDir = process.cwd();
    const lazy = new RegExp(`^(${Object.keys(lazyFunctions).join("|")})$`);
    build.onResolve({ filter: lazy, namespace: "file" }, ({ path }) => ({
      path,
      namespace: "lazy",
    }));
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: standIn(path),
      resolveDir,
    }));

    // Commander needs this only for subcommands that are other programs, and we have none.
    build.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes("commander") ? { path, namespace: "unused" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "" }));

    // For a default import, esbuild would copy each of a built-in module's many members.
    build.onResolve({ filter: /^node:(os|path|process)$/ }, ({ path, importer }) =>
      importer.includes("env-paths") ? { path, namespace: "whole" } : undefined,
    );
    build.onLoad({ filter: /./, namespace: "whole" }, ({ path }) => ({
      contents: `export default require("${path}");`,
    }));
  },
};
