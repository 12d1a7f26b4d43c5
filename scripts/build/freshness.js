import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const folders = ["src", "data", "scripts"];
const files = ["package.json", "package-lock.json", "tsconfig.json", "tsconfig.library.json"];
const stampFile = "dist/.built-from";

/** A fingerprint of all that a build reads, by names, sizes and times, and of the Node that runs it. */
export function sourceStamp() {
  const inFolders = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const hash = createHash("sha256").update(process.version);
  for (const path of [...files, ...inFolders].sort()) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile() || path.endsWith(".test.ts")) continue;
    hash.update(`${path} ${stats.size} ${stats.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

/** The last step of a build, so that one that failed or was stopped is not taken for whole. */
export function markBuilt(stamp) {
  writeFileSync(stampFile, stamp);
}

export function isFresh() {
  return existsSync(stampFile) && readFileSync(stampFile, "utf8") === sourceStamp();
}
