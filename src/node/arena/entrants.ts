import { InputError } from "../../engine/input-error.ts";
import { longestName } from "../../engine/limits.ts";
import { quoted } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";
import { checkLineLengths, findSheet, type Sheet } from "../../text/sheet.ts";

export interface Entrant {
  readonly name: string;
  readonly command: string;
  /** The built-in bot that the command names, if it names one. */
  readonly bot: string | undefined;
  /** The name as part of a file's name on any system. No two entrants share one. */
  readonly stem: string;
}

const mostEntrants = 500;
const longestCommand = 8000;

function commandIn(cells: readonly string[], column: number, { header, delimiter }: Sheet): string {
  // In a table typed without quotes, a last cell may hold the delimiter itself.
  const isLast = column === header.cells.length - 1;
  const parts = cells.slice(column, isLast ? undefined : column + 1);
  const command = parts.slice(0, parts.findLastIndex((part) => part.trim()) + 1).join(delimiter);
  // Markdown marks a command as code.
  return delimiter === "|" ? command.trim().replace(/^`(.*)`$/, "$1") : command.trim();
}

function faultOf(name: string, command: string, earlier: readonly Entrant[]): string | undefined {
  if (earlier.length >= mostEntrants) return `that is over the limit of ${mostEntrants} entrants`;
  if (name === "") return "the name is empty";
  if (name.length > longestName) return `the name is over the limit of ${longestName} characters`;
  if (earlier.some((other) => other.name === name)) return `${quoted(name)} is entered twice`;
  if (command === "") return `${quoted(name)} has no command`;
  if (command.length > longestCommand) {
    return `the command is over the limit of ${longestCommand} characters`;
  }
  if (/[\0\n]/.test(command)) return "the command is not one line of text. Is a quote left open?";
  return undefined;
}

function stemOf(name: string, earlier: readonly Entrant[]): string {
  const plain = [...name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "_")].slice(0, 24).join("");
  const taken = new Set(earlier.map(({ stem }) => stem.toLowerCase()));
  let stem = plain;
  for (let copy = 2; taken.has(stem.toLowerCase()); copy++) stem = `${plain}_${copy}`;
  return stem;
}

/** Reads a table with the columns `name` and `command`. `source` names it in messages. */
export function parseEntrants(
  text: string,
  source: string,
  botNamed: (command: string) => string | undefined,
): Entrant[] {
  checkLineLengths(text, source);
  const sheet = findSheet(text, (names) => names.includes("name") && names.includes("command"));
  if (!sheet) {
    throw new InputError(`${source} has no table of entrants. Its first row must be: name,command`);
  }
  const headings = sheet.header.cells.map((cell) => cell.trim().toLowerCase());
  const entrants: Entrant[] = [];
  sheet.forEachRow(({ line, cells }) => {
    const isRuleOrFence = cells.every((cell) => /^[\s:`-]*$/.test(cell));
    if (isRuleOrFence) return;
    const name = printable(cells[headings.indexOf("name")] ?? "")
      .trim()
      .normalize("NFC");
    const command = commandIn(cells, headings.indexOf("command"), sheet);
    const fault = faultOf(name, command, entrants);
    if (fault) throw new InputError(`${source}, line ${line}: ${fault.replace(/[^?]$/, "$&.")}`);
    entrants.push({ name, command, bot: botNamed(command), stem: stemOf(name, entrants) });
  });
  if (entrants.length === 0) throw new InputError(`${source} lists no entrants.`);
  return entrants;
}
