import { isEncoding } from "../../session/files/decode.ts";
import { whyNotText } from "../../session/files/not-text.ts";
import { checkSize } from "../../session/files/size-limit.ts";
import { declaredEncoding, decodeAs } from "../../text/encodings.ts";
import { printable } from "../../text/printable.ts";
import type { Page } from "../shell/page.ts";
import { bytesOf } from "../storage/user-files.ts";

/** Whether some bytes may be text, but do not say or show in which encoding. */
function lacksEncoding(bytes: Uint8Array, name: string, usual = "utf-8"): boolean {
  if (whyNotText(bytes, name) !== undefined) return false;
  const declared = /\.x?html?$/i.test(name) ? declaredEncoding(bytes) : undefined;
  // UTF-16 is full of zeros, but so is a picture.
  const mayBeText = !bytes.subarray(0, 4096).includes(0) || /\.(?:txt|md|csv|tsv)$/i.test(name);
  try {
    const encoding = declared !== undefined && isEncoding(declared) ? declared : usual;
    return mayBeText && decodeAs(bytes, encoding, true).includes("\0");
  } catch {
    return mayBeText;
  }
}

/**
 * Keeps a user's file, and gives its path. A text in an unknown encoding is kept as UTF-8 once the
 * user has chosen one, and undefined means that they chose none.
 */
export async function takeFile(page: Page, file: File): Promise<string | undefined> {
  const { userFiles } = page.platform;
  const name = printable(file.name);
  checkSize(file.size, name);
  const bytes = await bytesOf(name, file);
  const { encoding } = (await page.context()).common;
  if (!lacksEncoding(bytes, name, encoding)) return userFiles.keep(name, bytes);
  const text = await (await import("./encodings.tsx")).askEncoding(bytes, name);
  // The byte order mark overrules the settings, and whatever a page declares.
  return text === undefined
    ? undefined
    : userFiles.keep(name, new TextEncoder().encode(`\ufeff${text}`));
}
