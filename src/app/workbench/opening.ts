// Machines as they arrive: by a link, in a file, or pasted.
import type { Files } from "../../contract/files.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { minimise } from "../../machines/analysis/minimise.ts";
import { readMachine } from "../../machines/formats/read-machine.ts";
import { tidyName } from "../../machines/names.ts";
import type { Table } from "../../machines/table.ts";
import { truncate } from "../../text/layout.ts";
import { baseName } from "../../text/paths.ts";
import { findMachine } from "../find-machine.ts";
import { draftOf, finished } from "./draft.ts";
import type { SavedMachines } from "./saved.ts";
import { isWorksheetText, readWorksheet, type Worksheet } from "./worksheet.ts";

export type Opened = Table | Worksheet;

const longestTitle = 60;

/** A link's name for a machine must not reach the files that the user has opened. */
const noFiles = {
  exists: () => false,
  text: () =>
    Promise.reject(new InputError("A link cannot name a file. Put its text in file.text instead.")),
};

export function worksheetOf(opened: Opened): Worksheet {
  if ("draft" in opened) return opened;
  const name = truncate(opened.name.replace(/^regex ?:\s*/, ""), longestTitle) || "machine";
  return { name, draft: draftOf(opened), tests: [] };
}

/** A draft that is unfinished is an InputError. */
export function tableIn(opened: Opened): Table {
  if (!("draft" in opened)) return opened;
  const { value, fault } = finished(opened.draft, opened.name);
  if (!value) throw new InputError(fault);
  return value.table;
}

export function openedFile(text: string, path: string): Opened {
  return (isWorksheetText(text) ? readWorksheet : readMachine)(text, baseName(path));
}

/** One line that opens no diagram is an expression. */
export function openedText(pasted: string): Opened {
  const text = pasted.trim();
  if (text === "") throw new InputError("There is no text to read.");
  if (isWorksheetText(text)) return readWorksheet(text, "The text");
  if (
    /[\r\n]/.test(text) ||
    /^(<\?xml|<structure|stateDiagram|(strict +)?(di)?graph\b.*\{)/.test(text)
  ) {
    return { ...readMachine(pasted, "The text"), name: "Pasted machine" };
  }
  const expression = text.replace(/^regex ?:/i, "");
  return { ...readMachine(`regex:${expression}`, "The expression"), name: tidyName(expression) };
}

async function named(
  given: FlagValues,
  files: Files,
  saved: SavedMachines,
): Promise<Opened | undefined> {
  if (given.saved !== undefined) return saved.open(String(given.saved));
  if (given.machine !== undefined) return findMachine(String(given.machine), noFiles);
  if (given.file === undefined) return undefined;
  const path = String(given.file);
  return openedFile(await files.text(path), path);
}

/** The machine that the flags of a `#machine` link ask for, if they name one. */
export async function openedLink(
  given: FlagValues,
  files: Files,
  saved: SavedMachines,
): Promise<Opened | undefined> {
  const opened = await named(given, files, saved);
  const missing =
    given.missing === "stay" || given.missing === "reject" ? given.missing : undefined;
  if (!opened || (!missing && given.minimal !== true)) return opened;
  const table = { ...tableIn(opened), ...(missing && { missing }) };
  return given.minimal === true ? minimise(table) : table;
}
