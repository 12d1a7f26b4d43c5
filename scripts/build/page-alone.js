// Builds only the page, which is several times quicker than the whole build.
import { cpSync, existsSync } from "node:fs";
import { writeWordLists } from "../word-lists.js";
import { buildPage } from "./page.js";

const [file = "dist/page.html", flag] = process.argv.slice(2);
const reloading = 'new EventSource("/changes").onmessage = () => location.reload();';

cpSync("data", "dist/data", { recursive: true });
if (!existsSync("dist/data/words")) writeWordLists("dist/data/words");
await buildPage(file, "dist/data", () => "", flag === "--reloading" ? reloading : "");
