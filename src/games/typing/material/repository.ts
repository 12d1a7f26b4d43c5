import type { Files, FolderEntry } from "../../../contract/files.ts";
import { InputError } from "../../../engine/input-error.ts";
import { baseName, pathIn } from "../../../text/paths.ts";
import { printable } from "../../../text/printable.ts";
import { unformattedBook } from "../books/book.ts";
import { cleanText, tidyText } from "../rules/words.ts";
import { afterLicence, blocksIn } from "./code-blocks.ts";
import { Deck } from "./deck.ts";
import { isMadeByTool, isOthersFolder, isSource, mayBeCode } from "./file-kinds.ts";
import { type Ignoring, isIgnored, rulesAbove, withRulesOf } from "./ignored.ts";
import { oneOfMany } from "./one-of-many.ts";
import { passageEnd } from "./passage.ts";
import type { Reading, Source } from "./source.ts";

/** The search goes outward from the top, and stops once it has seen so many files and folders. */
const mostEntries = 200_000;
const largestFile = 1_000_000;
/** So many files are tried for a whole function before any code will do. */
const filesTried = 12;
const longestPath = 200;

interface Found {
  /** From the folder that is searched. A folder's ends in a slash. */
  readonly path: string;
  readonly ignoring: Ignoring | undefined;
}

interface Piece {
  readonly text: string;
  readonly source: string;
  readonly isFunction: boolean;
}

function entriesIfReadable(files: Files, folder: string): FolderEntry[] {
  try {
    return files.entries(folder);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Files in known languages and others. Each is held against `.gitignore` only once it is drawn. */
async function search(files: Files, root: string) {
  const sources: Found[] = [];
  const others: Found[] = [];
  const folders: Found[] = [{ path: "", ignoring: await rulesAbove(files, root) }];
  let seen = 0;
  for (const { path, ignoring: outer } of folders) {
    if (seen > mostEntries) break;
    const folder = pathIn(root, path);
    const entries = entriesIfReadable(files, folder);
    seen += entries.length;
    const ignoring = entries.some(({ name }) => name === ".gitignore")
      ? await withRulesOf(
          files,
          pathIn(folder, ".gitignore"),
          (full) => full.slice(path.length),
          outer,
        )
      : outer;
    for (const { name, isFolder, isLink } of entries) {
      if (name.startsWith(".")) continue;
      if (!isFolder) {
        (isSource(name) ? sources : others).push({ path: path + name, ignoring });
        continue;
      }
      // As in git, a link to a folder is not followed, so none can loop.
      const inner = `${path}${name}/`;
      if (isLink || isOthersFolder(name) || isIgnored(ignoring, inner)) continue;
      folders.push({ path: inner, ignoring });
    }
  }
  return { sources, others };
}

/** A file's functions, or else its other blocks. Undefined if it has neither. */
function blockSource(code: string, title: string): Source<Piece> | undefined {
  const blocks = blocksIn(cleanText(code));
  const functions = blocks.filter(({ isFunction }) => isFunction);
  if (blocks.length === 0) return undefined;
  const deck = new Deck(functions.length > 0 ? functions : blocks);
  return ({ random }) => {
    const { text, line, isFunction } = deck.draw(random);
    return { text: tidyText(text, true), source: `${title}, line ${line}`, isFunction };
  };
}

function openingOf(code: string, title: string, reading: Reading): Piece | undefined {
  const start = afterLicence(code);
  const end = passageEnd(unformattedBook(code), start, { ...reading, code: true });
  const text = tidyText(code.slice(start, end), true);
  return text === "" ? undefined : { text, source: title, isFunction: false };
}

function isWanted({ path, ignoring }: Found): boolean {
  return mayBeCode(baseName(path)) && !isIgnored(ignoring, path);
}

async function openCode(
  files: Files,
  root: string,
  found: Found,
  reading: Reading,
): Promise<Source<Piece> | undefined> {
  const path = pathIn(root, found.path);
  if (!isWanted(found) || (files.facts(path)?.size ?? 0) > largestFile) return undefined;
  const code = await files.text(path);
  const title = printable(found.path).slice(-longestPath);
  const opening = isMadeByTool(code) ? undefined : openingOf(code, title, reading);
  // Against the clock a single function would run out.
  const blocks = opening && reading.time === undefined ? blockSource(code, title) : undefined;
  return blocks ?? (opening && (() => opening));
}

/**
 * Code from anywhere in a folder, or undefined if it has none. With `--code`, files of unknown
 * kinds will do where there are no others.
 */
export async function repositorySource(
  files: Files,
  root: string,
  reading: Reading,
): Promise<Source | undefined> {
  const { sources, others } = await search(files, root);
  const items = [sources, reading.code ? others : []].find((found) => found.some(isWanted));
  if (!items) return undefined;
  const anyCode = oneOfMany({
    items,
    open: (found) => openCode(files, root, found, reading),
    empty: () =>
      new InputError(`The code in ${root} is all generated, minified, empty or unreadable.`),
  });
  const tries = reading.time === undefined ? Math.min(filesTried, items.length) : 1;
  return async (round) => {
    const first = await anyCode(round);
    let piece = first;
    for (let tried = 1; tried < tries && !piece.isFunction; tried++) piece = await anyCode(round);
    const { text, source } = piece.isFunction ? piece : first;
    return { text, source, code: true };
  };
}
