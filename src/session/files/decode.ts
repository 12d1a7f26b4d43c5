import { InputError } from "../../engine/input-error.ts";
import { decodeAs } from "../../text/encodings.ts";
import { quoted } from "../../text/phrases.ts";
import { whyNotText } from "./not-text.ts";

export function isEncoding(encoding: string): boolean {
  try {
    decodeAs(new Uint8Array(1), encoding, false);
    return true;
  } catch {
    return false;
  }
}

export function checkEncoding(encoding: string): void {
  if (encoding === "utf-8" || isEncoding(encoding)) return;
  throw new InputError(
    `--encoding cannot be ${quoted(encoding)}. It takes a name such as windows-1252, shift_jis or utf-16le.`,
  );
}

function checkNotBinary(text: string, name: string): void {
  if (text.includes("\0")) {
    throw new InputError(`${name} is binary, not text. If it is UTF-16, add --encoding utf-16le.`);
  }
}

function undecodable(bytes: Uint8Array, name: string, encoding: string): InputError {
  const text = decodeAs(bytes, encoding, false);
  checkNotBinary(text, name);
  const line = text.slice(0, text.indexOf("\ufffd")).split(/\r\n?|\n/).length;
  return new InputError(
    `${name}, line ${line}: the bytes do not decode as ${encoding}. Name the encoding with --encoding, such as --encoding windows-1252.`,
  );
}

/** Bytes as text with `\n` between its lines, or an InputError that says why they are not. */
export function decodeText(bytes: Uint8Array, name: string, encoding = "utf-8"): string {
  checkEncoding(encoding);
  const kind = whyNotText(bytes, name);
  if (kind !== undefined) throw new InputError(`${name} is ${kind}`);
  let text: string;
  try {
    text = decodeAs(bytes, encoding, true);
  } catch {
    throw undecodable(bytes, name, encoding);
  }
  checkNotBinary(text, name);
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

export function notBlank(text: string, name: string): string {
  if (!/\S/.test(text)) throw new InputError(`${name} is empty.`);
  return text;
}
