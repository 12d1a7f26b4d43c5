import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "./data-folder.ts";

/** The whole arcade as one HTML file, which the build puts beside the data. */
export function builtPage(): string {
  return readFileSync(join(dataFolder, "..", "page.html"), "utf8");
}
