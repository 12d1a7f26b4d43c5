// A plan as a teacher writes it: a title, and then a command on each line.
import { type FlagValue, type FlagValues, parseFlag } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { tidyName } from "../../machines/names.ts";
import { numberedLines } from "../../text/numbered-lines.ts";
import { quoted } from "../../text/phrases.ts";
import {
  type Assignment,
  longestTitle,
  mostTasks,
  packedInLink,
  readAssignment,
  type Task,
} from "./assignment.ts";
import { kindOf } from "./records.ts";
import { openTask } from "./set-tasks.ts";
import {
  asWritten,
  type BuiltInData,
  flagNamed,
  flagsOfTask,
  isTaskCommand,
  taskWithFiles,
} from "./task-flags.ts";

/** A list's bullet or number, a prompt, and the program's name. */
const lead = /^\s*(?:(?:[-*•$]|\d+[.)])\s+)?(?:coinop\s+)?/;

/** A gap, four kinds of quotation, and a bare word. Word may curl one mark of a pair and not the other. */
const pieces = [
  /(\s+#.*|\s+)/,
  /"((?:\\.|[^"\\])*)"/,
  /'([^']*)'/,
  /[“„”«"]((?:“[^“”]*”|[^“”»])*?)[“”»"](?=\s|$)/,
  /[‘‚](.*?)[’‘'](?=\s+(?:--|[–—]\w|#)|$)/,
  /((?:\\ |[^\s"'“„”«‘‚])+)/,
];

/** Words as a shell splits them, but that a word processor's quotes count and a backslash is mostly itself. */
function wordsIn(line: string): string[] {
  const piece = new RegExp(pieces.map(({ source }) => source).join("|"), "y");
  const words = [""];
  while (piece.lastIndex < line.length) {
    const [found, gap, double, single, curly, curlySingle, bare] = piece.exec(line) ?? [];
    if (found === undefined) throw new InputError("A quotation mark is not closed.");
    const text = double?.replace(/\\(["\\])/g, "$1") ?? bare?.replaceAll("\\ ", " ");
    if (gap === undefined) words.push(words.pop() + (text ?? single ?? curly ?? curlySingle ?? ""));
    else if (piece.lastIndex < line.length) words.push("");
  }
  return words;
}

function valuesIn(command: string, words: string[]): FlagValues {
  const flags = flagsOfTask(command);
  const argumentNames = Object.keys(flags).filter((name) => flags[name]?.kind === "argument");
  const values: Record<string, FlagValue> = {};
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    // A word processor makes one dash of two.
    const [, option, attached] = /^(?:--|[–—])([^=]+)(?:=(.*))?$/.exec(word) ?? [];
    const name = option ?? argumentNames.shift();
    if (name === undefined) {
      throw new InputError(`${quoted(word)} belongs to no option. Put text with spaces in quotes.`);
    }
    const flag = flagNamed(flags, name);
    const own = flag.kind === "switch" ? "true" : undefined;
    const text = option === undefined ? word : (attached ?? own ?? words.shift());
    if (text === undefined) throw new InputError(`--${name} needs a value.`);
    values[name] = parseFlag(flag, text, `--${name}`);
  }
  return values;
}

function looksLikeTask(line: string): boolean {
  const [, command = ""] = /^(\S+)(?:$|\s+(?:--|[–—]\w|\S+\.\w))/.exec(line) ?? [];
  return isTaskCommand(command);
}

export function isWrittenPlan(text: string): boolean {
  const lines = asWritten(text.slice(0, 4096)).split("\n");
  return lines.some(
    (line) => / (?:--|[–—])\w|\.\w+$/.test(line) && looksLikeTask(line.replace(lead, "")),
  );
}

function titleAndTasks(text: string, name: string) {
  const lines = [...numberedLines(text)].map(({ content, line }) => ({
    whole: content.trim(),
    command: content.replace(lead, "").trim(),
    line,
  }));
  const written = lines.filter(({ whole }) => whole !== "" && !whole.startsWith("#"));
  const [first] = written;
  if (!first) throw new InputError(`${name} has no tasks.`);
  // What would be a comment above the first task is its title, as in Markdown.
  const heading = looksLikeTask(first.command) ? lines[0] : written.shift();
  if (!heading || heading === written[0]) {
    throw new InputError(`${name} begins with a task. Put a title on its first line.`);
  }
  const title = tidyName(heading.whole.replace(/^#+/, ""));
  if (title.length > longestTitle) {
    throw new InputError(`${name}: the title is over the limit of ${longestTitle} characters.`);
  }
  if (written.length === 0) throw new InputError(`${name} has a title, but no tasks.`);
  if (written.length > mostTasks) {
    throw new InputError(`${name} has more than the limit of ${mostTasks} tasks.`);
  }
  return { title, written };
}

/** A plan in any of its forms. `read` gives the text of a file that a written plan names. */
export async function readPlan(
  text: string,
  name: string,
  read: (path: string) => Promise<string>,
  data: BuiltInData,
): Promise<Assignment> {
  if (kindOf(text) || packedInLink(text)) return readAssignment(text, name);
  const { title, written } = titleAndTasks(asWritten(text), name);
  const tasks: Task[] = [];
  for (const { command: typed, line } of written) {
    try {
      const [first = "", ...words] = wordsIn(typed);
      const command = first.toLowerCase();
      const task = await taskWithFiles(command, valuesIn(command, words), read);
      if (command === "machine" && task.flags.key === undefined) {
        throw new InputError("A machine needs --key, to be marked by.");
      }
      await openTask(task, "", data);
      tasks.push(task);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(`${name}, line ${line}: ${error.message}`);
    }
  }
  return { title, tasks };
}
