import type { Files } from "../../../contract/files.ts";
import { InputError } from "../../../engine/input-error.ts";
import { truncate } from "../../../text/layout.ts";
import { quoted } from "../../../text/phrases.ts";
import { printable } from "../../../text/printable.ts";
import { suggest } from "../../../text/suggest.ts";
import { isLayoutName, layoutNames } from "../layout-names.ts";
import type { KeyboardOption } from "../rules/teaching-options.ts";
import { readLayout } from "./layout-file.ts";
import { layoutText } from "./layouts.ts";

/** Poles type on QWERTY, with AltGr for their own letters. */
const polishLetters = "altgr: aą cć eę lł nń oó sś xź zż";
const longestName = 30;

async function fileLayout(files: Files, path: string): Promise<KeyboardOption> {
  if (!/[\\/.]/.test(path) && !files.exists(path)) {
    throw new InputError(
      `--keyboard takes a layout's name or file, not ${quoted(path)}. ${suggest(path, layoutNames)}`,
    );
  }
  const text = await files.text(path);
  const file = printable(path.split(/[\\/]/).at(-1) ?? path);
  const name = truncate(file.replace(/(?<=.)\.\w+$/, ""), longestName);
  // Read now, so that a fault is told before the round and names the file.
  readLayout(text, name, path);
  return { name, text };
}

/** The layout that `--keyboard` stands for when a language is typed on it. */
export async function chooseLayout(
  files: Files,
  keyboard: string,
  language: string,
): Promise<KeyboardOption> {
  if (!isLayoutName(keyboard)) return fileLayout(files, keyboard);
  if (keyboard === "qwerty" && language === "ru") return { name: "russian" };
  if (language !== "pl" || keyboard === "russian") return { name: keyboard };
  return { name: keyboard, text: `${layoutText(keyboard)}\n${polishLetters}` };
}
