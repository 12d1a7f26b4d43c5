import fc from "fast-check";
import { InputError } from "../../src/engine/input-error.ts";

/** What a reader gives, or undefined if it refused with a message. Any other failure is thrown. */
export function valueOrMessage(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError && error.message !== "") return undefined;
    throw error;
  }
}

const splinters = [...'\n\r\t ",;|{}[]:=#.-09e\\\0\x1b\ufeffé日', "null", "1e999", "__proto__"];

/** A good text with a few pieces cut out of it or put into it. */
export function damaged(text) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(12), fc.constantFrom("", ...splinters));
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce(
        (sofar, [at, cut, put]) => sofar.slice(0, at) + put + sofar.slice(at + cut),
        text,
      ),
    );
}
