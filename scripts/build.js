// Builds dist/: the command, the library, their data and the notices of what they bundle.
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { buildCommand } from "./build/command.js";
import { markBuilt, sourceStamp } from "./build/freshness.js";
import { buildLibrary } from "./build/library.js";
import { writeNotices } from "./build/notices.js";
import { wordListPackages, writeWordLists } from "./word-lists.js";

const stamp = sourceStamp();
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
cpSync("data", "dist/data", { recursive: true });
writeWordLists("dist/data/words");
const bundled = [...(await buildCommand()), ...(await buildLibrary())];
writeNotices("dist/NOTICES.txt", bundled, wordListPackages);
markBuilt(stamp);
