import type { Files } from "../../contract/files.ts";
import {
  type Flag,
  type FlagValue,
  type FlagValues,
  namesFile,
  parseFlag,
  withFallbacks,
} from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { checkEncoding } from "../../node/files/text.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { changeSetting } from "../../session/change-setting.ts";
import { checkSettings, findSetting } from "../../session/formats/settings-file.ts";
import type { Settings } from "../../session/settings.ts";
import { settingsName } from "../../session/stored-names.ts";
import { quoted } from "../../text/phrases.ts";
import { loadContext } from "../context.ts";

function listing(path: string, settings: Settings): string[] {
  const lines = Object.entries(settings).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  return [
    `# ${path}`,
    ...(lines.length > 0 ? lines : ["# Nothing is set. Try: coinop config theme dark"]),
  ];
}

/** Only its game can judge a free text, such as a board's size. A file is kept by its whole path. */
async function vetted(key: string, flag: Flag, text: string, files: Files): Promise<FlagValue> {
  const value = parseFlag(flag, text, key);
  const [name = "", game] = key.split(".").reverse();
  if (name === "encoding") checkEncoding(text);
  if (game === undefined) return value;
  const { flags, load } = manifestNamed(game);
  if (namesFile(flag, value)) {
    if (!files.exists(text)) throw new InputError(`There is no file or folder ${quoted(text)}.`);
    return files.absolute(text);
  }
  if (flag.kind !== "text") return value;
  await (await load()).setUp({
    flags: withFallbacks(flags, { [name]: value }),
    files,
    face: "json",
  });
  return value;
}

export async function configCommand(given: FlagValues): Promise<void> {
  const { platform, settings, warnings } = await loadContext({});
  const { storage } = platform;
  warnings.forEach(complain);
  if (given.key === undefined) {
    if (given.unset) throw new InputError("--unset needs a key, such as theme.");
    return print(listing(storage.locate(settingsName), settings));
  }
  const key = String(given.key);
  const flag = findSetting(key);
  if (given.unset) {
    await changeSetting(storage, key, undefined);
    return print([`${key} is not set.`]);
  }
  if (given.value === undefined) {
    const fallback = "fallback" in flag ? flag.fallback : flag.kind === "switch" ? false : "";
    return print([String(settings[key] ?? fallback)]);
  }
  const value = await vetted(key, flag, String(given.value), platform.files());
  checkSettings({ ...settings, [key]: value });
  await changeSetting(storage, key, value);
  return print([`${key} = ${JSON.stringify(value)}`]);
}
