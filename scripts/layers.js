// The rules of the layout in docs/architecture.md. src/layers.test.ts holds the source to them.
import { posix } from "node:path";

/** A folder imports only from itself and from those on later lines. */
const layers = [
  ["cli"],
  ["web", "node", "library", "index.ts"],
  ["scenes"],
  ["app"],
  ["rooms"],
  ["classroom"],
  ["session"],
  ["machines"],
  ["games"],
  ["ui"],
  ["contract"],
  ["text"],
  ["engine"],
];

/** The same within `games/typing/`. */
const typingLayers = [
  ["terminal", "web"],
  ["game.ts", "room.ts", "task.ts"],
  ["controller.ts", "setup.ts", "records.ts", "lines.ts", "help.ts"],
  ["controls"],
  ["material", "results", "statistics", "monkeytype"],
  ["course"],
  ["records"],
  ["books", "coach", "keyboard"],
  ["rules", "mode.ts"],
  ["manifest.ts"],
  ["layout-names.ts", "mode-name.ts", "stored.ts"],
];

const isWebView = (path) => /^(?:web|ui\/web|games\/[^/]+\/web)\/|^games\/web-views/.test(path);
const knowsPlatform = (path) => isWebView(path) || ["cli", "node"].includes(topOf(path));
const platformNames =
  /\b(?:process\.\w|Buffer\b|window\.\w|navigator\.\w|globalThis\b|console\.\w|performance\.\w|crypto\.\w|set(?:Timeout|Interval|Immediate)\b|Date\.now|new Date\(\)|(?<!new )Date\(\))/;
const topOf = (path) => path.split("/")[0];
const depthOf = (path) => layers.findIndex((layer) => layer.includes(topOf(path)));
const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];

function importsOf(path, code) {
  const named = [...code.matchAll(/(?:\bfrom |\bimport\(\s*|^import )"([^"]+)"/gm)];
  return named.map(([, name]) => (name.startsWith(".") ? posix.join(path, "..", name) : name));
}

function typingFault(path, target) {
  const [from, to] = [path, target].map((each) => each.split("/")[2]);
  const depth = (part) => typingLayers.findIndex((layer) => layer.includes(part));
  if (topOf(target) === "ui" && depth(from) !== 0) return "is no view, but imports";
  if (gameOf(target) !== "typing" || from === to) return undefined;
  return depth(from) >= 0 && depth(to) > depth(from) ? undefined : "imports upward within typing";
}

const isTerminalView = (path) =>
  /^(?:scenes|node|cli|ui\/terminal|games\/[^/]+\/terminal)\/|^games\/terminal-views/.test(path);

/** Only a view imports a view. The page's plain mode shows the terminal's own lines. */
function viewFault(path, target) {
  const isPreact = /^(?:preact|@preact|lucide-preact)\b/.test(target);
  if ((isWebView(target) || isPreact) && !isWebView(path)) return "imports the page's views";
  const mayShowTerminal = isTerminalView(path) || path.startsWith("web/lines/");
  if (isTerminalView(target) && !mayShowTerminal) return "imports the terminal's views";
  return undefined;
}

function importFault(path, target, sources) {
  if (viewFault(path, target)) return viewFault(path, target);
  if (target.startsWith("node:") && !["cli", "node"].includes(topOf(path))) return "knows Node";
  if (!sources.has(target)) return undefined;
  const withinTyping = gameOf(path) === "typing" && typingFault(path, target);
  if (withinTyping) return withinTyping;
  const isLibrary = topOf(path) === "library" || path === "index.ts";
  const isSameLayer = topOf(target) === topOf(path) || (isLibrary && topOf(target) === "library");
  if (!isSameLayer && depthOf(target) <= depthOf(path)) return "imports upward";
  if (gameOf(target) === undefined || gameOf(target) === gameOf(path)) return undefined;
  if (gameOf(path) !== undefined) return "imports another game";
  return isLibrary || /^games\/[^/]+$/.test(path) ? undefined : "goes round the catalogue";
}

function* circles(graph) {
  const finished = new Set();
  function* visit(path, trail) {
    if (trail.includes(path)) yield [...trail.slice(trail.indexOf(path)), path].join(" -> ");
    if (trail.includes(path) || finished.has(path)) return;
    for (const target of graph.get(path) ?? []) yield* visit(target, [...trail, path]);
    finished.add(path);
  }
  for (const path of graph.keys()) yield* visit(path, []);
}

/** What breaks the rules, given the text of each source file by its path inside `src/`. */
export function layerFaults(sources) {
  const faults = [];
  const graph = new Map();
  for (const [path, text] of sources) {
    // Comments are no code, and nor are the quoted lines of a program that coinop prints.
    const printed = path.startsWith("machines/code/")
      ? /(["'`]).*(?:node:|process\.|console\.).*\1/g
      : /^$/g;
    const code = text.replace(/^\s*(?:\/\/|\/\*|\*).*$/gm, "").replace(printed, "");
    graph.set(path, importsOf(path, code));
    if (depthOf(path) < 0) faults.push(`${path} is in no layer`);
    for (const target of graph.get(path)) {
      const fault = importFault(path, target, sources);
      if (fault) faults.push(`${path} ${fault}: ${target}`);
    }
    const [used] = (!knowsPlatform(path) && platformNames.exec(code)) || [];
    if (used) faults.push(`${path} uses a platform or its clock: ${used}`);
    if (depthOf(path) > depthOf("session") && code.includes("Math.random")) {
      faults.push(`${path} uses chance that has no seed`);
    }
  }
  return [...faults, ...[...circles(graph)].map((circle) => `a circle: ${circle}`)];
}
