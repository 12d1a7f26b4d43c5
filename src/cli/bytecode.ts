// The build leaves each piece's bytecode beside it, which suits only the Node that built it.
import { existsSync, lstatSync, mkdirSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { crc32 } from "node:zlib";
import { readBriefly } from "./read-briefly.ts";

export function builtBytecodeFolder(folder: string): string | undefined {
  const path = `${folder}/program/${process.version}-${process.platform}-${process.arch}`;
  return existsSync(path) ? path : undefined;
}

/** V8 trusts bytecode and dies of a damaged byte, so a file begins with its checksum. */
const checksumLength = 8;

export function readBytecode(path: string): Buffer | undefined {
  if (!existsSync(path)) return undefined;
  const file = readBriefly(path);
  const bytecode = file.subarray(checksumLength);
  return Number.parseInt(file.toString("latin1", 0, checksumLength), 16) === crc32(bytecode)
    ? bytecode
    : undefined;
}

/** A cache folder may be shared, and whoever can write bytecode there could run anything. */
function ownCacheFolder(): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const folders = [XDG_CACHE_HOME, LOCALAPPDATA, HOME && join(HOME, ".cache")];
  const caches = folders.find((each) => each && isAbsolute(each));
  if (!caches) return undefined;
  const user = process.getuid?.();
  const folder = join(caches, `coinop-${user ?? "bytecode"}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const { uid, mode } = lstatSync(folder);
    return user === undefined || (uid === user && (mode & 0o077) === 0) ? folder : undefined;
  } catch {
    return undefined;
  }
}

/** From version 22.8, Node keeps the bytecode of what `require` loads. */
export function enableNodesCache(): void {
  const modules: { enableCompileCache?(folder: string): unknown } = require("node:module");
  const folder = modules.enableCompileCache && ownCacheFolder();
  if (folder) modules.enableCompileCache?.(folder);
}
