import { existsSync, readFileSync } from "node:fs";
import type { SourceMapPayload } from "node:module";
import { join } from "node:path";

const placeInPiece = /[\\/]program[\\/]([^\\/]+\.js):(\d+):(\d+)\)?$/;

/** In a checkout, the source lies beside `dist`. An installed package has none. */
function codeAt(path: string, lineIndex: number): string[] {
  const file = join(__dirname, "..", path);
  const code = existsSync(file) && readFileSync(file, "utf8").split("\n")[lineIndex]?.trim();
  return code ? [`        ${code.slice(0, 200)}`] : [];
}

/** A stack of the built program, with each place given as a file and a line of the source. */
export function sourceStack(stack: string): string {
  // These load now, and at once: after an uncaught error there is no waiting for an import.
  const { gunzipSync } = process.getBuiltinModule("node:zlib");
  const { SourceMap } = process.getBuiltinModule("node:module");
  const packed = readFileSync(join(__dirname, "program", "source-maps.json.gz"));
  const maps: Record<string, SourceMapPayload> = JSON.parse(gunzipSync(packed).toString());

  const lines = stack.split("\n").flatMap((line) => {
    const [, piece = "", row, column] = placeInPiece.exec(line) ?? [];
    const payload = maps[piece];
    const entry = payload && new SourceMap(payload).findEntry(Number(row) - 1, Number(column) - 1);
    if (!entry || !("originalSource" in entry)) return [line];
    const { originalSource, originalLine, originalColumn } = entry;
    const place = `    at ${originalSource}:${originalLine + 1}:${originalColumn + 1}`;
    return [place, ...codeAt(originalSource, originalLine)];
  });
  return lines.join("\n");
}
