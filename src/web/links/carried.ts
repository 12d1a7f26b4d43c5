import { pack, unpack } from "../../text/packed.ts";
import type { Carried } from "./link.ts";

/** A text as it travels in a link, where it cannot be read: it may be a quiz's answers. */
export function packed(flag: string, text: string, ending = ""): Carried {
  return { flag, ending, form: "zip", content: pack(text) };
}

/** The same for the text of a file, whose ending says how it is to be read. */
export function carry(flag: string, text: string, path = ""): Carried {
  return packed(flag, text, /\.(?!txt$)\w{1,10}$/i.exec(path)?.[0]);
}

export function carriedText({ flag, form, content }: Carried): string {
  return form === "text" ? content : unpack(content, `The link's ${flag}`);
}
