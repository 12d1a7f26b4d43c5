import type { FlagValue } from "../../contract/flags.ts";
import type { Page } from "../shell/page.ts";
import type { Request } from "../shell/request.ts";
import { carriedText, packed } from "./carried.ts";
import { type Carried, carriesFile, type Link } from "./link.ts";

/** In characters. A longer text is typed in passages, and goes on the shelf. */
const longestPassage = 1000;

/** A book is kept, so that it opens another day. Any other file lasts as long as the page. */
async function pathFor(page: Page, command: string, { flag, ending }: Carried, text: string) {
  const { userFiles } = page.platform;
  const isBook = command === "typing" && flag === "file" && text.length > longestPassage;
  if (!isBook) return userFiles.addText(flag + (ending || ".txt"), text);
  return userFiles.keep(
    `Shared text${ending || ".txt"}`,
    new TextEncoder().encode(`\ufeff${text}`),
  );
}

/** What a link asks for. Each text that stands for a file becomes one. */
export async function unpackLink(
  page: Page,
  { command, given, carried = [] }: Link,
): Promise<Request> {
  const unpacked: Record<string, FlagValue> = {};
  for (const each of carried) {
    const { flag, ending } = each;
    const text = carriedText(each);
    if (carriesFile(command, flag)) {
      const path = await pathFor(page, command, each, text);
      page.carried.set(path, each.form === "zip" ? each : packed(flag, text, ending));
      unpacked[flag] = path;
    } else {
      unpacked[flag] = text;
    }
  }
  return { command, given: { ...given, ...unpacked } };
}
