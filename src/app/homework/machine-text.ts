// The workbench's own form is known only to the workbench, so homework keeps its machines as JFLAP does.
import { jflapLines } from "../../machines/formats/jflap/print.ts";
import { tableIn } from "../workbench/opening.ts";
import { isWorksheetText, readWorksheet, type Worksheet } from "../workbench/worksheet.ts";

/** Throws an InputError if the drawing is no machine yet. */
export function textOfSheet(sheet: Worksheet): string {
  return [...jflapLines(tableIn(sheet))].join("\n");
}

/** A file's text, unless the workbench saved it. */
export function withoutWorksheet(text: string, path: string): string {
  const isSheet = isWorksheetText(text) && text.includes('"transitions"');
  return isSheet ? textOfSheet(readWorksheet(text, path)) : text;
}
