import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { InputError } from "../../engine/input-error.ts";
import { type ResultRow, withRows } from "../../rooms/results-csv.ts";
import { decodeText } from "../../session/files/decode.ts";
import { causeOf } from "../files/system-error.ts";
import { ifThere, replaceFile } from "../storage/whole-files.ts";

/** A spreadsheet's older encodings have a byte a letter. Whichever it is, the file's bytes stay. */
function inSingleBytes(text: string): Buffer {
  const asUtf8 = (letters: string) => Buffer.from(letters).toString("latin1");
  return Buffer.from(text.replace(/[\u0100-\uffff]+/g, asUtf8), "latin1");
}

/** The file is read each time, since a spreadsheet may have saved it meanwhile. */
function addRows(path: string, rows: readonly ResultRow[], encoding?: string): void {
  const bytes = ifThere(() => readFileSync(path)) ?? Buffer.alloc(0);
  function extended(text: string): string {
    const longer = withRows(text, rows);
    if (longer === undefined) throw new Error("it exists, and holds something else");
    return longer;
  }
  // The mark tells a spreadsheet that its file is now in UTF-8, which holds any name.
  if (bytes.includes(0) || (encoding && !isUtf8(bytes)))
    replaceFile(path, extended(`\ufeff${decodeText(bytes, path, encoding)}`));
  else if (isUtf8(bytes)) replaceFile(path, extended(bytes.toString()));
  else replaceFile(path, inSingleBytes(extended(bytes.toString("latin1"))));
}

/** Opens the file of `--results`, and gives what adds rows to it. Earlier rooms' rows stay. */
export function openResultsFile(
  path: string,
  encoding?: string,
): (rows: readonly ResultRow[]) => void {
  // Rows that could not be written, as while Excel holds the file, go in with the next.
  const unwritten: ResultRow[] = [];
  function add(rows: readonly ResultRow[]): void {
    unwritten.push(...rows);
    try {
      addRows(path, unwritten, encoding);
      unwritten.length = 0;
    } catch (error) {
      throw new InputError(`Cannot write the results to ${path}: ${causeOf(error)}.`);
    }
  }
  add([]);
  return add;
}
