// Redraws the built-in machines from the tables that the games run on. It asks the built command.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const page = "examples/built-in-machines.md";

const opening = `# The built-in machines

\`parity\` reads a decimal number digit by digit, and \`room\` runs a game that is played together. The
others are the games' own. \`npm run diagrams\` writes this page.
`;

function machine(...args) {
  const command = ["dist/coinop.cjs", "machine", ...args];
  return execFileSync(process.execPath, command, { encoding: "utf8" });
}

function section(name) {
  return `## ${name}\n\n\`\`\`mermaid\n${machine(name, "--mermaid")}\`\`\`\n`;
}

/** The page as it should be. */
export function freshPage() {
  return [opening, ...machine().match(/^\S+/gm).map(section)].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(page, freshPage());
