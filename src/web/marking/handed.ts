// Files and folders from a picker or a drop, read into memory as marking takes them.
import { useEffect } from "preact/hooks";
import { downloadLimit, type HandedFile, isLitter, isZip } from "../../classroom/handed-files.ts";
import { InputError } from "../../engine/input-error.ts";
import { checkSize, mebibyte, usualMebibytes } from "../../session/files/size-limit.ts";
import { grouped } from "../../text/phrases.ts";
import { type FoundFile, filesUnder } from "../../ui/web/transfer.ts";
import { usePage } from "../shell/use-page.ts";

async function handedFile([path, file]: FoundFile): Promise<HandedFile> {
  const parts = path.split("/");
  const limit = isZip(path) ? downloadLimit.mebibytes : usualMebibytes;
  const content =
    file.size > limit * mebibyte ? undefined : await file.arrayBuffer().catch(() => undefined);
  function bytes(): Uint8Array {
    checkSize(file.size, path, limit);
    if (!content) throw new InputError(`Cannot read ${path}.`);
    return new Uint8Array(content);
  }
  return {
    path,
    parts,
    bytes,
    given: parts.length === 1,
  };
}

function read(found: readonly FoundFile[]): Promise<HandedFile[]> {
  const kept = found.filter(([path]) => !path.split("/").some(isLitter));
  if (kept.length > downloadLimit.files) {
    throw new InputError(`There are more than the limit of ${grouped(downloadLimit.files)} files.`);
  }
  const size = kept.reduce((total, [, file]) => total + file.size, 0);
  checkSize(size, "What you gave", downloadLimit.mebibytes);
  return Promise.all(kept.map(handedFile));
}

export function pickedFiles(files: readonly File[]): Promise<HandedFile[]> {
  return read(files.map((file) => [file.webkitRelativePath || file.name, file]));
}

/** It must be called during the drop itself, after which the browser forgets the folders. */
async function droppedFiles({ items }: DataTransfer): Promise<HandedFile[]> {
  const found = [...items].map(async (item): Promise<FoundFile[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry, isLitter);
    return file ? [[file.name, file]] : [];
  });
  return read((await Promise.all(found)).flat());
}

/** The shell's own drops know no folders. `slot` is the `data-slot` on which they fell. */
export function useFolderDrops(give: (files: HandedFile[], slot?: string) => unknown): void {
  const page = usePage();
  useEffect(() => {
    function take(event: DragEvent): void {
      const { dataTransfer, target } = event;
      if (!dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      const slot = (target as Element).closest<HTMLElement>("[data-slot]")?.dataset.slot;
      page.attempt("Those files cannot be opened", async () =>
        give(await droppedFiles(dataTransfer), slot),
      );
    }
    document.addEventListener("drop", take);
    return () => document.removeEventListener("drop", take);
  }, [page]);
}
