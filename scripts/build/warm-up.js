// Runs the built program on a pretended terminal, to its first frame or its end, and keeps its bytecode.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { PassThrough } from "node:stream";
import tty from "node:tty";
import vm from "node:vm";
import { crc32 } from "node:zlib";

const folder = `dist/program/${process.version}-${process.platform}-${process.arch}`;
const scripts = new Map();

/** What earlier starts kept was loaded with each script, so it is kept again. */
function keepBytecode(kept) {
  for (const [name, script] of kept) {
    const bytecode = script.createCachedData();
    const checksum = Buffer.from(crc32(bytecode).toString(16).padStart(8, "0"));
    writeFileSync(`${folder}/${name}.cache`, Buffer.concat([checksum, bytecode]));
  }
}

vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    scripts.set(basename(options.filename), this);
  }
};
tty.isatty = () => true;
tty.ReadStream = class extends PassThrough {
  setRawMode() {}
  // The program asks for keys once its first frame is out.
  resume() {
    keepBytecode(scripts);
    process.exit();
  }
};
// A command that runs to its end adds nothing to the pieces that a first frame waits for.
process.on("exit", () => {
  keepBytecode([...scripts].filter(([name]) => !existsSync(`${folder}/${name}.cache`)));
});
Object.assign(process.stdout, { isTTY: true, write: () => true });

mkdirSync(folder, { recursive: true });
createRequire(import.meta.url)("../../dist/coinop.cjs");
