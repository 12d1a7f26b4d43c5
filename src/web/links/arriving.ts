import type { FlagValue } from "../../contract/flags.ts";
import type { Page } from "../shell/page.ts";
import type { Request } from "../shell/request.ts";
import { carriedText, packed } from "./carried.ts";
import { carriesFile, type Link } from "./link.ts";

/** What a link asks for. Each text that stands for a file becomes one, for as long as the page lasts. */
export function unpackLink(page: Page, { command, given, carried = [] }: Link): Request {
  const unpacked: Record<string, FlagValue> = {};
  for (const each of carried) {
    const { flag, ending } = each;
    const text = carriedText(each);
    if (carriesFile(command, flag)) {
      const path = page.platform.userFiles.addText(flag + (ending || ".txt"), text);
      page.carried.set(path, each.form === "zip" ? each : packed(flag, text, ending));
      unpacked[flag] = path;
    } else {
      unpacked[flag] = text;
    }
  }
  return { command, given: { ...given, ...unpacked } };
}
