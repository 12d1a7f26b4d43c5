import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { quoted } from "../../../../text/phrases.ts";
import { type Block, checkBlockCount, type Document } from "./block.ts";
import { declaredEncoding } from "./declared-encoding.ts";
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
import { copyProtected, damaged } from "./zip.ts";

/** The files of an EPUB, zipped or in a folder. */
export interface Archive {
  /** Undefined if there is no such file. */
  read(path: string): Uint8Array | undefined | Promise<Uint8Array | undefined>;
  checkRoomFor?(paths: readonly string[]): void;
}

async function textIn(archive: Archive, path: string, name: string): Promise<string | undefined> {
  const bytes = await archive.read(path);
  try {
    return bytes && legacyHookDecode(bytes, declaredEncoding(bytes) ?? "utf-8");
  } catch {
    throw damaged(name, `${quoted(path)} is in an encoding that is not known`);
  }
}

async function neededText(archive: Archive, path: string, name: string): Promise<string> {
  const text = await textIn(archive, path, name);
  if (text === undefined) throw damaged(name, `${quoted(path)} is missing from it`);
  return text;
}

/** Many books that are not protected scramble their fonts, and list those in the same file. */
async function checkUnprotected(archive: Archive, spine: readonly string[], name: string) {
  const listing = (await textIn(archive, "META-INF/encryption.xml", name)) ?? "";
  const references = elementsIn(listing, name, "cipherreference");
  const encrypted = new Set(references.map(({ URI = "" }) => targetOf(URI, "").path));
  if (spine.some((path) => encrypted.has(path))) throw copyProtected(name);
}

async function packageOf(archive: Archive, name: string) {
  const container = await neededText(archive, "META-INF/container.xml", name);
  const [root] = elementsIn(container, name, "rootfile");
  const { path } = targetOf(root?.["full-path"] ?? "", "");
  const described = readPackage(await neededText(archive, path, name), path, name);
  if (described.spine.length === 0) throw damaged(name, "it lists no pages of text");
  await checkUnprotected(archive, described.spine, name);
  archive.checkRoomFor?.(described.spine);
  return described;
}

/** Without a list of encrypted files, a protected book shows only in pages that are not text. */
async function pageText(archive: Archive, path: string, name: string): Promise<string> {
  const text = await neededText(archive, path, name);
  if (!/(?:\ufffd[^\ufffd]{0,8}){8}|\0/.test(text.slice(0, 400))) return text;
  const hasRights = await archive.read("META-INF/rights.xml");
  throw hasRights ? copyProtected(name) : damaged(name, `${quoted(path)} is not text`);
}

async function contentsOf(
  archive: Archive,
  path: string | undefined,
  name: string,
): Promise<Contents> {
  const markup = path === undefined ? undefined : await textIn(archive, path, name);
  return readContents(markup ?? "", path ?? "", name);
}

/** The pages' markup as it stands, in reading order. */
export async function readEpubMarkup(archive: Archive, name: string): Promise<string> {
  const pages: string[] = [];
  for (const path of (await packageOf(archive, name)).spine) {
    pages.push(await pageText(archive, path, name));
  }
  return pages.join("\n").replace(/\r\n?/g, "\n");
}

export async function readEpub(archive: Archive, name: string): Promise<Document> {
  const described = await packageOf(archive, name);
  const contents = await contentsOf(archive, described.contents, name);
  const blocks: Block[] = [];
  const pages = new Map<string, { first: number; anchors: Page["anchors"] }>();
  let markedBody: number | undefined;
  for (const path of described.spine) {
    const page = readPage(await pageText(archive, path, name), name);
    pages.set(path, { first: blocks.length, anchors: page.anchors });
    if (page.body !== undefined) markedBody ??= blocks.length + page.body;
    for (const block of page.blocks) blocks.push(block);
    checkBlockCount(blocks, name);
  }

  const indexOf = (target: Target | undefined) => {
    const page = target && pages.get(target.path);
    return page && page.first + (page.anchors.get(target.anchor ?? "") ?? 0);
  };
  const mark = (index: number | undefined, marks: (block: Block) => Partial<Block>) => {
    const block = blocks[index ?? -1];
    if (block && index !== undefined) blocks[index] = { ...block, ...marks(block) };
  };
  for (const { title, level, ...target } of contents.entries) {
    // Only the last few of the entries that lead to one place can name it.
    mark(indexOf(target), ({ entries = [] }) => ({
      entries: [...entries.slice(-5), { title, level }],
    }));
  }
  mark(indexOf(contents.body) ?? indexOf(described.body) ?? markedBody, () => ({
    opensBody: true,
  }));
  const document = withoutGutenberg({ blocks, published: true });
  return { ...document, title: described.title || document.title };
}
