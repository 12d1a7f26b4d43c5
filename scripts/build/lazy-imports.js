// A bundler plugin that keeps packages from running before they are needed.

/** Packages that are slow to set up, and the functions that we call in them. Most first frames call none. */
const lazyFunctions = {
  atomically: ["writeFileSync"],
  "fastest-levenshtein": ["closest", "distance"],
  "get-east-asian-width": ["eastAsianWidth"],
  "node:readline": ["emitKeypressEvents"],
  "unicode-segmenter/grapheme": ["collectGraphemes"],
};

/** Packages that take these built-in modules by a default import. */
const defaultImporters = {
  "node:fs": /stubborn-fs/,
  "node:os": /env-paths/,
  "node:path": /node_modules.(atomically|env-paths)/,
  "node:process": /atomically|env-paths|stubborn-fs|when-exit/,
};

function lazyStandIn(name) {
  const functions = lazyFunctions[name].map(
    (member) =>
      `export const ${member} = (...args) => (loaded ??= require("${name}")).${member}(...args);`,
  );
  return ["let loaded;", ...functions].join("\n");
}

/** The code that takes the place of an import, if any does. */
function standIn(name, importer) {
  if (Object.hasOwn(lazyFunctions, name)) return lazyStandIn(name);
  // Commander needs this only for subcommands that are other programs, and we have none.
  if (name === "node:child_process" && importer.includes("commander")) return "export {};";
  // For a default import, the bundler would copy each of a built-in module's many members.
  if (defaultImporters[name]?.test(importer)) {
    return `export default require("${name}");`;
  }
  return undefined;
}

const standIns = new Map();

export const lazyImports = {
  name: "lazy-imports",
  resolveId(name, importer = "") {
    const code = standIns.has(importer) ? undefined : standIn(name, importer);
    if (code === undefined) return null;
    const id = `\0stand-in:${name}`;
    standIns.set(id, code);
    return id;
  },
  load: (id) => standIns.get(id),
};
