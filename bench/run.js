// npm run bench [-- SECTION...]. It needs Linux, for /proc.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

// Each section is a file in sections/ whose default export measures and reports.
const sections = readdirSync("bench/sections").map((file) => file.replace(/\.js$/, ""));
const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !sections.includes(name));
if (unknown) {
  console.error(`There is no section ${unknown}. Choose from ${sections.join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
console.log("Figures are medians. × is against node -e 0, unless it says otherwise.");
for (const name of chosen.length > 0 ? chosen : sections) {
  console.log(`\n${name}`);
  await (await import(`./sections/${name}.js`)).default();
}
