// Writes what COINOP_DEBUG needs of the source maps. Whole, they are several times as large.
import { writeFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { gzipSync } from "node:zlib";

/** A row of built code as stretches that each come from one line: `[length, source, line]`. */
function stretchesOf(text, row, sourceMap, sources) {
  const stretches = [[0, -1, 0]];
  let covered = 0;
  // A stack's places are at a word or at an opening bracket.
  for (const { index } of text.matchAll(/[\w$#]+|[([]/g)) {
    const { originalSource, originalLine = -1 } = sourceMap.findEntry(row, index);
    const [source, line] = [sources.get(originalSource) ?? -1, originalLine + 1];
    const last = stretches.at(-1);
    if (last[1] === source && last[2] === line) continue;
    last[0] = index - covered;
    covered = index;
    stretches.push([0, source, line]);
  }
  stretches.at(-1)[0] = text.length - covered;
  return stretches;
}

/** Packages may be linked from anywhere, and the builder's folders are not the package's business. */
function inProject(path) {
  return path.replace(/^(.*?(?=node_modules\/)|(\.\.\/)+)/, "");
}

function linesOf({ code, map }) {
  const paths = map?.sources ?? [];
  const sources = new Map(paths.map((path, index) => [path, index]));
  const sourceMap = new SourceMap({ sources: paths, mappings: map?.mappings ?? "" });
  const rows = code.split("\n").map((text, row) => stretchesOf(text, row, sourceMap, sources));
  // The piece's first row is the opening of its function.
  return { sources: paths.map(inProject), rows: [[], ...rows] };
}

export function writeSourceLines(path, pieces) {
  const tables = Object.fromEntries(pieces.map((piece) => [piece.fileName, linesOf(piece)]));
  writeFileSync(path, gzipSync(JSON.stringify(tables)));
}
