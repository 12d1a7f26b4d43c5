import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

/** Bytecode suits only the Node that made it. Under any other, a piece is compiled afresh. */
const cacheEnding = `.${process.version}-${process.platform}-${process.arch}.cache`;

/**
 * Runs the program that the build left in a folder as pieces. It stands in for `require`, which in
 * Node 20 cannot use kept bytecode. `compiled` lets the build keep some.
 */
export function runProgram(
  folder: string,
  compiled?: (script: Script, cache: string) => void,
): void {
  const loaded = new Map<string, object>();

  function load(name: string): unknown {
    if (!name.startsWith("./")) return require(name);
    const known = loaded.get(name);
    if (known) return known;
    const filename = `${folder}/program/${name.slice(2)}`;
    const cache = filename + cacheEnding;
    // The build writes pieces in ASCII, and Latin-1 is the quickest way to read that.
    const script = new Script(readFileSync(filename, "latin1"), {
      filename,
      ...(existsSync(cache) && { cachedData: readFileSync(cache) }),
    });
    compiled?.(script, cache);
    const members = {};
    loaded.set(name, members);
    script.runInThisContext()(members, load, folder);
    return members;
  }

  load("./main.js");
}
