import {
  getBOMEncoding,
  normalizeEncoding,
  TextDecoder as StandardDecoder,
} from "@exodus/bytes/encoding-lite.js";

/** Node's own decoder gets some single-byte encodings wrong, but it has the large tables of these. */
const multiByte = /^(?:gb|big5|euc|iso-2022|shift)/;

/** Bytes as text. A byte order mark goes before the encoding that is named. */
export function decodeAs(bytes: Uint8Array, label: string, fatal = false): string {
  const encoding = getBOMEncoding(bytes) ?? normalizeEncoding(label) ?? label;
  const Decoder = multiByte.test(encoding) ? TextDecoder : StandardDecoder;
  return new Decoder(encoding, { fatal }).decode(bytes);
}

/** The encoding that a page names for itself, in an XML declaration or a `meta` tag. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, 1024));
  const [, label] =
    /<(?:\?xml|meta)\b[^>]*\b(?:encoding|charset)\s*=\s*["']?([\w-]+)/i.exec(opening) ?? [];
  // A declaration that can be read as ASCII is not in UTF-16, whatever it says.
  return /^utf-?16/i.test(label ?? "") ? undefined : label;
}
