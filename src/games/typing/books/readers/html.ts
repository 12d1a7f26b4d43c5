import { joinUnspacedLines } from "../../rules/unspaced.ts";
import { type Block, checkBlockCount, type Document, isOrnament } from "./block.ts";
import { withoutGutenberg } from "./gutenberg.ts";
import { formulaText, initialIn, scripted, withInitial } from "./inline.ts";
import {
  type Attributes,
  type GiveWay,
  type MarkupVisitor,
  visitInSlices,
  visitMarkup,
} from "./markup.ts";
import { isNoteMark, isNotProse } from "./not-prose.ts";
import { isTitleUnder, withTitle } from "./plain-headings.ts";

const blockTags = new Set(
  "p div h1 h2 h3 h4 h5 h6 hgroup li dt dd tr pre blockquote section article aside main header footer body hr ul ol dl table caption figure address center summary".split(
    " ",
  ),
);
/** In characters. A shorter paragraph outside the articles is taken for a banner or a menu. */
const shortestProse = 80;
const spacedTags = new Set(["td", "th"]);

interface Element {
  readonly tag: string;
  /** Where its text begins in the paragraph that is being gathered. */
  readonly from: number;
  /** Whether it is a link to a place in the same page or book. */
  readonly isLink: boolean;
}

export interface Page {
  readonly blocks: Block[];
  readonly title: string | undefined;
  /** The index of the block at or after each `id`. */
  readonly anchors: ReadonlyMap<string, number>;
  /** The index of the first block that is marked as the body of a book. */
  readonly body: number | undefined;
  /** The indexes between which lie the page's `main` and its articles. */
  readonly spans: ReadonlyMap<string, readonly [number, number]>;
}

class PageReader implements MarkupVisitor, Page {
  readonly blocks: Block[] = [];
  readonly anchors = new Map<string, number>();
  title: string | undefined;
  body: number | undefined;
  readonly spans = new Map<string, [number, number]>();
  readonly #name: string;
  readonly #open: Element[] = [];
  /** How deep it is inside something that is not prose. */
  #skipping = 0;
  #text = "";
  /** How much of the text is that of links within the book. */
  #linked = 0;
  #level: number | undefined;
  #afterBreak = false;
  /** The letter of a decorated initial, until its word follows. */
  #initial: string | undefined;
  /** Where the `^` of a power stands, until it is known to be no fraction. */
  #power: number | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  open(tag: string, attributes: Attributes): void {
    const isListing = tag === "code" && this.#open.at(-1)?.tag === "pre";
    const skips = this.#skipping > 0 || isListing || isNotProse(tag, attributes);
    if (this.#skipping === 0 && blockTags.has(tag)) this.#endBlock();
    const { id = tag === "a" ? attributes.name : undefined, href } = attributes;
    if (id !== undefined) this.anchors.set(id, this.blocks.length);
    if (tag === "math" && this.#skipping === 0) this.text(formulaText(attributes));
    if (skips) {
      this.#skipping += 1;
      return;
    }
    if (attributes["epub:type"]?.includes("bodymatter")) this.body ??= this.blocks.length;
    if (tag === "main" || tag === "article") this.#extendSpan(tag);
    if (/^h[1-6]$/.test(tag)) this.#level = Number(tag[1]);
    if (tag === "img") this.#initial = initialIn(attributes);
    if (tag === "br") this.#breakLine();
    if (spacedTags.has(tag)) this.#text += " ";
    const isLink = tag === "a" && href !== undefined && /^#|^[^:]*\.x?html?(?:#|$)/.test(href);
    this.#open.push({ tag, from: this.#text.length, isLink });
  }

  text(text: string): void {
    if (this.#skipping > 0) return;
    if (this.#power !== undefined && /^[/⁄]/.test(text)) {
      this.#text = `${this.#text.slice(0, this.#power)} ${this.#text.slice(this.#power + 1)}`;
    }
    this.#power = undefined;
    const initial = this.#initial !== undefined && /\S/.test(text) ? this.#initial : undefined;
    if (initial) this.#initial = undefined;
    this.#text += initial ? withInitial(initial, text) : text;
    if (this.#afterBreak && /\S/.test(text)) this.#afterBreak = false;
  }

  close(): void {
    if (this.#skipping > 0) {
      this.#skipping -= 1;
      return;
    }
    const element = this.#open.pop();
    if (!element) return;
    const { tag } = element;
    if (tag === "title") this.title ??= this.#take(element).replace(/\s+/g, " ").trim();
    else if (tag === "pre") this.#endPreformatted();
    else if (tag === "a" || tag === "sup" || tag === "sub") this.#closeMark(element);
    else if (blockTags.has(tag)) this.#endBlock();
    // The lines that go with a heading in its group are headings too.
    const endsHeading =
      tag === "hgroup" || (/^h[1-6]$/.test(tag) && this.#open.at(-1)?.tag !== "hgroup");
    if (endsHeading) this.#level = undefined;
    if (tag === "main" || tag === "article") this.#extendSpan(tag);
  }

  finish(): Page {
    this.#endBlock();
    return this;
  }

  #extendSpan(tag: string): void {
    const [first = this.blocks.length] = this.spans.get(tag) ?? [];
    this.spans.set(tag, [first, this.blocks.length]);
  }

  #take({ from }: Element): string {
    const taken = this.#text.slice(from);
    this.#text = this.#text.slice(0, from);
    return taken;
  }

  /** Two line breaks in a row end a paragraph. */
  #breakLine(): void {
    if (this.#afterBreak && this.#level === undefined) this.#endBlock();
    this.#text += "\n";
    this.#afterBreak = true;
  }

  #closeMark(element: Element): void {
    const length = this.#text.length - element.from;
    // Looking into the text makes it one string, which would cost too much in an endless paragraph.
    if (length > 0 && length <= 12 && element.from < 50_000) {
      const inside = this.#text.slice(element.from);
      const before = this.#text.slice(Math.max(0, element.from - 3), element.from);
      const isRaised = element.tag === "sup" || this.#open.at(-1)?.tag === "sup";
      // A raised number after a figure or a lone letter is a power.
      const isAttached = isRaised
        ? !/\d$|(?:^|\s)\p{L}{0,2}$/u.test(before)
        : /[.,;!?”’"]$/.test(before);
      const isLinked = element.isLink || this.#open.at(-1)?.isLink;
      const isNumber = /^\s*\d+\s*$/.test(inside) && (isAttached || (isRaised && isLinked));
      if (isNumber || isNoteMark(inside)) {
        this.#take(element);
        return;
      }
      if (element.tag !== "a") {
        const written = scripted(element.tag, this.#take(element), before);
        this.#text += written;
        if (written.startsWith("^")) this.#power = element.from;
      }
    }
    if (element.isLink) this.#linked += length;
  }

  #endPreformatted(): void {
    for (const paragraph of this.#text.split(/\n[^\S\n]*\n/)) {
      this.#text = paragraph;
      this.#endBlock();
    }
  }

  #endBlock(): void {
    if (this.#text === "") return;
    const text = joinUnspacedLines(this.#text)
      .replace(/\s{2,}|[^\S ]/g, " ")
      .replace(/[\u00ad\u2060\ufeff]/g, "")
      .trim();
    const level = this.#level;
    // A paragraph that is all links into the book is a list of contents.
    const isContents = level === undefined && this.#linked > 0.8 * text.length;
    this.#text = "";
    this.#linked = 0;
    this.#power = undefined;
    if (isContents || isOrnament(text)) return;
    const last = this.blocks.at(-1);
    if (last && level !== undefined && isTitleUnder(last, text)) {
      this.blocks[this.blocks.length - 1] = withTitle(last, text);
    } else {
      this.blocks.push({ text, level });
    }
    checkBlockCount(this.blocks, this.#name);
  }
}

export function readPage(markup: string, name: string): Page {
  const reader = new PageReader(name);
  visitMarkup(markup, name, reader);
  return reader.finish();
}

function lengthOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { text }) => sum + text.length, 0);
}

/** What a page marks as its content. An article may be only a comment, so prose beside it stays. */
function contentOf({ blocks, spans }: Page): readonly Block[] {
  const [first = 0, end = 0] = spans.get("main") ?? spans.get("article") ?? [];
  const marked = blocks.slice(first, end);
  if (2 * lengthOf(marked) <= lengthOf(blocks)) return blocks;
  const isProse = ({ text }: Block) => text.length >= shortestProse;
  const hasMore = blocks.slice(0, first).some(isProse) || blocks.slice(end).some(isProse);
  return hasMore && !spans.has("main") ? blocks : marked;
}

export async function readHtml(markup: string, name: string, giveWay: GiveWay): Promise<Document> {
  const reader = new PageReader(name);
  await visitInSlices(markup, name, reader, giveWay);
  const page = reader.finish();
  const published = markup.includes("pg-boilerplate");
  return withoutGutenberg({ blocks: contentOf(page), title: page.title, published });
}
