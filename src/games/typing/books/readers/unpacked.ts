import type { Files } from "../../../../contract/files.ts";
import { pathIn } from "../../../../text/paths.ts";
import type { Archive } from "./epub.ts";
import { checkUnpackedSize } from "./zip.ts";

const notText = /\.(?:jpe?g|png|gif|webp|[ot]tf|woff2?|mp[34]|m4[av]|webm|css|js)$/i;

/** The text files of an EPUB that is a folder. */
export async function readUnpacked(files: Files, root: string): Promise<Archive> {
  const contents = new Map<string, Uint8Array>();
  const folders = [""];
  let size = 0;
  for (const folder of folders) {
    for (const { name, isFolder, isLink } of files.entries(pathIn(root, folder))) {
      if (isFolder && !isLink) folders.push(`${folder}${name}/`);
      if (isFolder || notText.test(name)) continue;
      const bytes = await files.bytes(pathIn(root, folder + name));
      size += bytes.length;
      checkUnpackedSize(size, root);
      contents.set((folder + name).normalize(), bytes);
    }
  }
  return { read: (path) => contents.get(path), sizeOf: (path) => contents.get(path)?.length };
}
