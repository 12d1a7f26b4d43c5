import type { Files } from "../../../contract/files.ts";
import { InputError } from "../../../engine/input-error.ts";
import { capitalised } from "../../../text/phrases.ts";
import { printable } from "../../../text/printable.ts";
import { tidyText } from "../rules/words.ts";
import { Deck } from "./deck.ts";
import { nothingToType, type Reading, type Source } from "./source.ts";

/** One of the texts to choose from. It is read only when it is chosen. */
interface Shelved {
  readonly title: string;
  open(): Source | Promise<Source>;
}

/** A pipe has no name, so its bookmark goes by this much of its beginning. */
const pipeIdentity = 2000;

function titleOf(path: string): string {
  return path === "-" ? "piped text" : printable(path.split(/[\\/]/).at(-1) ?? path);
}

async function fileSource(files: Files, path: string, reading: Reading): Promise<Source> {
  const text = await files.text(path);
  const name = path === "-" ? "The piped text" : path;
  const title = titleOf(path);
  const { findQuotes, quoteSource } = await import("./quotes.ts");
  const quotes = reading.code ? undefined : findQuotes(text, name);
  if (quotes) return quoteSource(quotes, name, title);
  const identity = path === "-" ? text.slice(0, pipeIdentity) : files.absolute(path);
  return (await import("./book.ts")).bookSource({ text, name, title, identity }, reading);
}

function shelveFile(files: Files, path: string, reading: Reading): Shelved {
  let source: Promise<Source> | undefined;
  return { title: titleOf(path), open: () => (source ??= fileSource(files, path, reading)) };
}

/** One text after another by chance. One that cannot be typed is passed over, unless all are so. */
function shelfSource(shelf: readonly Shelved[]): Source {
  const deck = new Deck(shelf);
  return async (round) => {
    const faults = new Map<Shelved, InputError>();
    while (faults.size < shelf.length) {
      const shelved = deck.draw(round.random);
      try {
        const material = await (await shelved.open())(round);
        const [skipped] = faults.keys();
        if (!skipped) return material;
        return { ...material, note: `Passed over ${skipped.title}: it cannot be typed.` };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        faults.set(shelved, error);
      }
    }
    throw faults.values().next().value;
  };
}

/** The built-in passages beside the user's own, or the built-in code. */
export function builtInSource(files: Files, reading: Reading): Source {
  const folder = reading.code ? "code" : "texts";
  const builtIn = files.dataFolder(folder).map((name): Shelved => {
    const title = capitalised(name.replace(/\.txt$/, "").replaceAll("-", " "));
    const read = () => tidyText(files.data(`${folder}/${name}`), reading.code);
    return { title, open: () => () => ({ text: read(), source: title }) };
  });
  const own = reading.code ? [] : files.ownTexts();
  return shelfSource([...builtIn, ...own.map((path) => shelveFile(files, path, reading))]);
}

/** A user's file, folder or pipe. */
export async function pathSource(files: Files, path: string, reading: Reading): Promise<Source> {
  const paths = path === "-" ? undefined : files.folder(path, reading.code ? "" : ".txt");
  if (!paths) return fileSource(files, path, reading);
  if (paths.length === 0) {
    const wanted = reading.code ? "files (its subfolders are not searched)" : ".txt files";
    throw new InputError(`The folder ${path} has no ${wanted}.`);
  }
  return shelfSource(paths.map((each) => shelveFile(files, each, reading)));
}

export function givenSource(given: string, { code }: Reading): Source {
  const text = tidyText(given, code);
  if (text === "") throw nothingToType("--text");
  return () => ({ text });
}
