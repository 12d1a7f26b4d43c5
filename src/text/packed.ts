// A text as it travels where it must be short, and not readable at a glance.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { InputError } from "../engine/input-error.ts";

export const mostPackedBytes = 2 * 1024 * 1024;

/** Deflate would leave a short text as it is, but base 64 still hides it. */
export function pack(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** `name` begins the message of an InputError. */
export function unpack(packed: string, name: string): string {
  let bytes: Uint8Array;
  try {
    const deflated = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    // Given its output, fflate writes no more than fits.
    bytes = inflateSync(deflated, { out: new Uint8Array(mostPackedBytes + 1) });
  } catch {
    throw new InputError(`${name} is damaged, cut off, or larger than the limit of 2 MiB.`);
  }
  if (bytes.length > mostPackedBytes)
    throw new InputError(`${name} is larger than the limit of 2 MiB.`);
  return strFromU8(bytes);
}
