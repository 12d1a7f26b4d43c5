import { fromFileName, numberedNames, toFileName } from "../../text/file-names.ts";

/** Copies of the user's books and lists, which coinop keeps because it cannot reach the originals. */
export interface OpenedFiles {
  /** The paths by which `Files` reads them. */
  paths(): string[];
  /** Keeps a file, and gives its path. It replaces nothing, and keeps the same file once. */
  keep(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<string>;
}

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}

/** The first of `tale.txt`, `tale (2).txt` and so on that is free, or that holds these very bytes. */
export async function placeFor(
  name: string,
  bytes: Uint8Array,
  read: (name: string) => Promise<Uint8Array | undefined>,
): Promise<{ name: string; isNew: boolean }> {
  const [, stem = "", ending = ""] = /^(.*?)(\.\w{1,12})?$/s.exec(fromFileName(name)) ?? [];
  // `-` alone stands for piped text.
  for (const stems = numberedNames(stem === "-" ? "file" : stem); ; ) {
    const candidate = toFileName(stems.next().value) + ending;
    const there = await read(candidate);
    if (!there || isSame(there, bytes)) return { name: candidate, isNew: !there };
  }
}
