// fflate's own unzip trusts the sizes that an archive states and checks no sums, so the directory
// is read here, and fflate only inflates.
import { Inflate, inflateSync } from "fflate";
import { InputError } from "../engine/input-error.ts";

/** So much inflates to 16 MB at the very most. */
const stepBytes = 16 * 1024;
const signatures = { end: 0x06054b50, end64: 0x06064b50, entry: 0x02014b50, local: 0x04034b50 };
const inZip64 = 0xffffffff;

export interface ZipEntry {
  /** With `/` between its parts and its accents composed. A folder's ends in `/`. */
  readonly path: string;
  readonly encrypted: boolean;
  readonly deflated: boolean;
  readonly checksum: number;
  readonly stored: number;
  readonly size: number;
  readonly offset: number;
}

export function damaged(name: string, cause: string): InputError {
  return new InputError(`${name} is damaged: ${cause}. Download it again.`);
}

let checksumTable: Int32Array | undefined;

/** Signed, since V8 drops its optimised code when a sum first exceeds 31 bits. */
function checksumOf(bytes: Uint8Array): number {
  checksumTable ??= Int32Array.from({ length: 256 }, (_, byte) => {
    let sum = byte;
    for (let bit = 0; bit < 8; bit++) sum = sum & 1 ? 0xedb88320 ^ (sum >>> 1) : sum >>> 1;
    return sum;
  });
  const table = checksumTable;
  let sum = -1;
  for (let at = 0; at < bytes.length; at++) {
    sum = (table[(sum ^ (bytes[at] ?? 0)) & 0xff] ?? 0) ^ (sum >>> 8);
  }
  return ~sum;
}

function lastSignature(view: DataView, signature: number, least: number): number | undefined {
  const earliest = Math.max(0, view.byteLength - 0x10000 - 100);
  for (let at = view.byteLength - least; at >= earliest; at--) {
    if (view.getUint32(at, true) === signature) return at;
  }
  return undefined;
}

/** Three numbers of an entry, any of which may have been moved to its Zip64 field. */
function sizesOf(view: DataView, at: number, extra: number): number[] {
  const stated = [24, 20, 42].map((field) => view.getUint32(at + field, true));
  if (!stated.includes(inZip64)) return stated;
  let field = extra;
  while (view.getUint16(field, true) !== 1) field += 4 + view.getUint16(field + 2, true);
  field -= 4;
  return stated.map((value) => {
    if (value !== inZip64) return value;
    field += 8;
    return Number(view.getBigUint64(field, true));
  });
}

/** The upper half of code page 437, in which the format has names that are not UTF-8. */
const dosCharacters =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0";
const decoder = new TextDecoder();

function pathOf(bytes: Uint8Array): string {
  let path = decoder.decode(bytes);
  if (path.includes("\ufffd")) {
    const characterOf = (byte: number) => dosCharacters[byte - 128] ?? String.fromCharCode(byte);
    path = Array.from(bytes, characterOf).join("");
  }
  return path.replaceAll("\\", "/").normalize("NFC");
}

function directoryOf(bytes: Uint8Array, view: DataView, end: number): ZipEntry[] {
  const entries: ZipEntry[] = [];
  let at = view.getUint32(end + 16, true);
  if (at === inZip64) {
    at = Number(view.getBigUint64((lastSignature(view, signatures.end64, 56) ?? -99) + 48, true));
  }
  while (view.getUint32(at, true) === signatures.entry) {
    const extra = at + 46 + view.getUint16(at + 28, true);
    const [size = 0, stored = 0, offset = 0] = sizesOf(view, at, extra);
    entries.push({
      path: pathOf(bytes.subarray(at + 46, extra)),
      encrypted: (view.getUint16(at + 8, true) & 1) === 1,
      deflated: view.getUint16(at + 10, true) !== 0,
      checksum: view.getInt32(at + 16, true),
      stored,
      size,
      offset,
    });
    at = extra + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
  }
  // The count has 16 bits, so it is only a floor.
  const stated = view.getUint16(end + 10, true);
  if (stated !== 0xffff && entries.length < stated) throw new RangeError("entries are missing");
  return entries;
}

/** Stops soon after there is more than the size that was stated. */
function inflated(stored: Uint8Array, size: number): Uint8Array {
  // A stream takes longer to set up than a small entry to inflate. The spare byte shows any excess.
  if (stored.length <= stepBytes) return inflateSync(stored, { out: new Uint8Array(size + 1) });
  const whole = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((piece) => {
    whole.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < stored.length; at += stepBytes) {
    inflater.push(stored.subarray(at, at + stepBytes), at + stepBytes >= stored.length);
  }
  return whole.subarray(0, filled);
}

/** A zip archive. An entry never unpacks to more than its `size`, which the caller should limit. */
export class Zip {
  readonly entries: readonly ZipEntry[];
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #name: string;

  constructor(bytes: Uint8Array, name: string) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    this.#name = name;
    const end = lastSignature(this.#view, signatures.end, 22);
    if (end === undefined) {
      throw new InputError(`${name} is cut off: its end is missing. Download it again.`);
    }
    try {
      this.entries = directoryOf(bytes, this.#view, end);
    } catch {
      throw damaged(name, "its list of contents cannot be read");
    }
  }

  read(entry: ZipEntry): Uint8Array {
    const content = this.#contentOf(entry);
    if (content?.length === entry.size && checksumOf(content) === entry.checksum) return content;
    throw damaged(this.#name, "a part of it does not unpack as it should");
  }

  #contentOf({ offset, stored, size, deflated }: ZipEntry): Uint8Array | undefined {
    const view = this.#view;
    try {
      if (view.getUint32(offset, true) !== signatures.local) return undefined;
      const start =
        offset + 30 + view.getUint16(offset + 26, true) + view.getUint16(offset + 28, true);
      const bytes = this.#bytes.subarray(start, start + stored);
      return deflated ? inflated(bytes, size) : bytes;
    } catch {
      return undefined;
    }
  }
}

export function beginsAsZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b;
}
