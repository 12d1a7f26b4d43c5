import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { OwnKind } from "../node/files/own-file.ts";
import { dataFolder } from "./data-folder.ts";

/** The whole arcade as one HTML file, which the build puts beside the data. */
export function builtPage(): string {
  return gunzipSync(readFileSync(join(dataFolder, "..", "page.html.gz"))).toString();
}

export const pageKind: OwnKind = {
  name: "coinop's page",
  opens: (opening) => /^<!doctype html>.*<title>coinop<\/title>/is.test(opening),
};
