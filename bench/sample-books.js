import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { epubFrom, plainTextFrom } from "../scripts/build/sample-books.js";
import { scratchFile } from "./support.js";

const chapterLength = 20_000;

export function textsIn(folder) {
  return readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
}

/** Each chapter's paragraphs, which are the built-in passages over and over. */
function chaptersOf(megabytes) {
  const passages = textsIn("data/texts").map((text) => text.trim().replace(/\s+/g, " "));
  let next = 0;
  return Array.from({ length: Math.ceil((megabytes * 1e6) / chapterLength) }, () => {
    const paragraphs = [];
    for (let length = 0; length < chapterLength; length += paragraphs.at(-1).length) {
      paragraphs.push(passages[next++ % passages.length]);
    }
    return paragraphs;
  });
}

export function plainBookOf(megabytes) {
  return scratchFile(`book-${megabytes}.txt`, plainTextFrom(chaptersOf(megabytes)));
}

export function epubOf(megabytes) {
  return scratchFile(`book-${megabytes}.epub`, epubFrom(chaptersOf(megabytes)));
}

export function webPageOf(megabytes) {
  const marked = (text) => `<p>${text.replaceAll("<", "&lt;")}</p>\n`;
  const chapters = chaptersOf(megabytes).map(
    (paragraphs, index) => `<h2>Chapter ${index + 1}</h2>\n${paragraphs.map(marked).join("")}`,
  );
  return scratchFile(`book-${megabytes}.html`, chapters.join(""));
}
