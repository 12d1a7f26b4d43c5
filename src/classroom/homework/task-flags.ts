// The flags that a task may have, and the files that they name.
import { commonFlags } from "../../contract/common-flags.ts";
import type { Files } from "../../contract/files.ts";
import {
  checkClashes,
  type Flag,
  type Flags,
  type FlagValues,
  namesFile,
  parseFlag,
} from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import { builtInTablesNamed } from "../../machines/built-in.ts";
import { filesOn } from "../../session/files/files.ts";
import { formatFlags } from "../../session/formats/stored-flags.ts";
import { baseName } from "../../text/paths.ts";
import { quoted } from "../../text/phrases.ts";
import { suggest } from "../../text/suggest.ts";
import type { Task } from "./assignment.ts";

export type BuiltInData = Pick<Files, "data" | "dataFolder">;

const machineFlags: Flags = {
  ask: { kind: "text", value: "QUESTION", about: "what the pupil is to draw" },
  key: { kind: "text", value: "MACHINE", about: "a right answer" },
  must: { kind: "choice", value: "FORM", choices: ["dfa", "complete", "minimal"], about: "a form" },
  missing: { kind: "choice", value: "RULE", choices: ["stay", "reject"], about: "an empty cell" },
  practice: { kind: "switch", about: "the pupil gets the key, and can check an answer" },
};

const commands = new Map<string, Flags>([
  ...catalogue
    .filter(({ loadTask }) => loadTask)
    .map(({ name, flags }) => [name, { ...flags, seed: commonFlags.seed }] as const),
  ["machine", machineFlags],
]);

export function isTaskCommand(command: string): boolean {
  return commands.has(command);
}

export function flagsOfTask(command: string): Flags {
  const flags = commands.get(command);
  if (flags) return flags;
  const isToy = catalogue.some(({ name }) => name === command);
  const advice = isToy ? "It cannot be won." : suggest(command, [...commands.keys()]);
  throw new InputError(`${quoted(command)} is no task. ${advice}`);
}

export function flagNamed(flags: Flags, name: string): Flag {
  const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
  if (flag) return flag;
  const advice = suggest(name, Object.keys(flags));
  throw new InputError(`A task has no option ${quoted(`--${name}`)}. ${advice}`);
}

/** A task may come from anyone, so its flags are checked as the command line's are. */
export function valuesOf({ command, flags: stored }: Task): FlagValues {
  const flags = flagsOfTask(command);
  const values = Object.fromEntries(
    Object.entries(stored).map(([name, text]) => [
      name,
      parseFlag(flagNamed(flags, name), text, `--${name}`),
    ]),
  );
  checkClashes(flags, values);
  return values;
}

async function isKeyFile(key: string): Promise<boolean> {
  return !key.startsWith("regex:") && (await builtInTablesNamed(key, [])).length !== 1;
}

/** Without what an editor adds unseen. Saving a file again must not make other homework of it. */
export function asWritten(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
    .replace(/[\u00a0\u2007\u202f]/g, " ")
    .replace(/\r\n?/g, "\n")
    .replace(/(?<! ) +$/gm, "")
    .normalize();
}

/** A task with the text of each file that it names. `read` is given the path as it was written. */
export async function taskWithFiles(
  command: string,
  values: FlagValues,
  read: (path: string) => Promise<string>,
): Promise<Task> {
  const set = Object.entries(values).filter(([, value]) => value !== false);
  const flags = { ...formatFlags(Object.fromEntries(set)) };
  const files: Record<string, string> = {};
  for (const [name, path] of Object.entries(flags)) {
    const flag = flagNamed(flagsOfTask(command), name);
    if (!(name === "key" ? await isKeyFile(path) : namesFile(flag, path))) continue;
    files[name] = `${asWritten(await read(path)).replace(/(?<!\n)\n+$/, "")}\n`;
    flags[name] = baseName(path);
  }
  return { command, flags, files };
}

/** A task reaches the built-in data and its own files, and none of the player's. */
export function filesOfTask({ flags, files }: Task, { data, dataFolder }: BuiltInData): Files {
  const texts = new Map(Object.entries(files).map(([name, text]) => [flags[name], text]));
  function read(path: string): Uint8Array {
    const text = texts.get(path);
    if (text === undefined) throw new InputError(`The task lacks its file ${quoted(path)}.`);
    return new TextEncoder().encode(text);
  }
  return filesOn({
    read,
    facts: (path) => (texts.has(path) ? { kind: "file", size: read(path).length } : undefined),
    entries: () => [],
    absolute: (path) => path,
    data,
    dataFolder,
  });
}
