import { Download, FolderOpen } from "lucide-preact";
import { pickFiles } from "../../ui/web/transfer.ts";
import { openFiles } from "../shell/drops.ts";
import type { Page } from "../shell/page.ts";
import type { Action } from "../shell/screen.tsx";

export async function pickAndOpen(page: Page): Promise<void> {
  await openFiles(page, await pickFiles());
}

export function fileActions(page: Page): Action[] {
  async function showFiles(): Promise<void> {
    if (await page.mayLeave()) await page.goTo({ command: "files", given: {} });
  }
  return [
    { label: "Open a file", icon: FolderOpen, run: () => pickAndOpen(page) },
    { label: "Files and backup", icon: Download, run: showFiles },
  ];
}
