// What a file is, going by its name.
import { baseName, extensionOf } from "../../../text/paths.ts";

const sourceExtensions = new Set(
  `c h cc cpp cxx hh hpp hxx m mm cs java kt kts scala groovy gradle clj cljs swift go rs zig nim d v
  js jsx mjs cjs ts tsx mts cts vue svelte py pyi pyx rb php pl pm lua r jl dart ex exs erl hrl hs elm
  ml mli fs fsx lisp el scm rkt sh bash zsh fish ps1 bat sql css scss less asm s pas f90 f95 vb ada adb
  cu glsl hlsl sv vhd vhdl sol tf nix cmake mk proto ino gd tcl awk vim`
    .split(/\s+/)
    .map((extension) => `.${extension}`),
);
const sourceNames = /^(?:GNUmakefile|Makefile|Dockerfile|Rakefile|CMakeLists\.txt)$/;
/** Given by name these keep their lines too, but a repository has better things to type. */
const settingsExtensions = /^\.(?:ya?ml|toml|ini|cfg|conf|xml)$/;

const paperwork =
  /^(?:(?:un)?licen[cs]e|copying|copyright|notice|authors|contribut(?:ors|ing)|change(?:s|log)|readme|patents|code[-_]of[-_]conduct|codeowners|security)(?:[-_.].*)?$|^(?:requirements.*|robots|cmakelists)\.txt$/i;
const madeByTools =
  /[.-]min\.\w+$|\.(?:bundle|generated|gen|g|pb|designer|freezed)\.\w+$|_(?:pb2(?:_grpc)?\.py|(?:generated|gen)\.\w+)$|\.d\.[cm]?ts$|[.-]lock(?:\.\w+)?$|\.(?:lockb|sum|map|snap)$|^npm-shrinkwrap/i;
const documents =
  /^\.(?:txt|md|markdown|mdx|rst|adoc|org|pdf|rtf|docx?|odt|epub|csv|tsv|svg|png|jpe?g|gif|ico)$/;
const othersFolders =
  /^(?:node_modules|bower_components|vendor|third[-_]party|site-packages|venv|__pycache__|Pods|dist|target|generated|coverage)$/;

export type Format = "epub" | "html" | "markdown" | "text";

export function formatOf(path: string): Format | undefined {
  const extension = extensionOf(path);
  if (extension === ".epub" || extension === ".kepub") return "epub";
  if (/^\.x?html?$/.test(extension)) return "html";
  if (/^\.(?:md|markdown|mdown|mkd)$/.test(extension)) return "markdown";
  return extension === ".txt" ? "text" : undefined;
}

export function isSource(name: string): boolean {
  return sourceExtensions.has(extensionOf(name)) || sourceNames.test(name);
}

export function opensAsCode(path: string): boolean {
  return isSource(baseName(path)) || settingsExtensions.test(extensionOf(path));
}

/** A licence, a README or the like. */
export function isPaperwork(name: string): boolean {
  return paperwork.test(name) && !sourceExtensions.has(extensionOf(name));
}

/** Whether a file in a repository may be something that a programmer wrote as code. */
export function mayBeCode(name: string): boolean {
  if (madeByTools.test(name)) return false;
  return isSource(name) || !(isPaperwork(name) || documents.test(extensionOf(name)));
}

/** Whether a folder holds other people's code, or a build's output. */
export function isOthersFolder(name: string): boolean {
  return othersFolders.test(name);
}

/** Whether code says that a tool made it, or is minified. */
export function isMadeByTool(code: string): boolean {
  const saysSo =
    /^\W*.{0,80}(?:@generated|auto-?generated|(?:code|file|automatically) (?:is |was )?generated|generated (?:by|from|file|code)|do not edit)/im;
  const remarks = code
    .slice(0, 2000)
    .split("\n", 30)
    .filter((line) => /^\s*(?:\/[/*]|[*#;]|--|""")/.test(line));
  const sample = code.slice(0, 20_000);
  return (
    remarks.some((line) => saysSo.test(line)) ||
    sample.length / sample.trim().split("\n").length > 250
  );
}
