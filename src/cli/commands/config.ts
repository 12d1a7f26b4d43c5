import { existsSync } from "node:fs";
import {
  type Flag,
  type FlagValue,
  type FlagValues,
  parseFlag,
  withFallbacks,
} from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { createFiles } from "../../node/files/files.ts";
import { causeOf } from "../../node/files/system-error.ts";
import { checkEncoding, readAnyText } from "../../node/files/text.ts";
import { replaceFile } from "../../node/storage/disk.ts";
import { findHome } from "../../node/storage/home.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { checkSettings, findSetting, withSetting } from "../../session/formats/settings-file.ts";
import { loadSettings, type Settings } from "../../session/settings.ts";
import { quoted } from "../../text/phrases.ts";
import { dataFolder } from "../context.ts";

function listing(path: string, settings: Settings): string[] {
  const lines = Object.entries(settings).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  return [
    `# ${path}`,
    ...(lines.length > 0 ? lines : ["# Nothing is set. Try: coinop config theme dark"]),
  ];
}

function change(path: string, key: string, value: FlagValue | undefined): void {
  const text = withSetting(existsSync(path) ? readAnyText(path) : "", path, key, value);
  try {
    replaceFile(path, text);
  } catch (error) {
    throw new Error(`cannot write ${path}: ${causeOf(error)}.`);
  }
}

/** Only its game can judge a free text, such as a board's size. A file is kept by its whole path. */
async function vetted(key: string, flag: Flag, text: string): Promise<FlagValue> {
  const value = parseFlag(flag, text, key);
  const [name = "", game] = key.split(".").reverse();
  if (name === "encoding") checkEncoding(text);
  if (game === undefined || (flag.kind !== "text" && flag.kind !== "argument")) return value;
  const { flags, load } = manifestNamed(game);
  const files = createFiles({ dataFolder });
  if (flag.value.startsWith("FILE")) {
    if (!existsSync(text)) throw new InputError(`There is no file or folder ${quoted(text)}.`);
    return files.absolute(text);
  }
  await (await load()).setUp({
    flags: withFallbacks(flags, { [name]: value }),
    files,
    face: "json",
  });
  return value;
}

export async function configCommand(given: FlagValues): Promise<void> {
  const path = findHome().config;
  const settings = await loadSettings(path, complain);
  if (given.key === undefined) {
    if (given.unset) throw new InputError("--unset needs a key, such as theme.");
    return print(listing(path, settings));
  }
  const key = String(given.key);
  const flag = findSetting(key);
  if (given.unset) {
    change(path, key, undefined);
    return print([`${key} is not set.`]);
  }
  if (given.value === undefined) {
    const fallback = "fallback" in flag ? flag.fallback : flag.kind === "switch" ? false : "";
    return print([String(settings[key] ?? fallback)]);
  }
  const value = await vetted(key, flag, String(given.value));
  checkSettings({ ...settings, [key]: value });
  change(path, key, value);
  return print([`${key} = ${JSON.stringify(value)}`]);
}
