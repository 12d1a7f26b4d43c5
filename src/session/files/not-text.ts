// Files that people take for text, and what to do with each.
import { extensionOf } from "../../text/paths.ts";

const asText = "Save it as plain text (.txt), and open that.";
const document = `a word processor's document. ${asText}`;
const spreadsheet = "a spreadsheet. Save it as CSV (.csv), and open that.";
const slides = `a presentation. ${asText}`;
const kindle = "a Kindle book. Convert it to EPUB (.epub) or plain text (.txt), and open that.";

/** Office files are archives of two kinds, which only their names or their parts tell apart. */
const archives: readonly [endings: string, part: string, what: string][] = [
  [".docx .docm .doc .odt .pages", "word/|opendocument\\.text", document],
  [".xlsx .xlsm .xls .ods .numbers", "xl/|opendocument\\.spreadsheet", spreadsheet],
  [".pptx .ppt .odp .key", "ppt/|opendocument\\.presentation", slides],
  [".epub", "application/epub", "an EPUB book. To type it, give its path: coinop typing BOOK.epub"],
];

const signatureBytes = 68;
const archiveOpeningBytes = 4096;

function openingOf(bytes: Uint8Array, length: number): string {
  // Spreading the bytes would take many times as long.
  return Reflect.apply(String.fromCharCode, null, bytes.subarray(0, length));
}

function archiveKind(opening: string, name: string): string {
  const extension = extensionOf(name);
  const found =
    archives.find(([endings]) => endings.split(" ").includes(extension)) ??
    archives.find(([, part]) => new RegExp(part).test(opening));
  if (found) return found[2];
  return opening.startsWith("PK") ? "a zip archive. Unpack it, and open a file from it." : document;
}

/** What a file is and what to save it as, if it is of a well-known kind that is not text. */
export function whyNotText(bytes: Uint8Array, name: string): string | undefined {
  const opening = openingOf(bytes, signatureBytes);
  if (opening.startsWith("%PDF-")) return `a PDF. ${asText}`;
  if (opening.startsWith("{\\rtf")) return `a rich text (RTF) document. ${asText}`;
  if (opening.startsWith("BOOKMOBI", 60)) return kindle;
  if (opening.startsWith("\x1f\x8b")) return "compressed with gzip. Unpack it, and open that.";
  const isArchive = opening.startsWith("PK\x03\x04") || opening.startsWith("\xd0\xcf\x11\xe0");
  return isArchive ? archiveKind(openingOf(bytes, archiveOpeningBytes), name) : undefined;
}
