// The files in which an EPUB describes itself.
import type { ContentsEntry } from "./block.ts";
import { type Attributes, visitMarkup } from "./markup.ts";

/** A file of the book, and perhaps an `id` in it. */
export interface Target {
  readonly path: string;
  readonly anchor: string | undefined;
}

export interface Package {
  readonly title: string | undefined;
  /** The paths of the pages, in reading order. */
  readonly spine: string[];
  /** For each picture in the reading order, the page that has its words, if one does. */
  readonly standIns: ReadonlyMap<string, string | undefined>;
  /** The path of EPUB 3's navigation page, or else of EPUB 2's NCX. */
  readonly contents: string | undefined;
  readonly body: Target | undefined;
}

export interface Contents {
  readonly entries: (ContentsEntry & Target)[];
  readonly body: Target | undefined;
}

const deepestEntry = 6;
const mostFallbacks = 5;

function unescaped(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Where an address leads from a file of the book. */
export function targetOf(address: string, from: string): Target {
  const [file = "", anchor] = address.split("#").map(unescaped);
  const parts = file.startsWith("/") ? [] : from.split("/").slice(0, -1);
  for (const part of file.normalize().split(/[\\/]/)) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return { path: file === "" ? from : parts.join("/"), anchor };
}

/** The attributes of every element with a tag. */
export function elementsIn(xml: string, name: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  visitMarkup(
    xml,
    name,
    { open: (tag, attributes) => tag === wanted && found.push(attributes) },
    true,
  );
  return found;
}

function isPicture(item: Attributes): boolean {
  return /^(?:image|audio|video)\/|pdf$/.test(item["media-type"] ?? "");
}

/** An item, or the first of its fallbacks that is no picture. A drawing may hold words of its own. */
function pageFor(item: Attributes, items: ReadonlyMap<string | undefined, Attributes>) {
  let page: Attributes | undefined = item;
  for (let step = 0; page && step < mostFallbacks; step++) {
    if (!isPicture(page)) return page;
    page = page.fallback === undefined ? undefined : items.get(page.fallback);
  }
  return item["media-type"]?.includes("svg") ? item : undefined;
}

export function readPackage(xml: string, path: string, name: string): Package {
  const items = new Map<string | undefined, Attributes>();
  const order: Attributes[] = [];
  let body: Target | undefined;
  let title: string | undefined;
  let text = "";
  const open = (tag: string, attributes: Attributes) => {
    text = "";
    if (tag === "item") items.set(attributes.id, attributes);
    if (tag === "itemref" && attributes.linear !== "no") order.push(attributes);
    if (tag === "reference" && /^(?:text|bodymatter|start)$/.test(attributes.type ?? "")) {
      body ??= targetOf(attributes.href ?? "", path);
    }
  };
  const close = (tag: string) => {
    if (tag === "title") title ??= text.replace(/\s+/g, " ").trim();
  };
  visitMarkup(
    xml,
    name,
    {
      open,
      close,
      text: (more) => {
        text += more;
      },
    },
    true,
  );

  const pathOf = (item: Attributes) => targetOf(item.href ?? "", path).path;
  const all = [...items.values()];
  const contents =
    all.find(({ properties = "" }) => /\bnav\b/.test(properties)) ??
    all.find((item) => item["media-type"] === "application/x-dtbncx+xml");
  const listed = order.map(({ idref }) => items.get(idref)).filter((item) => item !== undefined);
  const pathFor = (item: Attributes) => {
    const page = pageFor(item, items);
    return page && pathOf(page);
  };
  return {
    title,
    spine: [...new Set(listed.flatMap((item) => pathFor(item) ?? []))],
    standIns: new Map(listed.filter(isPicture).map((item) => [pathOf(item), pathFor(item)])),
    contents: contents && pathOf(contents),
    body,
  };
}

/** Reads a navigation page's lists, or an NCX's points. */
export function readContents(markup: string, path: string, name: string): Contents {
  const entries: Contents["entries"] = [];
  let body: Target | undefined;
  let list = "";
  let level = 0;
  let label = "";
  let href: string | undefined;
  const add = (address: string | undefined) => {
    const title = label.replace(/\s+/g, " ").trim();
    if (address === undefined || title === "" || !/\btoc\b/.test(list)) return;
    entries.push({ title, level: Math.min(level, deepestEntry), ...targetOf(address, path) });
  };
  const open = (tag: string, attributes: Attributes) => {
    const type = attributes["epub:type"] ?? attributes.role;
    if (tag === "nav" || tag === "navmap") list = type ?? "toc";
    if (tag === "li" || tag === "navpoint") level += 1;
    if (tag === "a" || tag === "navlabel") [label, href] = ["", attributes.href];
    if (tag === "content") add(attributes.src);
    if (tag === "a" && type?.includes("bodymatter")) body ??= targetOf(href ?? "", path);
  };
  const close = (tag: string) => {
    if (tag === "nav" || tag === "navmap") list = "";
    if (tag === "li" || tag === "navpoint") level -= 1;
    if (tag === "a") add(href);
  };
  visitMarkup(markup, name, {
    open,
    close,
    text: (more) => {
      label += more;
    },
  });
  return { entries, body };
}
