// Runs the built program on a pretended terminal up to its first frame, where it keeps its bytecode.
import { createRequire } from "node:module";
import { PassThrough } from "node:stream";
import tty from "node:tty";

class TTY {
  setRawMode() {}
  getWindowSize() {}
}
const isTTY = () => true;
process.binding = function binding() {
  return { TTY, isTTY };
};
tty.isatty = isTTY;
tty.ReadStream = class extends PassThrough {
  setRawMode() {}
};
Object.assign(process.stdout, { isTTY: true, write: () => true });

createRequire(import.meta.url)("../../dist/coinop.cjs");
// After the loader's own listener.
process.once("coinop:first-frame", () => process.exit());
