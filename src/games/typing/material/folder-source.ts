import type { Files } from "../../../contract/files.ts";
import { InputError } from "../../../engine/input-error.ts";
import { baseName, extensionOf, pathIn } from "../../../text/paths.ts";
import { formatOf, isPaperwork, isSource } from "./file-kinds.ts";
import { fileSource } from "./file-source.ts";
import { oneOfMany } from "./one-of-many.ts";
import { findFortunes, quoteSource } from "./quotes.ts";
import { checkNoPlace, type Reading, type Source, titleOf } from "./source.ts";

/** So many files without an ending are read to learn whether a folder holds fortunes. */
const filesSniffed = 20;
const largestFortunes = 16_000_000;

async function fortunesIn(files: Files, path: string): Promise<string[] | undefined> {
  if ((files.facts(path)?.size ?? 0) > largestFortunes) return undefined;
  try {
    return findFortunes(await files.text(path));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Fortune files have no ending, or else an index beside them. The indexes are not read. */
async function fortuneFiles(files: Files, paths: readonly string[]): Promise<string[]> {
  const all = new Set(paths);
  const candidates = paths.filter(
    (path) =>
      !isSource(baseName(path)) &&
      !formatOf(path) &&
      (extensionOf(path) === "" || all.has(`${path}.dat`)),
  );
  for (const path of candidates.slice(0, filesSniffed)) {
    if (await fortunesIn(files, path)) return candidates;
  }
  return [];
}

function textsSource(
  files: Files,
  folder: string,
  paths: readonly string[],
  reading: Reading,
): Source {
  return oneOfMany({
    items: paths,
    titleOf,
    async open(path) {
      if (formatOf(path)) return fileSource(files, path, { ...reading, drawn: true });
      const fortunes = await fortunesIn(files, path);
      return fortunes && quoteSource(fortunes, path, titleOf(path));
    },
    empty: () => new InputError(`The folder ${folder} has nothing to type.`),
  });
}

/** A folder's own texts, books and fortunes, or else the code in it and under it. */
export async function folderSource(
  files: Files,
  folder: string,
  reading: Reading,
): Promise<Source> {
  const paths = files.folder(folder, "") ?? [];
  async function code(): Promise<Source | undefined> {
    const found = await (await import("./repository.ts")).repositorySource(files, folder, reading);
    if (found) checkNoPlace(reading, `${folder} is a folder of code`);
    return found;
  }
  if (reading.code) {
    const found = await code();
    if (found) return found;
    throw new InputError(`The folder ${folder} has no files of code, nor have its subfolders.`);
  }
  const documents = paths.filter((path) => formatOf(path));
  const own = documents.filter((path) => !isPaperwork(baseName(path)));
  const texts = [...own, ...(await fortuneFiles(files, paths))];
  // A repository's Markdown and HTML are about its code.
  const isMarkup = (path: string) => formatOf(path) === "markdown" || formatOf(path) === "html";
  const isProject =
    files.exists(pathIn(folder, ".git")) || paths.some((path) => isSource(baseName(path)));
  const prefersCode = texts.length === 0 || (isProject && texts.every(isMarkup));
  const found = prefersCode ? await code() : undefined;
  if (found) return found;
  if (texts.length + documents.length === 0) {
    throw new InputError(`The folder ${folder} has no .txt files, books, fortunes or code.`);
  }
  return textsSource(files, folder, texts.length > 0 ? texts : documents, reading);
}
