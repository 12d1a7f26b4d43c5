import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";

/** An EPUB of chapters that are each a list of paragraphs. */
export function epubFrom(chapters) {
  const each = (line) => chapters.map((_, index) => line(index + 1)).join("\n");
  const marked = (text) => `<p>“${text.replaceAll("<", "&lt;").replace(/\w+/, "<i>$&</i>")}”</p>`;
  const files = {
    "META-INF/container.xml": '<container><rootfile full-path="book.opf"/></container>',
    "book.opf": `<package><item id="nav" href="nav.xhtml" properties="nav"/>
      ${each((n) => `<item id="c${n}" href="${n}.xhtml"/><itemref idref="c${n}"/>`)}</package>`,
    "nav.xhtml": `<nav><ol>${each((n) => `<li><a href="${n}.xhtml">Chapter ${n}</a></li>`)}</ol></nav>`,
  };
  for (const [index, paragraphs] of chapters.entries()) {
    const body = `<h2>Chapter ${index + 1}</h2>${paragraphs.map(marked).join("\n")}`;
    files[`${index + 1}.xhtml`] = `<html><body>${body}</body></html>`;
  }
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)]);
  return zipSync(Object.fromEntries(entries));
}

/** The same as plain text, with its lines wrapped. */
export function plainTextFrom(chapters) {
  const wrapped = (paragraph) => paragraph.replace(/(.{64,}?) /g, "$1\n");
  const written = chapters.map((paragraphs, index) =>
    [`CHAPTER ${index + 1}`, ...paragraphs.map(wrapped)].join("\n\n"),
  );
  return written.join("\n\n\n");
}

/** Writes a book in each form, long enough to be opened as a novel is, and gives their paths. */
export function writeSampleBooks(folder) {
  const chapters = Array(20).fill(Array(50).fill("The lamp burned all night. ".repeat(15)));
  const books = { "book.epub": epubFrom(chapters), "book.txt": plainTextFrom(chapters) };
  for (const [name, content] of Object.entries(books)) writeFileSync(join(folder, name), content);
  return Object.keys(books).map((name) => join(folder, name));
}
