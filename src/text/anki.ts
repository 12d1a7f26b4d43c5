// Anki's "Notes in Plain Text", whose first lines say how the rest is written.
import Papa from "papaparse";
import type { Row } from "./word-marks.ts";

const separators = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);

/** Anki's editor writes these by name, and every other character as itself. */
const entities = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " }),
);

function characterOf(entity: string, name: string): string {
  const code = Number(name.replace(/^#/, "0"));
  if (name.startsWith("#") && code <= 0x10ffff) return String.fromCodePoint(code);
  return entities.get(name) ?? entity;
}

function textOf(html: string): string {
  return html
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>/gi, " ")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(#?\w{1,8});/g, characterOf);
}

/** The fronts and backs of the cards, or undefined if the text is not Anki's. */
export function ankiRows(text: string): Row[] | undefined {
  const [header = ""] = /^(?:#[a-z ]+:.*\n){1,20}/.exec(text) ?? [];
  if (!/^#(?:separator|html):/m.test(header)) return undefined;
  const separator = /^#separator:(.+)/m.exec(header)?.[1] ?? "tab";
  const delimiter = separators.get(separator.trim().toLowerCase()) ?? separator;
  const isHtml = /^#html:true/m.test(header);
  // These hold a note's id, type, deck and tags.
  const others = [...header.matchAll(/ column:(\d+)/g)].map(([, column]) => Number(column) - 1);
  const { data } = Papa.parse<string[]>(text.slice(header.length), { delimiter, newline: "\n" });
  return data.map((cells) =>
    cells
      .filter((_, column) => !others.includes(column))
      .map((cell) => (isHtml ? textOf(cell) : cell).replace(/\[sound:[^[\]]*\]/g, "")),
  );
}
