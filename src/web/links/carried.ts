import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { InputError } from "../../engine/input-error.ts";
import type { Carried } from "./link.ts";

/** A shorter text stays readable in its link. */
const longestAsText = 600;
const mostBytes = 2 * 1024 * 1024;

export function carry(flag: string, text: string, path = ""): Carried {
  const ending = /\.(?!txt$)\w{1,10}$/i.exec(path)?.[0] ?? "";
  if (text.length <= longestAsText) return { flag, ending, form: "text", content: text };
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return {
    flag,
    ending,
    form: "zip",
    content: base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""),
  };
}

export function carriedText({ flag, form, content }: Carried): string {
  if (form === "text") return content;
  let bytes: Uint8Array;
  try {
    const packed = strToU8(atob(content.replaceAll("-", "+").replaceAll("_", "/")), true);
    // Given its output, fflate writes no more than fits.
    bytes = inflateSync(packed, { out: new Uint8Array(mostBytes + 1) });
  } catch {
    throw new InputError(
      `The link's ${flag} is damaged, cut off, or larger than the limit of 2 MiB.`,
    );
  }
  if (bytes.length > mostBytes)
    throw new InputError(`The link's ${flag} is larger than the limit of 2 MiB.`);
  return strFromU8(bytes);
}
