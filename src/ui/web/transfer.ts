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
