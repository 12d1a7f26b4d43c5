import { Script } from "node:vm";
import { builtBytecodeFolder, enableNodesCache, readBytecode } from "./bytecode.ts";
import { readBriefly } from "./read-briefly.ts";

type Piece = (exports: object, require: (name: string) => unknown, folder: string) => void;

/** Stands in for `require`, which cannot be given bytecode. */
function compile(folder: string, bytecodeFolder: string, name: string): Piece {
  // The build writes pieces in ASCII, and Latin-1 is the quickest way to read that.
  const source = readBriefly(`${folder}/program/${name}`).toString("latin1");
  const cachedData = readBytecode(`${bytecodeFolder}/${name}.cache`);
  // Bytecode holds this name, so it must not be the builder's path.
  const filename = `coinop/program/${name}`;
  return new Script(source, { filename, ...(cachedData && { cachedData }) }).runInThisContext();
}

/** Runs the program that the build left in a folder as pieces. */
export function runProgram(folder: string): void {
  const bytecodeFolder = builtBytecodeFolder(folder);
  if (!bytecodeFolder) enableNodesCache();
  const loaded = new Map<string, object>();

  function load(path: string): unknown {
    if (!path.startsWith("./")) return require(path);
    const name = path.slice(2);
    const known = loaded.get(name);
    if (known) return known;
    const piece: Piece = bytecodeFolder
      ? compile(folder, bytecodeFolder, name)
      : require(`${folder}/program/${name}`);
    // Hundreds of members are added to a dictionary sooner than to an ordinary object.
    const members: object = Object.create(null);
    loaded.set(name, members);
    piece(members, load, folder);
    return members;
  }

  load("./main.js");
}
