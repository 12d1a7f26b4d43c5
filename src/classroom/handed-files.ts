// What a teacher gives to be marked, as one list of files. Nothing is ever unpacked onto a disk.
import { InputError } from "../engine/input-error.ts";
import { itemAt } from "../engine/lists.ts";
import { checkSize, mebibyte } from "../session/files/size-limit.ts";
import { extensionOf } from "../text/paths.ts";
import { grouped } from "../text/phrases.ts";
import { beginsAsZip, damaged, Zip, type ZipEntry } from "../text/zip.ts";

export interface HandedFile {
  /** As messages show it. A zip counts as a folder: `class.zip/Ann/q1.jff`. */
  readonly path: string;
  /** The folders and zips that hold it, outermost first, and then its own name. */
  readonly parts: readonly string[];
  /** Whether the teacher named this very file. */
  readonly given?: boolean;
  /** Why this zip or folder could not be opened. */
  readonly fault?: string;
  /** Throws an InputError that names the cause. */
  bytes(): Uint8Array;
}

interface Limit {
  readonly files: number;
  readonly mebibytes: number;
}

export const downloadLimit: Limit = { files: 100_000, mebibytes: 1024 };
/** For a zip inside the download, with all the zips inside it. */
const innerLimit: Limit = { files: 10_000, mebibytes: 256 };
const deepestZips = 4;
const longestPath = 500;
const largestEntryMebibytes = 8;
/** An entry that lies about its size takes long to find out. */
const mostDamaged = 20;

/** What systems, editors and tools leave among people's files. */
export function isLitter(name: string): boolean {
  return /^(\.|~\$|(__MACOSX|Thumbs\.db|desktop\.ini|node_modules|__pycache__)$)/.test(name);
}

export function nameOf({ parts }: HandedFile): string {
  return itemAt(parts, parts.length - 1);
}

export function isZip(name: string): boolean {
  return extensionOf(name) === ".zip";
}

/** Sorts without case, and with numbers in order of size: q2 before q10. */
export function inNaturalOrder<Item>(items: Iterable<Item>, name: (item: Item) => string): Item[] {
  const keyOf = (text: string) =>
    text
      .toLowerCase()
      .replace(/[-_]/g, " ")
      .replace(/\d+/g, (n) => n.padStart(12, "0"));
  return Array.from(items, (item) => ({ item, key: keyOf(name(item)) }))
    .sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key))
    .map(({ item }) => item);
}

/** Counts what zips state that they hold. An entry never unpacks to more. */
class Allowance {
  readonly #limit: Limit;
  #files = 0;
  #bytes = 0;
  #damaged = 0;

  constructor(limit: Limit) {
    this.#limit = limit;
  }

  spend(entries: readonly ZipEntry[], path: string): void {
    const { files, mebibytes } = this.#limit;
    this.#files += entries.length;
    for (const { size } of entries) this.#bytes += size;
    if (this.#files > files) {
      throw new InputError(`${path} holds more than the limit of ${grouped(files)} files.`);
    }
    if (this.#bytes > mebibytes * mebibyte) {
      throw new InputError(`${path} unpacks to more than the limit of ${grouped(mebibytes)} MiB.`);
    }
  }

  read(zip: Zip, entry: ZipEntry, path: string): Uint8Array {
    try {
      if (this.#damaged < mostDamaged) return zip.read(entry);
    } catch {
      this.#damaged += 1;
    }
    throw damaged(path, "it does not unpack as it should");
  }
}

function entryFile(
  archive: HandedFile,
  zip: Zip,
  entry: ZipEntry,
  allowance: Allowance,
): HandedFile[] {
  const inner = entry.path.split("/").filter((part) => !/^\.{0,2}$/.test(part));
  if (entry.path.endsWith("/") || inner.length === 0 || inner.some(isLitter)) return [];
  const path = [archive.path, ...inner].join("/");
  function bytes(): Uint8Array {
    if (entry.encrypted) throw new InputError(`${path} is locked with a password.`);
    checkSize(entry.size, path, isZip(path) ? innerLimit.mebibytes : largestEntryMebibytes);
    return allowance.read(zip, entry, path);
  }
  return [{ path, parts: [...archive.parts, ...inner], bytes }];
}

function filesInZip(archive: HandedFile, allowance: Allowance): HandedFile[] {
  const bytes = archive.bytes();
  if (!beginsAsZip(bytes)) throw damaged(archive.path, "it does not begin as a zip does");
  const zip = new Zip(bytes, archive.path);
  allowance.spend(zip.entries, archive.path);
  if (zip.entries.some(({ path }) => path.length > longestPath)) {
    throw new InputError(
      `${archive.path} has a path longer than the limit of ${longestPath} characters.`,
    );
  }
  const files = zip.entries.flatMap((entry) => entryFile(archive, zip, entry, allowance));
  if (files.length === 0) throw new InputError(`${archive.path} is empty.`);
  return files;
}

/** Each student's zip has an allowance of its own, so that one cannot use up another's. */
function opened(file: HandedFile, depth: number, outer?: Allowance): HandedFile[] {
  if (!isZip(nameOf(file))) return [file];
  if (depth === deepestZips) {
    return [{ ...file, fault: `${file.path} is deeper than the limit of ${deepestZips} zips.` }];
  }
  const allowance = outer ?? new Allowance(depth === 0 ? downloadLimit : innerLimit);
  try {
    return filesInZip(file, allowance).flatMap((inner) =>
      opened(inner, depth + 1, depth === 0 ? undefined : allowance),
    );
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [{ ...file, fault: error.message }];
  }
}

/** Puts each zip's files in its place. One that cannot be opened stays, with its `fault`. */
export function withZipsOpened(files: readonly HandedFile[]): HandedFile[] {
  const all = files.flatMap((file) => opened(file, 0));
  const [only] = all;
  if (all.length === 1 && only?.fault !== undefined) throw new InputError(only.fault);
  return inNaturalOrder(all, ({ parts }) => parts.join("\n"));
}

/** A message about a file, for a note that names the file already. */
export function causeIn(message: string, path: string): string {
  const cause = message.startsWith(path)
    ? message.slice(path.length).replace(/^[:,] |^(?= )/, (mark) => (mark ? "" : "It"))
    : message;
  return cause.charAt(0).toUpperCase() + cause.slice(1);
}
