// Builds dist/: the command, the library, the page, their data and the notices of what they bundle.
import { cpSync, mkdirSync, rmSync } from "node:fs";
import { buildCommand } from "./build/command.js";
import { markBuilt, sourceStamp } from "./build/freshness.js";
import { buildLibrary } from "./build/library.js";
import { noticesFor, writeNotices } from "./build/notices.js";
import { buildPage } from "./build/page.js";
import { wordListPackages, writeWordLists } from "./word-lists.js";

const stamp = sourceStamp();
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
cpSync("data", "dist/data", { recursive: true });
writeWordLists("dist/data/words");
const bundled = [...(await buildCommand()), ...(await buildLibrary())];
const pageNotices = (paths) => noticesFor(paths, wordListPackages);
bundled.push(...(await buildPage("dist/page.html", "dist/data", pageNotices)));
cpSync("src/web/site", "dist/site", { recursive: true, filter: (path) => !/\.tsx?$/.test(path) });
writeNotices("dist/NOTICES.txt", bundled, wordListPackages);
markBuilt(stamp);
