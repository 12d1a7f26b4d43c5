import { InputError } from "../../engine/input-error.ts";
import { droppedFolder, type FoundFile } from "../../ui/web/transfer.ts";
import type { Page } from "./page.ts";

/** Opens files that were dropped or picked: by the screen on show, or else by what each is. */
export function openFiles(page: Page, files: readonly File[]): Promise<void> {
  return page.attempt("That file cannot be opened", async () => {
    const [file, ...others] = files;
    const dropped = page.shown.peek()?.dropped;
    if (!file) return;
    if (!page.seat.isTaken) throw new InputError("Choose who is playing first.");
    if (dropped) await dropped(files);
    else if (await page.mayLeave())
      await (await import("../files/open-file.ts")).openFile(page, file, others);
  });
}

/** Only typing has a use for a folder. */
function openFolder(page: Page, found: Promise<FoundFile[]>): Promise<void> {
  return page.attempt("That folder cannot be opened", async () => {
    const file = page.platform.userFiles.folders.add(await found);
    if (await page.mayLeave()) await page.goTo({ command: "typing", given: { file } });
  });
}

export function takeDrops(page: Page): void {
  const mark = (dropping: boolean) => document.body.classList.toggle("dropping", dropping);
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    mark(false);
    // A part of the screen that takes its own drops has prevented the default.
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const { dataTransfer } = event;
    const folder = dataTransfer && !page.shown.peek()?.dropped && droppedFolder(dataTransfer);
    if (folder) openFolder(page, folder);
    else openFiles(page, [...(dataTransfer?.files ?? [])]);
  });
}
