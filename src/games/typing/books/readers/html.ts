import { joinUnspacedLines } from "../../rules/unspaced.ts";
import { type Block, checkBlockCount, type Document, isOrnament } from "./block.ts";
import { withoutGutenberg } from "./gutenberg.ts";
import { type Attributes, type MarkupVisitor, visitMarkup } from "./markup.ts";
import { isNoteMark, isNotProse } from "./not-prose.ts";
import { isTitleUnder, withTitle } from "./plain-headings.ts";

const blockTags = new Set(
  "p div h1 h2 h3 h4 h5 h6 hgroup li dt dd tr pre blockquote section article aside main header footer body hr ul ol dl table caption figure address center summary".split(
    " ",
  ),
);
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
  /** The indexes between which lies the page's `main`, or else its articles. */
  readonly main: readonly [number, number] | undefined;
}

class PageReader implements MarkupVisitor, Page {
  readonly blocks: Block[] = [];
  readonly anchors = new Map<string, number>();
  title: string | undefined;
  body: number | undefined;
  readonly #spans = new Map<string, [number, number]>();
  readonly #name: string;
  readonly #open: Element[] = [];
  /** How deep it is inside something that is not prose. */
  #skipping = 0;
  #text = "";
  /** How much of the text is that of links within the book. */
  #linked = 0;
  #level: number | undefined;
  #afterBreak = false;

  constructor(name: string) {
    this.#name = name;
  }

  get main(): [number, number] | undefined {
    return this.#spans.get("main") ?? this.#spans.get("article");
  }

  open(tag: string, attributes: Attributes): void {
    const isListing = tag === "code" && this.#open.at(-1)?.tag === "pre";
    const skips = this.#skipping > 0 || isListing || isNotProse(tag, attributes);
    if (this.#skipping === 0 && blockTags.has(tag)) this.#endBlock();
    const { id = tag === "a" ? attributes.name : undefined, href } = attributes;
    if (id !== undefined && !skips) this.anchors.set(id, this.blocks.length);
    if (skips) {
      this.#skipping += 1;
      return;
    }
    if (attributes["epub:type"]?.includes("bodymatter")) this.body ??= this.blocks.length;
    if (tag === "main" || tag === "article") this.#extendSpan(tag);
    if (/^h[1-6]$/.test(tag)) this.#level = Number(tag[1]);
    if (tag === "br") this.#breakLine();
    if (spacedTags.has(tag)) this.#text += " ";
    const isLink = tag === "a" && href !== undefined && /^#|^[^:]*\.x?html?(?:#|$)/.test(href);
    this.#open.push({ tag, from: this.#text.length, isLink });
  }

  text(text: string): void {
    if (this.#skipping > 0) return;
    this.#text += text;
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
    else if (tag === "a" || tag === "sup") this.#closeMark(element);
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
    const [first = this.blocks.length] = this.#spans.get(tag) ?? [];
    this.#spans.set(tag, [first, this.blocks.length]);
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
      const isNumber = /^\s*\d+\s*$/.test(inside) && (isAttached || (isRaised && element.isLink));
      if (isNumber || isNoteMark(inside)) {
        this.#take(element);
        return;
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

export function readHtml(markup: string, name: string): Document {
  const { blocks, title, main } = readPage(markup, name);
  const hasMain = main !== undefined && main[1] > main[0];
  const published = markup.includes("pg-boilerplate");
  return withoutGutenberg({ blocks: hasMain ? blocks.slice(...main) : blocks, title, published });
}
