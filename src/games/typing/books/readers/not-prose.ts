// The parts of a page or an EPUB that a reader would not type.
import type { Attributes } from "./markup.ts";

const tags = new Set(
  "script style noscript template nav svg math figcaption rt rp button select textarea iframe object audio video canvas dialog case".split(
    " ",
  ),
);
/** In `epub:type` and `role`. */
const meanings =
  /\b(?:noteref|backlink|(?:foot|end|rear)notes?|pagebreak|toc|landmarks|page-?list|loi|cover|(?:half)?titlepage|imprint|colophon|copyright-page|index|navigation|contentinfo|search)\b/;
const classes =
  /(?:^|\s)(?:page-?num(?:ber)?|pageno|linenum|fnanchor|footnotes?(?:-ref(?:erence)?|-back)?|noteref|sidenote|caption|toc|toctree-wrapper|headerlink|mw-editsection|reference-text|reflist|navbox|infobox|hatnote|navheader|navfooter|transnote|pg-boilerplate|katex-html|comments|sr-only|visually-hidden)(?:\s|$)/i;

export function isNotProse(tag: string, attributes: Attributes): boolean {
  if (tags.has(tag)) return true;
  const { class: names, role, style, hidden, "epub:type": type } = attributes;
  if (tag === "html") return false;
  if (type !== undefined && meanings.test(type)) return true;
  if (tag === "body") return false;
  if (tag === "article" && /\bcomment\b/.test(`${names} ${attributes.id}`)) return true;
  if (hidden !== undefined || (role !== undefined && meanings.test(role))) return true;
  return (names !== undefined && classes.test(names)) || /display:\s*none/.test(style ?? "");
}

/** Whether the text of a link or a superscript is only a footnote's mark, such as `[3]` or `†`. */
export function isNoteMark(text: string): boolean {
  return /^\s*(?:\[(?:\d{1,4}|[A-Za-z*†‡]|note \d+)\]|\(\d{1,4}\)|[*†‡¶§↩↵#]{1,3}\ufe0e?)\s*$/.test(
    text,
  );
}
