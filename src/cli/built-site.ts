import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { ServedFile } from "../node/server/page-server.ts";
import { fingerprint } from "../text/fingerprint.ts";
import { builtPage } from "./built-page.ts";
import { dataFolder } from "./data-folder.ts";

/** The page, and the files beside it by which a browser installs it and opens it offline. */
export function builtSite(): { page: string; beside: ServedFile[] } {
  const page = builtPage().replace("<html ", "<html data-site ");
  const file = (name: string, type: string, ending = "") => {
    const built = readFileSync(join(dataFolder, "..", "site", name));
    return { name, type, body: Buffer.concat([built, Buffer.from(ending)]) };
  };
  const beside = [
    file("coinop.webmanifest", "application/manifest+json"),
    file("coinop-icon.png", "image/png"),
    // A browser keeps the page afresh when the worker has changed.
    file("coinop-worker.js", "text/javascript", `// ${fingerprint(page)}\n`),
  ];
  return { page, beside };
}
