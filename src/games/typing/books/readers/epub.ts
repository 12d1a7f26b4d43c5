import type { InputError } from "../../../../engine/input-error.ts";
import { declaredEncoding, decodeAs } from "../../../../text/encodings.ts";
import { quoted } from "../../../../text/phrases.ts";
import { damaged } from "../../../../text/zip.ts";
import { type Block, checkBlockCount, type Document } from "./block.ts";
import {
  type Contents,
  elementsIn,
  readContents,
  readPackage,
  type Target,
  targetOf,
} from "./epub-parts.ts";
import { withoutGutenberg } from "./gutenberg.ts";
import { type Page, readPage } from "./html.ts";
import { svgText } from "./svg-text.ts";
import { checkUnpackedSize, copyProtected } from "./zip.ts";

/** The files of an EPUB, zipped or in a folder. */
export interface Archive {
  /** These are undefined if there is no such file. */
  read(path: string): Uint8Array | undefined;
  sizeOf(path: string): number | undefined;
}

function missing(path: string, name: string): InputError {
  return damaged(name, `${quoted(path)} is missing from it`);
}

/** An EPUB that has been found whole and unprotected. Its pages are read when they are asked for. */
export class Epub {
  readonly title: string | undefined;
  /** The paths of its pages, in reading order. */
  readonly spine: readonly string[];
  readonly entries: Contents["entries"];
  readonly body: Target | undefined;
  readonly #listsPictures: boolean;
  readonly #archive: Archive;
  readonly #name: string;

  constructor(archive: Archive, name: string) {
    this.#archive = archive;
    this.#name = name;
    const [root] = elementsIn(this.#needed("META-INF/container.xml"), name, "rootfile");
    const { path } = targetOf(root?.["full-path"] ?? "", "");
    const {
      title,
      spine,
      body,
      standIns,
      contents = "",
    } = readPackage(this.#needed(path), path, name);
    this.#listsPictures = standIns.size > 0;
    if (spine.length + standIns.size === 0) throw damaged(name, "it lists no pages");
    this.title = title;
    this.spine = spine;
    this.#checkUnprotected();
    checkUnpackedSize(this.size, name);
    const listed = readContents(this.#text(contents) ?? "", contents, name);
    this.entries = listed.entries.map((entry) => ({
      ...entry,
      path: standIns.get(entry.path) ?? entry.path,
    }));
    this.body = [listed.body, body].find((target) => target && spine.includes(target.path));
  }

  /** The bytes in its pages. */
  get size(): number {
    return this.spine.reduce((sum, path) => sum + this.sizeOf(path), 0);
  }

  /** It may read every page. */
  get hasPictures(): boolean {
    const showsOne = (path: string) => /<(?:\w+:)?(?:img|svg)\b/i.test(this.markupOf(path));
    return this.#listsPictures || this.spine.some(showsOne);
  }

  sizeOf(path: string): number {
    const size = this.#archive.sizeOf(path);
    if (size === undefined) throw missing(path, this.#name);
    return size;
  }

  /** Without a list of encrypted files, a protected book shows only in pages that are not text. */
  markupOf(path: string): string {
    const text = this.#needed(path);
    if (!/(?:\ufffd[^\ufffd]{0,8}){8}|\0/.test(text.slice(0, 400))) return text;
    if (this.#archive.sizeOf("META-INF/rights.xml") !== undefined) throw copyProtected(this.#name);
    throw damaged(this.#name, `${quoted(path)} is not text`);
  }

  /** Some pages, with the entries of the contents that lead into them. */
  read(paths: readonly string[]): Document {
    const blocks: Block[] = [];
    const pages = new Map<string, { first: number; anchors: Page["anchors"] }>();
    let markedBody: number | undefined;
    for (const path of paths) {
      const markup = this.markupOf(path);
      const page = readPage(markup, this.#name);
      pages.set(path, { first: blocks.length, anchors: page.anchors });
      if (page.body !== undefined) markedBody ??= blocks.length + page.body;
      for (const block of page.blocks.length > 0 ? page.blocks : svgText(markup, this.#name))
        blocks.push(block);
      checkBlockCount(blocks, this.#name);
    }

    const indexOf = (target: Target | undefined) => {
      const page = target && pages.get(target.path);
      return page && page.first + (page.anchors.get(target.anchor ?? "") ?? 0);
    };
    const mark = (index: number | undefined, marks: (block: Block) => Partial<Block>) => {
      const block = index === undefined ? undefined : blocks[index];
      if (block && index !== undefined) blocks[index] = { ...block, ...marks(block) };
    };
    for (const entry of this.entries) {
      // Only the last few of the entries that lead to one place can name it.
      mark(indexOf(entry), ({ entries = [] }) => ({ entries: [...entries.slice(-5), entry] }));
    }
    mark(this.body ? indexOf(this.body) : markedBody, () => ({ opensBody: true }));
    const document = withoutGutenberg({ blocks, published: true });
    return { ...document, title: this.title || document.title };
  }

  #text(path: string): string | undefined {
    const bytes = this.#archive.read(path);
    try {
      return bytes && decodeAs(bytes, declaredEncoding(bytes) ?? "utf-8");
    } catch {
      throw damaged(this.#name, `${quoted(path)} is in an encoding that is not known`);
    }
  }

  #needed(path: string): string {
    const text = this.#text(path);
    if (text === undefined) throw missing(path, this.#name);
    return text;
  }

  /** Many books that are not protected scramble their fonts, and list those in the same file. */
  #checkUnprotected(): void {
    const listing = this.#text("META-INF/encryption.xml") ?? "";
    const references = elementsIn(listing, this.#name, "cipherreference");
    const encrypted = new Set(references.map(({ URI = "" }) => targetOf(URI, "").path));
    if (this.spine.some((path) => encrypted.has(path))) throw copyProtected(this.#name);
  }
}
