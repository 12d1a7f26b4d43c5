import type { Page } from "./page.ts";

/** Opens files that were dropped or picked: by the screen on show, or else by what each is. */
export function openFiles(page: Page, files: readonly File[]): Promise<void> {
  return page.attempt("That file cannot be opened", async () => {
    const [file] = files;
    const dropped = page.shown.peek()?.dropped;
    if (!file) return;
    if (dropped) await dropped(files);
    else if (await page.mayLeave())
      await (await import("../files/open-file.ts")).openFile(page, file);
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
    openFiles(page, [...(event.dataTransfer?.files ?? [])]);
  });
}
