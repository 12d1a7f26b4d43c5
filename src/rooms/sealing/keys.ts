// An X25519 exchange in the manner of CPace: its base point is made from the room's code. Both
// sides get the same keys only if they have the same code. What they send is a random point
// whatever the code is, so a recording tests no guess, and a faked handshake tests only one.

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { ed25519, ed25519_hasher, x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { tidyCode } from "../code.ts";

const purpose = "coinop room 1";
const keyLength = 32;
/** Messages are padded to a multiple of this, so that a length does not tell one key from another. */
const blockLength = 128;
const space = 0x20;
const decoder = new TextDecoder();

export function basePointOf(code: string): Uint8Array {
  const point = ed25519_hasher.hashToCurve(utf8ToBytes(tidyCode(code)), { DST: purpose });
  return ed25519.utils.toMontgomery(point.toBytes());
}

/** One direction of a connection. Its count of messages is the nonce, and is never sent. */
class Direction {
  readonly #key: Uint8Array;
  #count = 0n;

  constructor(key: Uint8Array) {
    this.#key = key;
  }

  nextCipher() {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(4, this.#count++);
    return chacha20poly1305(this.#key, nonce);
  }
}

export interface Seal {
  seal(text: string): Uint8Array;
  /** Undefined for a message that was changed, repeated or out of order, or has another code. */
  open(sealed: Uint8Array): string | undefined;
}

function sealWith(sending: Direction, receiving: Direction): Seal {
  return {
    seal(text) {
      const bytes = utf8ToBytes(text);
      const padded = new Uint8Array(Math.ceil(bytes.length / blockLength) * blockLength);
      padded.fill(space).set(bytes);
      return sending.nextCipher().encrypt(padded);
    },
    open(sealed) {
      try {
        return decoder.decode(receiving.nextCipher().decrypt(sealed));
      } catch {
        return undefined;
      }
    },
  };
}

/** One side's part in the exchange of one connection. */
export class Exchange {
  /** For the other side, in hexadecimal. */
  readonly share: string;
  readonly #secret = x25519.utils.randomSecretKey();
  readonly #base: Uint8Array;
  readonly #isDialling: boolean;

  constructor(base: Uint8Array, side: "dialling" | "answering") {
    this.#base = base;
    this.#isDialling = side === "dialling";
    this.share = bytesToHex(x25519.scalarMult(this.#secret, base));
  }

  /** Undefined if the other's share is one of the few points that would give a known key. */
  finish(theirs: string): Seal | undefined {
    let shared: Uint8Array;
    try {
      shared = x25519.scalarMult(this.#secret, hexToBytes(theirs));
    } catch {
      return undefined;
    }
    const transcript = hexToBytes(this.#isDialling ? this.share + theirs : theirs + this.share);
    const material = concatBytes(shared, this.#base);
    const keys = hkdf(sha256, material, transcript, utf8ToBytes(purpose), 2 * keyLength);
    const toHost = new Direction(keys.slice(0, keyLength));
    const fromHost = new Direction(keys.slice(keyLength));
    return this.#isDialling ? sealWith(toHost, fromHost) : sealWith(fromHost, toHost);
  }
}
