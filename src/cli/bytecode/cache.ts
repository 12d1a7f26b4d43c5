import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Script } from "node:vm";
import { bytecodeIn, type CacheFile, formatCacheFile, readCacheFile } from "./cache-file.ts";

/** Bytecode suits only the Node that made it. */
const cacheName = `${process.version}-${process.platform}-${process.arch}.cache`;

const mostStarts = 100;

/** Where the cache goes if the install folder cannot be written. */
function usersOwnPath(): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  const folders = [XDG_CACHE_HOME, LOCALAPPDATA, HOME && join(HOME, ".cache")];
  const folder = folders.find((each) => each && isAbsolute(each));
  return folder && join(folder, "coinop", cacheName);
}

/** Whether it could be written. Another running game sees the old file or the new one. */
function tryToWrite(path: string, bytes: Buffer): boolean {
  const temporary = `${path}.${process.pid}`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(temporary, bytes);
  } catch {
    return false;
  }
  try {
    renameSync(temporary, path);
    return true;
  } catch {
    rmSync(temporary, { force: true });
    return false;
  }
}

/** The bytecode kept for this Node: by the build, or else by earlier starts. */
export class BytecodeCache {
  readonly #build: string;
  /** Where to write, in order of preference. */
  #paths: () => readonly (string | undefined)[];
  #file: CacheFile | undefined;

  constructor(programFolder: string, build: string) {
    const installed = `${programFolder}/${cacheName}`;
    this.#build = build;
    this.#paths = () => [installed, usersOwnPath()];
    this.#file = readCacheFile(installed, build);
    if (this.#file?.starts === "all") return;
    const own = this.#readUsersOwn();
    if (own) this.#turnToUsersOwn(own);
  }

  bytecodeOf(piece: string): Buffer | undefined {
    if (!this.#file?.pieces[piece]) return undefined;
    const bytecode = bytecodeIn(this.#file, piece);
    if (bytecode) return bytecode;
    this.discard();
    return this.bytecodeOf(piece);
  }

  /** Gives up a cache that is damaged, or that V8 refuses, so that it is made again. */
  discard(): void {
    // The build's own is never replaced, as it may suit those who run Node without special flags.
    if (this.#file?.starts === "all") this.#turnToUsersOwn(this.#readUsersOwn());
    else this.#file = undefined;
  }

  /** Adds the bytecode that a start has needed, unless such a start has added its own already. */
  learn(start: string, scripts: ReadonlyMap<string, Script>): void {
    const file = this.#file;
    const starts = file?.starts ?? [];
    if (starts === "all" || starts.includes(start)) return;
    const bytecode = file ? piecesIn(file) : new Map<string, Buffer>();
    for (const [name, script] of scripts) bytecode.set(name, script.createCachedData());
    const bytes = formatCacheFile(this.#build, [...starts, start].slice(-mostStarts), bytecode);
    this.#paths().some((path) => path !== undefined && tryToWrite(path, bytes));
  }

  #readUsersOwn(): CacheFile | undefined {
    const path = usersOwnPath();
    const file = path === undefined ? undefined : readCacheFile(path, this.#build);
    return file?.starts === "all" ? undefined : file;
  }

  #turnToUsersOwn(file: CacheFile | undefined): void {
    this.#file = file;
    this.#paths = () => [usersOwnPath()];
  }
}

/** The bytecode of every piece that a file has undamaged. */
function piecesIn(file: CacheFile): Map<string, Buffer> {
  const found = new Map<string, Buffer>();
  for (const name of Object.keys(file.pieces)) {
    const bytecode = bytecodeIn(file, name);
    if (bytecode) found.set(name, bytecode);
  }
  return found;
}
