import { Download, FolderOpen } from "lucide-preact";
import { pickFiles } from "../../ui/web/transfer.ts";
import { openFiles } from "../shell/drops.ts";
import type { Page } from "../shell/page.ts";
import type { Action } from "../shell/screen.tsx";

export function fileActions(page: Page): Action[] {
  const offerExports = async () => (await import("./export.ts")).offerExports(page);
  return [
    { label: "Open", icon: FolderOpen, run: async () => openFiles(page, await pickFiles()) },
    {
      label: "Export",
      icon: Download,
      run: () => page.attempt("That cannot be exported", offerExports),
    },
  ];
}
