// npm run bench [-- SECTION...]. It needs Linux, for /proc.
import { cpus } from "node:os";
import { bigInputs } from "./big-inputs.js";
import { bots } from "./bots.js";
import { footprint } from "./footprint.js";
import { history } from "./history.js";
import { keys } from "./keys.js";
import { start } from "./start.js";

const sections = { start, keys, footprint, history, "big-inputs": bigInputs, bots };
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !Object.hasOwn(sections, name));
if (unknown) {
  console.error(`There is no section ${unknown}. Choose from ${Object.keys(sections).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
console.log("Figures are medians. × is against node -e 0, unless it says otherwise.");
for (const name of chosen.length > 0 ? chosen : Object.keys(sections)) {
  console.log(`\n${name}`);
  await sections[name]();
}
