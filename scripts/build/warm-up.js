// Runs the built program on a pretended terminal up to its first frame, where it keeps its bytecode.
import { createRequire } from "node:module";
import { PassThrough } from "node:stream";

const keyboard = Object.assign(new PassThrough(), { isTTY: true, setRawMode() {} });
Object.defineProperty(process, "stdin", { value: keyboard });
Object.assign(process.stdout, { isTTY: true, write: () => true });

createRequire(import.meta.url)("../../dist/coinop.cjs");
// After the loader's own listener.
process.once("coinop:first-frame", () => process.exit());
