import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { InputError } from "../../engine/input-error.ts";
import type { Carried } from "./link.ts";

const mostBytes = 2 * 1024 * 1024;

/** A text as it travels in a link, where it cannot be read: it may be a quiz's answers. */
export function packed(flag: string, text: string, ending = ""): Carried {
  // Deflate would leave a short text as it is, but base 64 still hides it.
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  const content = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return { flag, ending, form: "zip", content };
}

/** The same for the text of a file, whose ending says how it is to be read. */
export function carry(flag: string, text: string, path = ""): Carried {
  return packed(flag, text, /\.(?!txt$)\w{1,10}$/i.exec(path)?.[0]);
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
