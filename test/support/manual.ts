import { readdirSync, readFileSync } from "node:fs";

export const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (path) => path.endsWith(".md"),
);

/** The contents of a page's code blocks in one language. */
export function codeBlocks(page, language) {
  const blocks = readFileSync(page, "utf8").matchAll(/^```(\w*)\n(.*?)^```$/gms);
  return [...blocks].filter(([, marked]) => marked === language).map(([, , code]) => code);
}
