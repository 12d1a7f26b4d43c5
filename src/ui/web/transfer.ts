// Files between the page and the user's machine.

interface Picking {
  readonly endings?: readonly string[] | undefined;
  readonly multiple?: boolean;
  /** Whether to pick a folder, and get all the files in it. */
  readonly folder?: boolean;
}

/** The browser's file picker. It gives none if the user backs out. */
export function pickFiles({ endings = [], multiple, folder }: Picking = {}): Promise<File[]> {
  const picker = document.createElement("input");
  Object.assign(picker, { type: "file", hidden: true, accept: endings.join(",") });
  Object.assign(picker, { multiple, webkitdirectory: folder });
  // Safari forgets a picker that is not in the page.
  document.body.append(picker);
  return new Promise<File[]>((resolve) => {
    picker.onchange = () => resolve([...(picker.files ?? [])]);
    picker.oncancel = () => resolve([]);
    picker.click();
  }).finally(() => picker.remove());
}

export function download(name: string, pieces: Iterable<BlobPart>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([...pieces]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A file, with its path from the folder that was picked or dropped, that folder included. */
export type FoundFile = readonly [path: string, file: File];

export async function filesUnder(
  entry: FileSystemEntry,
  skips: (name: string) => boolean,
): Promise<FoundFile[]> {
  if (skips(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: FoundFile[][] = [];
  // A reader gives a hundred at a time.
  for (;;) {
    const entries = await new Promise<FileSystemEntry[]>((done, fail) =>
      reader.readEntries(done, fail),
    );
    if (entries.length === 0) return found.flat();
    found.push(...(await Promise.all(entries.map((each) => filesUnder(each, skips)))));
  }
}

/** The files of a dropped folder of code, if that is what was dropped. Call it during the drop itself. */
export function droppedFolder({ items }: DataTransfer): Promise<FoundFile[]> | undefined {
  const entry = items[0]?.webkitGetAsEntry();
  const isBulk = (name: string) => name === ".git" || name === "node_modules";
  return entry?.isDirectory ? filesUnder(entry, isBulk) : undefined;
}
