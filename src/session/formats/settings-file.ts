import { parse, stringify, TomlError } from "smol-toml";
import { settableFlags } from "../../contract/common-flags.ts";
import { checkClashes, type Flag, type FlagValue, parseFlag } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue } from "../../games/catalogue.ts";
import { quoted } from "../../text/phrases.ts";
import { suggest } from "../../text/suggest.ts";
import { gameDefaults, type Settings } from "../settings.ts";
import { formatVersion, NewerFormat, newerFormatOf } from "./format.ts";

/** Every key that can be set. */
const settingFlags: ReadonlyMap<string, Flag> = new Map([
  ...Object.entries(settableFlags),
  ...catalogue.flatMap(({ name, flags }) =>
    Object.entries({ ...flags, ...settableFlags }).map(
      ([key, flag]) => [`${name}.${key}`, flag] as const,
    ),
  ),
]);

export function findSetting(key: string): Flag {
  const flag = settingFlags.get(key);
  if (flag) return flag;
  const keys = [...settingFlags.keys()];
  const table = key.slice(0, key.indexOf(".") + 1);
  const neighbours = keys.filter((known) => known.slice(0, known.indexOf(".") + 1) === table);
  const inTable = keys.find((known) => known.endsWith(`.${key}`));
  const advice = inTable
    ? `Did you mean ${inTable}?`
    : suggest(key, neighbours.length > 0 ? neighbours : keys);
  throw new InputError(`There is no setting ${quoted(key)}. ${advice}`);
}

/** A TOML document's values by their dotted keys. */
function flatten(text: string, path: string): Map<string, unknown> {
  let document: Record<string, unknown>;
  try {
    document = parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    throw new InputError(`${path}, line ${error.line}: ${error.message.split("\n")[0]}.`);
  }
  const newer = newerFormatOf(document);
  if (newer !== undefined) throw new NewerFormat(path, newer);
  const entries = Object.entries(document).flatMap(([key, value]): [string, unknown][] =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.entries(value).map(([inner, each]) => [`${key}.${inner}`, each])
      : [[key, value]],
  );
  return new Map(entries.filter(([key]) => key !== "format"));
}

function asText(value: unknown): string {
  if (Array.isArray(value)) return value.map(asText).join(",");
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

/** Refuses settings that could not be given together as flags either. */
export function checkSettings(settings: Settings): void {
  for (const manifest of catalogue) checkClashes(manifest.flags, gameDefaults(settings, manifest));
}

/** A wrong key or value costs a warning and that one setting. */
export function parseSettings(
  text: string,
  path: string,
  warn: (message: string) => void,
): Settings {
  const settings: Record<string, FlagValue> = {};
  let values = new Map<string, unknown>();
  try {
    values = flatten(text, path);
  } catch (error) {
    if (!(error instanceof NewerFormat)) throw error;
    warn(error.message);
  }
  for (const [key, written] of values) {
    try {
      const value = parseFlag(findSetting(key), asText(written), key);
      checkSettings({ ...settings, [key]: value });
      settings[key] = value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(`${error.message} (in ${path})`);
    }
  }
  return settings;
}

function sameValues(one: Map<string, unknown>, other: Map<string, unknown>): boolean {
  const isInOther = ([key, value]: [string, unknown]) =>
    other.has(key) && asText(other.get(key)) === asText(value);
  return one.size === other.size && [...one].every(isInOther);
}

function editLines(lines: string[], key: string, value: FlagValue | undefined): string[] {
  const [name = "", table] = key.split(".").reverse();
  const start =
    table === undefined
      ? 0
      : lines.findIndex((line) => /^\s*\[\s*([\w-]+)/.exec(line)?.[1] === table) + 1;
  const setting = value === undefined ? [] : [stringify({ [name]: value }).trim()];
  if (table !== undefined && start === 0)
    return value === undefined ? lines : [...lines, "", `[${table}]`, ...setting];
  const next = lines.findIndex((line, index) => index >= start && /^\s*\[/.test(line));
  const section = lines.slice(start, next < 0 ? undefined : next);
  const found = section.findIndex((line) => /^\s*([\w-]+)\s*=/.exec(line)?.[1] === name);
  if (found < 0) {
    return lines.toSpliced(
      start + section.findLastIndex((line) => /^\s*[^\s#]/.test(line)) + 1,
      0,
      ...setting,
    );
  }
  const comment = /\s+#[^"']*$/.exec(section[found] ?? "")?.[0] ?? "";
  return lines.toSpliced(start + found, 1, ...setting.map((line) => line + comment));
}

/** The file's text with one key set or removed. It is edited by line, so that comments survive. */
export function withSetting(
  text: string,
  path: string,
  key: string,
  value: FlagValue | undefined,
): string {
  const expected = flatten(text, path);
  if (value === undefined) expected.delete(key);
  else expected.set(key, value);
  const lines = (text.trim() === "" ? `format = ${formatVersion}` : text.trimEnd()).split("\n");
  const edited = `${editLines(lines, key, value).join("\n")}\n`;
  try {
    if (sameValues(flatten(edited, path), expected)) return edited;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  throw new InputError(
    `${key} cannot be changed in ${path} as that is laid out. Edit the file itself.`,
  );
}
