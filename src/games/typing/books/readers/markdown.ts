import { Marked } from "marked";
import { InputError } from "../../../../engine/input-error.ts";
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

export function readMarkdown(markdown: string, name: string): Document {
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
