import { InputError } from "../../../../engine/input-error.ts";
import { beginsAsZip, damaged, Zip } from "../../../../text/zip.ts";

const mostMebibytes = 64;

export function copyProtected(name: string): InputError {
  return new InputError(
    `${name} is protected (DRM), so its text cannot be read. Open a copy that is not protected.`,
  );
}

export function checkUnpackedSize(bytes: number, name: string): void {
  if (bytes > mostMebibytes * 1024 * 1024) {
    throw new InputError(`${name} unpacks to more than the limit of ${mostMebibytes} MiB.`);
  }
}

/** The files of an EPUB, of which no more than the limit is ever unpacked. */
export function openZip(bytes: Uint8Array, name: string) {
  if (!beginsAsZip(bytes)) throw damaged(name, "it does not begin as an EPUB does");
  const zip = new Zip(bytes, name);
  const entries = new Map(zip.entries.map((entry) => [entry.path, entry]));
  const entryAt = (path: string) => entries.get(path.normalize("NFC"));
  let unpacked = 0;
  return {
    sizeOf: (path: string) => entryAt(path)?.size,
    read(path: string): Uint8Array | undefined {
      const entry = entryAt(path);
      if (!entry) return undefined;
      if (entry.encrypted) throw copyProtected(name);
      unpacked += entry.size;
      checkUnpackedSize(unpacked, name);
      return zip.read(entry);
    },
  };
}
