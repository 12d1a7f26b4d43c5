import { readdirSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import {
  downloadLimit,
  type HandedFile,
  inNaturalOrder,
  isLitter,
  isZip,
} from "../../classroom/handed-files.ts";
import { factsOf } from "../../node/files/files.ts";
import { readBytes } from "../../node/files/read-bytes.ts";
import { causeOf } from "../../node/files/system-error.ts";
import { checkSize, mebibyte, usualMebibytes } from "../../session/files/size-limit.ts";

export function isFolder(path: string): boolean {
  return factsOf(path)?.kind === "folder";
}

export function fileOnDisk(path: string, parts: readonly string[] = [basename(path)]): HandedFile {
  const limit = isZip(path) ? downloadLimit.mebibytes : usualMebibytes;
  function bytes(): Uint8Array {
    const read = readBytes(path, () => limit * mebibyte + 1);
    checkSize(read.length, path, limit);
    return read;
  }
  return { path, parts, bytes };
}

/** A link to a folder is not followed, since it may lead in a circle. A pipe might never end. */
function filesIn(folder: string, parts: readonly string[]): HandedFile[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !isLitter(name))
      .flatMap((entry) => {
        const [path, inner] = [join(folder, entry.name), [...parts, entry.name]];
        if (entry.isDirectory()) return filesIn(path, inner);
        const isFile = entry.isFile() || (factsOf(path)?.kind ?? "file") === "file";
        return isFile ? fileOnDisk(path, inner) : [];
      });
  } catch (error) {
    return [{ ...fileOnDisk(folder, parts), fault: `Cannot read ${folder}: ${causeOf(error)}.` }];
  }
}

/** The files directly in a folder of keys or tests. */
export function questionFiles(folder: string): string[] {
  const own = filesIn(folder, []).filter(
    ({ parts, path }) => parts.length === 1 && !path.endsWith("~"),
  );
  return inNaturalOrder(own, ({ path }) => path).map(({ path }) => path);
}

/** Each folder's own name, or all that sets them apart if two have one name. */
function partsOf(folders: readonly string[]): (folder: string) => string[] {
  const distinct = [...new Set(folders)].map((folder) => folder.split(sep));
  const names = new Set(distinct.map((parts) => parts.at(-1)));
  const isNested = folders.some((one) => folders.some((other) => other.startsWith(one + sep)));
  if (names.size === distinct.length && !isNested) return (folder) => [basename(folder)];
  const [first = []] = distinct;
  const apart = first.findIndex((part, at) => distinct.some((parts) => parts[at] !== part));
  return (folder) => folder.split(sep).slice(Math.max(0, (apart < 0 ? first.length : apart) - 1));
}

/** The files that are given, and those in the folders that are given, but for the teacher's `own`. */
export function handedFiles(paths: readonly string[], own: readonly string[]): HandedFile[] {
  const folderOf = (path: string) => (isFolder(path) ? resolve(path) : dirname(resolve(path)));
  const parts = partsOf([...new Set(paths.map(folderOf))]);
  const seen = new Set(own.map((path) => resolve(path)));
  return paths
    .flatMap((path) =>
      isFolder(path)
        ? filesIn(path, parts(folderOf(path)))
        : { ...fileOnDisk(path, [...parts(folderOf(path)), basename(path)]), given: true },
    )
    .filter(({ path }) => !seen.has(resolve(path)) && seen.add(resolve(path)));
}
