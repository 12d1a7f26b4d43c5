import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

/**
 * The bundled program, with the bytecode that the build kept of it, which halves our share of the
 * start. Bytecode suits only the Node that made it; under any other, the program is compiled afresh.
 */
export function loadProgram(folder: string) {
  const filename = `${folder}/program.js`;
  const cachePath = `${folder}/${process.version}-${process.platform}-${process.arch}.cache`;
  const script = new Script(readFileSync(filename, "utf8"), {
    filename,
    ...(existsSync(cachePath) && { cachedData: readFileSync(cachePath) }),
  });
  return { script, cachePath, run: (): void => script.runInThisContext()(require, folder) };
}
