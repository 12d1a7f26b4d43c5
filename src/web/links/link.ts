// The address after `#` is a command with its flags. It is a stranger's input.

import { commonFlags, lookFlags } from "../../contract/common-flags.ts";
import {
  checkClashes,
  type Flags,
  type FlagValue,
  type FlagValues,
  namesFile,
  parseFlag,
} from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { longestLink } from "../../engine/limits.ts";
import { catalogue } from "../../games/catalogue.ts";
import { grouped, quoted } from "../../text/phrases.ts";
import { suggest } from "../../text/suggest.ts";

/** A flag that would name a file carries that file's text instead, as it is or compressed. */
export interface Carried {
  readonly flag: string;
  /** Such as `.csv`, which says how the text is to be read. */
  readonly ending: string;
  readonly form: "text" | "zip";
  readonly content: string;
}

export interface Link {
  /** `""` is the home screen. */
  readonly command: string;
  readonly given: FlagValues;
  readonly carried?: readonly Carried[];
}

const { json: _json, record: _record, as: _as, ...gameFlags } = commonFlags;
const { inspect } = commonFlags;
const deal = { kind: "path", value: "FILE", about: "the start of a game that was shared" } as const;
const game = { kind: "argument", value: "GAME", about: "one game" } as const;
const plan = { kind: "text", value: "NAME", about: "one of a teacher's plans" } as const;
const statisticsFlags = catalogue.flatMap(({ flags }) =>
  Object.entries(flags).filter(([, flag]) => flag.statistics),
);

/** No link changes a setting or imports anything. */
const commands = new Map<string, Flags>([
  ["", lookFlags],
  ...catalogue.map(({ name, flags }) => [name, { ...flags, ...gameFlags, deal }] as const),
  ["resume", { game, inspect, ...lookFlags }],
  ...["daily", "replays", "together", "settings", "players", "files", "help"].map(
    (name) => [name, lookFlags] as const,
  ),
  [
    "join",
    {
      code: { kind: "argument", value: "CODE", about: "the room's code" },
      name: { kind: "text", value: "NAME", about: "what the others see you as" },
      watch: { kind: "switch", about: "take no seat" },
      ...lookFlags,
    },
  ],
  ["host", { key: { kind: "argument", value: "KEY", about: "the private key" }, ...lookFlags }],
  ["teachers", lookFlags],
  ["mark", lookFlags],
  ["assign", { plan, ...lookFlags }],
  ["hand-ins", { watch: { kind: "switch", about: "the try that was chosen" }, ...lookFlags }],
  [
    "homework",
    {
      file: { kind: "path", value: "FILE", about: "an assignment" },
      kept: { kind: "text", value: "NAME", about: "homework that you have opened before" },
      plan,
      task: { kind: "integer", value: "N", least: 1, most: 999, about: "open this task" },
      ...lookFlags,
    },
  ],
  ["stats", { game, ...Object.fromEntries(statisticsFlags), ...lookFlags }],
  [
    "replay",
    {
      file: { kind: "path", value: "FILE", names: ["last"], about: "a replay" },
      id: { kind: "text", value: "ID", about: "the id of a kept game", excludes: ["file"] },
      inspect,
      ...lookFlags,
    },
  ],
  [
    "machine",
    {
      machine: {
        kind: "argument",
        value: "NAME",
        about: "a built-in machine, or regex:EXPRESSION",
      },
      file: { kind: "path", value: "FILE", about: "a machine's file", excludes: ["machine"] },
      saved: {
        kind: "text",
        value: "NAME",
        about: "one of your machines",
        excludes: ["machine", "file"],
      },
      missing: {
        kind: "choice",
        value: "RULE",
        choices: ["stay", "reject"],
        about: "an empty cell",
      },
      input: { kind: "text", value: "STRING", about: "a string to put on the tape" },
      minimal: { kind: "switch", about: "the smallest deterministic form" },
      ...lookFlags,
    },
  ],
]);

function flagsOf(command: string): Flags {
  const flags = commands.get(command);
  if (flags) return flags;
  throw new InputError(
    `There is no command ${quoted(command)}. ${suggest(command, [...commands.keys()].filter(Boolean))}`,
  );
}

/** Whether what a link carries for a flag is a file's text, and not the flag's own value. */
export function carriesFile(command: string, name: string): boolean {
  const flag = flagsOf(command)[name];
  return flag !== undefined && namesFile(flag, "/");
}

/** The flags that an address may hold, and the paths of the files that the others name. */
export function partedByFiles(command: string, given: FlagValues) {
  const linked: Record<string, FlagValue> = {};
  const paths: string[] = [];
  for (const [name, value] of Object.entries(given)) {
    const flag = commands.get(command)?.[name];
    if (!flag || value === undefined) continue;
    if (namesFile(flag, value)) paths.push(String(value));
    else linked[name] = value;
  }
  return { linked, paths };
}

function parseEntry(flags: Flags, key: string, text: string): [string, FlagValue] {
  const opposite = key.startsWith("no-") ? key.slice(3) : `no-${key}`;
  if (!Object.hasOwn(flags, key) && flags[opposite]?.kind === "switch") return [opposite, false];
  const flag = Object.hasOwn(flags, key) ? flags[key] : undefined;
  if (!flag)
    throw new InputError(`There is no option ${quoted(key)}. ${suggest(key, Object.keys(flags))}`);
  const value = flag.kind === "switch" && text === "" ? true : parseFlag(flag, text, key);
  if (namesFile(flag, value)) {
    throw new InputError(`A link cannot name a file. Put the file's text in ${key}.text instead.`);
  }
  return [key, value];
}

/** Reads an address's `#` and what follows. A wrong one is an InputError. `inRoom`, what is no command is the room's code. */
export function parseLink(hash: string, inRoom = false): Link {
  if (hash.length > longestLink) {
    throw new InputError(
      `The link is longer than the limit of ${grouped(longestLink)} characters.`,
    );
  }
  const [, command = "", argument, query = ""] =
    /^#?([^/?]*)(?:\/([^?]*))?\??(.*)$/s.exec(hash) ?? [];
  const isCode = inRoom && !commands.has(command);
  const flags = flagsOf(isCode ? "join" : command);
  const given: Record<string, FlagValue> = {};
  const carried: Carried[] = [];
  // `#stats/typing` is short for `#stats?game=typing`.
  const [first = "argument"] = Object.keys(flags).filter(
    (name) => flags[name]?.kind === "argument" || name === "file",
  );
  for (const [key, text] of new URLSearchParams(
    argument ? `${first}=${argument.replaceAll("+", "%2B")}&${query}` : query,
  )) {
    const [, name = "", ending = "", form] = /^([\w-]+)(\.\w{1,10})?\.(text|zip)$/.exec(key) ?? [];
    const flag = Object.hasOwn(flags, name) ? flags[name] : undefined;
    if (flag && (namesFile(flag, "/") || (flag.kind === "text" && flag.material))) {
      carried.push({ flag: name, ending, form: form === "zip" ? "zip" : "text", content: text });
    } else {
      const [flagName, value] = parseEntry(flags, key, text);
      given[flagName] = value;
    }
  }
  checkClashes(flags, { ...given, ...Object.fromEntries(carried.map(({ flag }) => [flag, true])) });
  return isCode
    ? { command: "join", given: { ...given, code: command } }
    : { command, given, carried };
}

function formatEntry([name, value]: [string, FlagValue | undefined]): string[] {
  if (value === undefined) return [];
  if (value === true) return [name];
  if (value === false) return [name.startsWith("no-") ? name.slice(3) : `no-${name}`];
  return [`${name}=${encodeURIComponent(String(value).toWellFormed())}`];
}

export function formatLink({ command, given, carried = [] }: Link): string {
  // A room's link is its bare code.
  if (command === "join" && given.code)
    return formatLink({ command: String(given.code), given: { ...given, code: undefined } });
  const parts = [
    ...Object.entries(given).flatMap(formatEntry),
    ...carried.flatMap(({ flag, ending, form, content }) =>
      formatEntry([`${flag}${ending}.${form}`, content]),
    ),
  ];
  return `#${command}${parts.length > 0 ? "?" : ""}${parts.join("&")}`;
}
