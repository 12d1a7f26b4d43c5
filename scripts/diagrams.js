// Rewrites the diagrams in the docs from the tables that the games run on. It asks the built command.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const page = "docs/state-machines.md";

const marker = "<!-- All below is written by `npm run diagrams`. -->";

function machine(...args) {
  const command = ["dist/coinop.cjs", "machine", ...args];
  return execFileSync(process.execPath, command, { encoding: "utf8" });
}

function section(name) {
  return `### ${name}\n\n\`\`\`mermaid\n${machine(name, "--mermaid")}\`\`\`\n`;
}

/** The page as it should be. */
export function freshPage() {
  const [written] = readFileSync(page, "utf8").split(marker);
  const names = machine().match(/^\S+/gm);
  return [`${written}${marker}\n`, ...names.map(section)].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(page, freshPage());
