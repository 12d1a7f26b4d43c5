import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Where a piece of the built program comes from. The build writes one for each piece. */
interface SourceLines {
  readonly sources: readonly string[];
  /** Each row of the piece, as stretches that come from one line of one source. */
  readonly rows: readonly (readonly [length: number, source: number, line: number])[][];
}

const placeInPiece = /[\\/]program[\\/]([^\\/]+\.js):(\d+):(\d+)\)?$/;

/** In a checkout, the source lies beside `dist`. An installed package has none. */
function codeAt(path: string, line: number): string[] {
  const file = join(__dirname, "..", path);
  const code = existsSync(file) && readFileSync(file, "utf8").split("\n")[line - 1]?.trim();
  return code ? [`        ${code.slice(0, 200)}`] : [];
}

/** `row` and `column` count from 1, as in a stack. */
function describePlace(piece: SourceLines, row: number, column: number): string[] | undefined {
  let end = 0;
  for (const [length, source, line] of piece.rows[row - 1] ?? []) {
    end += length;
    if (column > end) continue;
    const path = piece.sources[source];
    return path === undefined ? undefined : [`    at ${path}:${line}`, ...codeAt(path, line)];
  }
  return undefined;
}

/** A stack of the built program, with each place given as a file and a line of the source. */
export function sourceStack(stack: string): string {
  // This loads now, and at once: after an uncaught error there is no waiting for an import.
  const { gunzipSync } = process.getBuiltinModule("node:zlib");
  const packed = readFileSync(join(__dirname, "program", "source-lines.json.gz"));
  const pieces: Record<string, SourceLines> = JSON.parse(gunzipSync(packed).toString());

  const lines = stack.split("\n").flatMap((line) => {
    const [, name = "", row, column] = placeInPiece.exec(line) ?? [];
    const piece = pieces[name];
    return (piece && describePlace(piece, Number(row), Number(column))) ?? [line];
  });
  return lines.join("\n");
}
