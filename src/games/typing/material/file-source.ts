import type { Files } from "../../../contract/files.ts";
import { InputError } from "../../../engine/input-error.ts";
import { bookFrom, unformattedBook } from "../books/book.ts";
import type { Archive } from "../books/readers/epub.ts";
import { type Volume, wholeVolume } from "../books/volume.ts";
import { bookSource } from "./book-source.ts";
import { afterLicence } from "./code-blocks.ts";
import { type Format, formatOf, opensAsCode } from "./file-kinds.ts";
import { findQuotes, quoteSource } from "./quotes.ts";
import { checkNoPlace, type Reading, type Source, titleOf } from "./source.ts";

/** A pipe has no name, so it is known by this much of its beginning. */
const pipeIdentity = 2000;

function opensAs(bytes: Uint8Array, pattern: RegExp): boolean {
  return pattern.test(String.fromCharCode(...bytes.subarray(0, 300)));
}

/** By its name, unless that says nothing or it has plainly been given the wrong one. */
function formatFor(path: string, bytes: Uint8Array): Format {
  const named = formatOf(path);
  if (opensAs(bytes, /^PK[\s\S]{28}mimetype[\s\S]{0,80}application\/epub/)) return "epub";
  if (named === "epub") return opensAs(bytes, /^(?:%PDF|$)/) ? "text" : named;
  return (
    named ??
    (opensAs(bytes, /^\W*(?:xml[^>]*>\W*)?(?:doctype html|html)\b[^>]*>/i) ? "html" : "text")
  );
}

/** A passage ends with its portion of a volume, but one against the clock must outlast it. */
function needsWhole({ time }: Reading): boolean {
  return time !== undefined;
}

async function epubVolume(archive: Archive, name: string, reading: Reading): Promise<Volume> {
  const { openEpub } = await import("../books/epub-volume.ts");
  return openEpub(archive, name, {
    raw: Boolean(reading.raw || reading.code),
    whole: needsWhole(reading),
  });
}

async function textVolume(
  text: string,
  format: Format,
  name: string,
  reading: Reading,
  { giveWay }: Files,
): Promise<Volume> {
  await giveWay();
  if (reading.raw) return wholeVolume(unformattedBook(text));
  if (reading.code) return wholeVolume({ ...unformattedBook(text), body: afterLicence(text) });
  if (format === "html") {
    const { readHtml } = await import("../books/readers/html.ts");
    return wholeVolume(bookFrom(await readHtml(text, name, giveWay)));
  }
  if (format === "markdown") {
    const { readMarkdown } = await import("../books/readers/markdown.ts");
    return wholeVolume(bookFrom(await readMarkdown(text, name, giveWay)));
  }
  return (await import("../books/plain-volume.ts")).openPlainText(text, name, needsWhole(reading));
}

/** JSON that holds no quotes is refused, unless it is wanted as code. */
function quotesIn(text: string, path: string, name: string, { code, raw }: Reading) {
  if (raw || opensAsCode(path) || (formatOf(path) ?? "text") !== "text") return undefined;
  try {
    return findQuotes(text, name);
  } catch (error) {
    if (code && error instanceof InputError) return undefined;
    throw error;
  }
}

/** An EPUB that has been unpacked, as Apple Books keeps them. */
export async function unpackedEpubSource(
  files: Files,
  folder: string,
  reading: Reading,
): Promise<Source> {
  const { readUnpacked } = await import("../books/readers/unpacked.ts");
  const book = await epubVolume(await readUnpacked(files, folder), folder, reading);
  const path = files.absolute(folder);
  return bookSource(book, { name: folder, title: titleOf(path), path, identity: path }, reading);
}

/** A user's file or pipe. */
export async function fileSource(files: Files, path: string, asked: Reading): Promise<Source> {
  const isPipe = path === "-";
  const name = isPipe ? "The piped text" : path;
  const title = titleOf(path);
  const reading = { ...asked, code: asked.code || opensAsCode(path) };
  const bytes = await files.bytes(path);
  const format = formatFor(path, bytes);
  const absolute = isPipe ? undefined : files.absolute(path);
  if (format === "epub") {
    const { openZip } = await import("../books/readers/zip.ts");
    const book = await epubVolume(openZip(bytes, name), name, reading);
    await files.giveWay();
    return bookSource(book, { name, title, path: absolute, identity: absolute ?? "" }, reading);
  }
  const declared =
    format === "html"
      ? (await import("../../../text/encodings.ts")).declaredEncoding(bytes)
      : undefined;
  const text = isPipe ? await files.text(path) : await files.decode(bytes, name, declared);
  const quotes = quotesIn(text, path, name, reading);
  if (quotes && !reading.drawn) checkNoPlace(reading, `${name} is a collection of quotes`);
  if (quotes) return quoteSource(quotes, name, title, reading.code);
  const identity = absolute ?? text.slice(0, pipeIdentity);
  const book = await textVolume(text, format, name, reading, files);
  await files.giveWay();
  return bookSource(
    book,
    { name, title, path: absolute, identity, fileLength: text.length },
    reading,
  );
}
