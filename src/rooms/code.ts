/** 32 characters, none of which looks like another. */
const alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** Bytes that nobody can foresee, from the platform. */
export type SecureBytes = (length: number) => Uint8Array;

/** Five bits a character. */
export function randomCode(bytes: SecureBytes, length: number): string {
  return Array.from(bytes(length), (byte) => alphabet[byte % alphabet.length]).join("");
}

/** A code as someone may have copied it from a projector. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, "").replace(/O/g, "0").replace(/[IL]/g, "1");
}
