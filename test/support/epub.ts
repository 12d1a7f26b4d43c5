import { strToU8, zipSync } from "fflate";

export const page = (body, attributes = "") =>
  `<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><head><title/></head><body ${attributes}>${body}</body></html>`;

/**
 * The files of an EPUB. `pages` are in reading order, by file name, and `contents` are pairs of a
 * title and an address. `body` is the address that the book gives for its body.
 */
export function epubFiles({ version = 3, title = "The Lamp", pages, contents = [], body }) {
  const names = Object.keys(pages);
  const links = contents.map(([label, href]) => `<li><a href="${href}">${label}</a></li>`);
  const landmark = body ? `<li><a epub:type="bodymatter" href="${body}">Start</a></li>` : "";
  const nav = page(
    `<nav epub:type="toc"><ol>${links.join("")}</ol></nav><nav epub:type="landmarks"><ol>${landmark}</ol></nav>`,
  );
  const points = contents.map(
    ([label, href]) =>
      `<navPoint><navLabel><text>${label}</text></navLabel><content src="${href}"/></navPoint>`,
  );
  const items = names.map(
    (name, index) =>
      `<item id="p${index}" href="${encodeURI(name)}" media-type="application/xhtml+xml"/>`,
  );
  const listing =
    version === 3
      ? '<item id="toc" href="toc" media-type="application/xhtml+xml" properties="nav"/>'
      : '<item id="toc" href="toc" media-type="application/x-dtbncx+xml"/>';
  const spine = names.map((_, index) => `<itemref idref="p${index}"/>`);
  const guide =
    version === 2 && body ? `<guide><reference type="text" href="${body}"/></guide>` : "";
  return {
    mimetype: "application/epub+zip",
    "META-INF/container.xml":
      '<container><rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>',
    // Neither the manifest nor the archive is in reading order.
    "OPS/book.opf": `<package version="${version}.0"><metadata><dc:title>${title}</dc:title></metadata><manifest>${listing}${items.toReversed().join("")}</manifest><spine>${spine.join("")}</spine>${guide}</package>`,
    "OPS/toc": version === 3 ? nav : `<ncx><navMap>${points.join("")}</navMap></ncx>`,
    ...Object.fromEntries(names.toReversed().map((name) => [`OPS/${name}`, pages[name]])),
  };
}

export function zipped(files) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    [
      typeof content === "string" ? strToU8(content) : content,
      { level: path === "mimetype" ? 0 : 1 },
    ],
  ]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}
