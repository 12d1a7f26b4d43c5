import { Marked } from "marked";
import { InputError } from "../../../../engine/input-error.ts";
import { grouped } from "../../../../text/phrases.ts";
import type { Document } from "./block.ts";
import { readHtml } from "./html.ts";

/** What many tools add to Markdown, and marked would leave in the text. */
function withoutExtensions(markdown: string): string {
  return markdown
    .replace(/^\[\^[^\]\s]{1,100}\]:.*(?:\n+(?: {2,}|\t).*)*/gm, "")
    .replace(/\[\^[^\]\s]{1,100}\]|\[![A-Z]{3,9}\]/g, "")
    .replace(/^(#.*) \{#[\w-]+\}$/gm, "$1")
    .replace(/\[\[(?:[^[\]|\n]+\|)?([^[\]|\n]+)\]\]/g, "$1");
}

const mostMarks = 4000;

/** The time that it takes to pair a paragraph's marks of emphasis grows with their square. */
function checkMarks(markdown: string, name: string): void {
  for (const paragraph of markdown.split(/\n(?=\n| {0,12}(?:[-*+|] |\d+\. ))/)) {
    if (
      paragraph.length <= mostMarks ||
      paragraph.split(/[*_]+/, mostMarks + 2).length <= mostMarks + 1
    )
      continue;
    throw new InputError(
      `${name} has a paragraph with more than the limit of ${grouped(mostMarks)} marks of emphasis. To type it as it stands, add --raw.`,
    );
  }
}

export function readMarkdown(markdown: string, name: string): Document {
  checkMarks(markdown, name);
  const [frontMatter = ""] =
    /^(---|\+\+\+)\n(?=[\w-]+ ?[:=])[\s\S]*?\n\1(?:\n|$)/.exec(markdown) ?? [];
  const [, title] = /^title ?[:=] *["']?([^\n"]*[^\s"'])/m.exec(frontMatter) ?? [];
  let html: string;
  try {
    html = new Marked().parse(withoutExtensions(markdown.slice(frontMatter.length)), {
      async: false,
    });
  } catch {
    throw new InputError(
      `${name} cannot be read as Markdown: it is nested too deeply. To type it as it stands, add --raw.`,
    );
  }
  const document = readHtml(html, name);
  return { ...document, title: title ?? document.title };
}
