import { Marked, type TokenizerAndRendererExtension } from "marked";
import { InputError } from "../../../../engine/input-error.ts";
import { grouped } from "../../../../text/phrases.ts";
import type { Document } from "./block.ts";
import { readHtml } from "./html.ts";
import type { GiveWay } from "./markup.ts";

/** What many tools add to Markdown, and marked would leave in the text. Code keeps all of it. */
function withoutExtensions(markdown: string): string {
  const notes = new Set(markdown.match(/^\[\^[^\]\s]{1,100}\](?=:)/gm));
  const outsideCode = (text: string) =>
    text
      .replace(/\[\^[^\]\s]{1,100}\]/g, (mark) => (notes.has(mark) ? "" : mark))
      .replace(/\[![A-Z]{3,9}\]/g, "")
      .replace(/\[\[(?:[^[\]|\n]+\|)?([^[\]|\n]+)\]\]/g, "$1");
  return markdown
    .replace(/^\[\^[^\]\s]{1,100}\]:.*(?:\n+(?: {2,}|\t).*)*/gm, "")
    .replace(/^(#.*) \{#[\w-]+\}$/gm, "$1")
    .split(/(`+[^`\n]+`+)/)
    .map((part, index) => (index % 2 === 0 ? outsideCode(part) : part))
    .join("");
}

const needsNoEnd = /^(?:a|br|hr|img|wbr|p|li|dt|dd|tr|td|th|input|source|meta|link|col)$/i;

/** Whether some text begins with a tag that is never closed, and so is only being spoken of. */
function namesTag(source: string, closed: (name: string) => boolean): boolean {
  const [, name] = /^ {0,3}<([a-z][\w-]*)[^<>]{0,200}(?<!\/)>/i.exec(source) ?? [];
  return name !== undefined && !needsNoEnd.test(name) && !closed(name);
}

const longestInlineElement = 5000;

const unmarkedLines = /^(?:[A-Za-z"'\u00c0-\uffff][^\n\\<>&[`*_~|]*\n){1,200}(?=\n)/;

/** Most of a book is paragraphs without a mark, in which marked would look for each kind in turn. */
const unmarkedParagraph: TokenizerAndRendererExtension = {
  name: "unmarked",
  level: "block",
  tokenizer(source) {
    const [raw] = (this.lexer.state.top && unmarkedLines.exec(source)) || [];
    return raw === undefined ? undefined : { type: "unmarked", raw };
  },
  renderer: ({ raw }) => `<p>${raw}</p>`,
};

/** In marked's tokenizers, false asks for the usual reading and undefined finds no token. */
function parserFor(markdown: string): Marked {
  const ends = new Set(markdown.match(/(?<!`)<\/[a-z][\w-]*/gi)?.map((end) => end.toLowerCase()));
  const closesAnywhere = (name: string) => ends.has(`</${name.toLowerCase()}`);
  const closesIn = (rest: string) => (name: string) =>
    rest.slice(0, longestInlineElement).includes(`</${name}`);
  return new Marked({
    extensions: [unmarkedParagraph],
    tokenizer: {
      html: (source) => (namesTag(source, closesAnywhere) ? undefined : false),
      tag: (source) => (namesTag(source, closesIn(source)) ? undefined : false),
    },
  });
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

export async function readMarkdown(
  markdown: string,
  name: string,
  giveWay: GiveWay,
): Promise<Document> {
  checkMarks(markdown, name);
  const [frontMatter = ""] =
    /^\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ ?[:=])[\s\S]*?\n\1[ \t]*(?:\n|$)/.exec(markdown) ?? [];
  const [, title] = /^title ?[:=] *["']?([^\n"]*[^\s"'])/m.exec(frontMatter) ?? [];
  const parser = parserFor(markdown);
  const standard = withoutExtensions(markdown.slice(frontMatter.length));
  await giveWay();
  let html: string;
  try {
    html = parser.parse(standard, { async: false });
  } catch {
    throw new InputError(
      `${name} cannot be read as Markdown: it is nested too deeply. To type it as it stands, add --raw.`,
    );
  }
  await giveWay();
  const document = await readHtml(html, name, giveWay);
  return { ...document, title: title ?? document.title };
}
