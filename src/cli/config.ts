import { existsSync } from "node:fs";
import { type FlagValue, type FlagValues, parseFlag } from "../contract/flags.ts";
import { InputError } from "../engine/input-error.ts";
import { causeOf } from "../files/system-error.ts";
import { readAnyText } from "../files/text.ts";
import { replaceFile } from "../store/disk.ts";
import { findHome } from "../store/home.ts";
import { loadSettings, type Settings } from "../store/settings.ts";
import { checkSettings, findSetting, withSetting } from "../store/settings-file.ts";
import { complain, print } from "../terminal/output.ts";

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
  const value = parseFlag(flag, String(given.value), key);
  checkSettings({ ...settings, [key]: value });
  change(path, key, value);
  return print([`${key} = ${JSON.stringify(value)}`]);
}
