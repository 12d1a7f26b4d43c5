import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { firstFrameEvent } from "../node/terminal/first-frame.ts";
import { BytecodeCache } from "./bytecode/cache.ts";

/** What tells one kind of start from another: the command, and the names of its flags. */
function kindOfStart([command = "", ...rest]: readonly string[]): string {
  const flags = rest.filter((word) => word.startsWith("--")).sort();
  return [command, ...flags].map((word) => word.replace(/=.*/s, "")).join(" ");
}

/**
 * Runs the program that the build left in a folder as pieces. It stands in for `require`, which in
 * Node 20 cannot use kept bytecode. The bytecode that a first frame needed is kept for the next.
 */
export function runProgram(folder: string, build: string): void {
  const cache = new BytecodeCache(`${folder}/program`, build);
  const loaded = new Map<string, object>();
  const scripts = new Map<string, Script>();

  function load(name: string): unknown {
    if (!name.startsWith("./")) return require(name);
    const known = loaded.get(name);
    if (known) return known;
    const filename = `${folder}/program/${name.slice(2)}`;
    const cachedData = cache.bytecodeOf(name);
    // The build writes pieces in ASCII, and Latin-1 is the quickest way to read that.
    const source = readFileSync(filename, "latin1");
    const script = new Script(source, { filename, ...(cachedData && { cachedData }) });
    if (script.cachedDataRejected) cache.discard();
    scripts.set(name, script);
    const members = {};
    loaded.set(name, members);
    script.runInThisContext()(members, load, folder);
    return members;
  }

  process.once(firstFrameEvent, () => cache.learn(kindOfStart(process.argv.slice(2)), scripts));
  load("./main.js");
}
