import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { epubFiles, page, zipped } from "../../../../../test/support/epub.ts";
import { damaged } from "../../../../../test/support/readers.ts";
import { firstRound, opened, prose } from "../../../../../test/support/reading.ts";
import { typed } from "../../../../../test/support/typist.ts";
import { InputError } from "../../../../engine/input-error.ts";
import { checkOptions } from "../../rules/check-options.ts";
import { learnBooks } from "../bookmarks.ts";

const note = '<a epub:type="noteref" href="notes.xhtml#n1">1</a>';
const lamp = {
  pages: {
    "title.xhtml": page("<h1>The Lamp</h1><p>For my aunt.</p>"),
    "z one.xhtml": page(`<h2>Dusk</h2><p>It was <i>dark</i>.${note}</p><p>${prose("old")}</p>`),
    "a.xhtml": page(
      `<h2>Night</h2><p>${prose("red")}</p><h2 id="d">Dawn</h2><p>${prose("new")}</p>`,
    ),
    "notes.xhtml": page('<section epub:type="endnotes"><p id="n1">A note.</p></section>'),
  },
  contents: [
    ["Title Page", "title.xhtml"],
    ["At Dusk", "z%20one.xhtml"],
    ["At Night", "a.xhtml"],
    ["At Dawn", "a.xhtml#d"],
    ["Notes", "notes.xhtml"],
  ],
  body: "z%20one.xhtml",
};
const files = epubFiles(lamp);
const epub = zipped(files);
const open = (bytes, reading) => firstRound("a.epub", bytes, reading);

test.each([
  ["EPUB 3", { version: 3 }],
  ["EPUB 2", { version: 2 }],
  ["an EPUB that does not say where its body is", { body: undefined }],
])("%s opens at its body, and has the chapters of its contents", async (_, changes) => {
  const bytes = zipped(epubFiles({ ...lamp, ...changes }));
  expect(await open(bytes)).toMatchObject({
    text: expect.stringMatching(/^Dusk\nIt was dark\.\nThe old lamp/),
    paragraphs: true,
    headings: [0],
    source: "The Lamp, 0% done",
    chapter: "At Dusk (1 of 3)",
  });
  expect((await open(bytes, { chapter: 3 })).text).toMatch(/^Dawn\nThe new lamp/);
  await expect(open(bytes, { chapter: 4 })).rejects.toThrow(
    "a.epub has 3 chapters, so there is no chapter 4.",
  );
});

test("passages follow the spine to its end, and none runs into the next chapter", async () => {
  const next = await opened({ "a.epub": epub });
  const all = [next()];
  while (all.at(-1).excerpt.end.at > 0) all.push(next());
  const texts = all.map(({ text }) => text.replaceAll("\n", " "));
  expect(texts.join(" ")).toBe(
    `Dusk It was dark. ${prose("old")} Night ${prose("red")} Dawn ${prose("new")}`,
  );
  expect(texts.filter((text) => / (?:Night|Dawn)/.test(text))).toEqual([]);
});

test("it opens under another name, unpacked, or with scrambled fonts", async () => {
  const { text } = await open(epub);
  expect((await firstRound("download", epub)).text).toBe(text);
  const unpacked = Object.entries(files).map(([path, content]) => [`a.epub/${path}`, content]);
  expect((await opened(Object.fromEntries(unpacked), "a.epub"))().text).toBe(text);
  const fonts = { "META-INF/encryption.xml": '<enc:CipherReference URI="OPS/font.otf"/>' };
  expect((await open(zipped({ ...files, ...fonts }))).text).toBe(text);
});

test("--raw types its markup", async () => {
  expect((await open(epub, { raw: true })).text).toContain("<h1>The Lamp</h1>");
});

function withStatedSize(bytes, path, size) {
  const changed = Buffer.from(bytes);
  changed.writeUInt32LE(size, changed.lastIndexOf(path) - 46 + 24);
  return changed;
}

const { "OPS/a.xhtml": _, ...withoutPage } = files;
const flipped = Buffer.from(epub);
flipped[epub.indexOf("OPS/a.xhtml") + 90] ^= 1;
const swollen = zipped({ ...files, "OPS/a.xhtml": " ".repeat(2e6) });

test.each([
  [
    "is protected (DRM)",
    zipped({ ...files, "META-INF/encryption.xml": '<CipherReference URI="OPS/a.xhtml"/>' }),
  ],
  ["is cut off", epub.subarray(0, epub.length - 200)],
  ['is damaged: "OPS/a.xhtml" is missing', zipped(withoutPage)],
  ["is damaged: a part of it does not unpack", flipped],
  ["is damaged: a part of it does not unpack", withStatedSize(swollen, "OPS/a.xhtml", 100)],
  ["is damaged: it does not begin as an EPUB does", Buffer.from("<html>Not found</html>")],
  ["unpacks to more than the limit of 64 MiB", withStatedSize(epub, "OPS/a.xhtml", 2 ** 30)],
  ["is empty", Buffer.alloc(0)],
  ["is a PDF", Buffer.from("%PDF-1.4")],
  ["is empty: there is nothing in it to type", zipped(epubFiles({ pages: { a: page("<p/>") } }))],
  ["has only pictures", zipped(epubFiles({ pages: { a: page("<img/>") } }))],
])("a.epub %s", async (message, bytes) => {
  await expect(open(bytes)).rejects.toThrow(`a.epub ${message}`);
});

async function expectRoundOrMessage(bytes) {
  const outcome = await open(bytes).catch((error) => error);
  if (outcome instanceof Error) expect(outcome).toBeInstanceOf(InputError);
  else expect(checkOptions(outcome).text).toBe(outcome.text);
  return outcome;
}

test("with any byte changed, it gives the same text or a message", async () => {
  const { text } = await open(epub);
  await fc.assert(
    fc.asyncProperty(fc.nat(epub.length - 1), fc.nat(255), async (at, byte) => {
      const outcome = await expectRoundOrMessage(Buffer.from(epub).fill(byte, at, at + 1));
      expect(outcome.text ?? text).toBe(text);
    }),
    { numRuns: 50 },
  );
});

test("with any of its files damaged, it gives a round or a message", async () => {
  const oneDamaged = fc.oneof(
    ...Object.entries(files).map(([path, text]) =>
      damaged(text).map((changed) => ({ [path]: changed })),
    ),
  );
  await fc.assert(
    fc.asyncProperty(oneDamaged, async (changes) => {
      await expectRoundOrMessage(zipped({ ...files, ...changes }));
    }),
    { numRuns: 50 },
  );
});

describe("a long EPUB", () => {
  const numbers = Array.from({ length: 24 }, (_, index) => index + 1);
  const chapter = (n) =>
    `<h2 id="c${n}">Chapter ${n}</h2><p class="${"x".repeat(8000)}">${prose(`c${n}`)}</p>`;
  const pages = Object.fromEntries([
    ["title", page("<h1>The Lamp</h1><p>For my aunt.</p>")],
    ...numbers.filter((n) => n % 2 === 1).map((n) => [`p${n}`, page(chapter(n) + chapter(n + 1))]),
    ["notes", page(`<section epub:type="endnotes"><p>${prose("note", 1200)}</p></section>`)],
  ]);
  const contents = [
    ["Title Page", "title"],
    ...numbers.map((n) => [`Chapter ${n}`, `p${n - 1 + (n % 2)}#c${n}`]),
    ["Endnotes", "notes"],
  ];
  const long = zipped(epubFiles({ pages, contents }));

  test("gives its whole text, forwards and backwards", async () => {
    const next = await opened({ "a.epub": long });
    const all = [next()];
    while (all.at(-1).excerpt.end.at > 0) all.push(next());
    expect(all.map(({ text }) => text.replaceAll("\n", " ")).join(" ")).toBe(
      numbers.map((n) => `Chapter ${n} ${prose(`c${n}`)}`).join(" "),
    );
    expect(all.at(-1).chapter).toBe("Chapter 24 (24 of 24)");

    for (const n of numbers.slice(1, 7)) {
      const from = await opened({ "a.epub": long }, "a.epub", { chapter: n });
      const round = from();
      expect(round.text).toBe(all.find(({ text }) => text.startsWith(`Chapter ${n}\n`)).text);
      round.book.turnTo("previous");
      expect(from().text).toBe(all[all.findIndex(({ text }) => text === round.text) - 1].text);
    }
  });

  test("keeps a bookmark, also in another edition", async () => {
    const next = await opened({ "a.epub": long }, "a.epub", { from: 70 });
    const round = next();
    const profile = learnBooks(undefined, typed(round, round.text.replaceAll("\n", " ")).state);
    const second = next().text;
    const edition = zipped(epubFiles({ pages: { notes: pages.notes, ...pages }, contents }));
    expect((await firstRound("b.epub", long, {}, profile)).text).toBe(second);
    expect((await firstRound("a.epub", edition, {}, profile)).text).toBe(second);
  });

  test("with a damaged page opens, and says so when that page is reached", async () => {
    const broken = Buffer.from(long);
    broken[long.indexOf("OPS/p13") + 90] ^= 1;
    expect((await open(broken)).text).toMatch(/^Chapter 1\n/);
    await expect(open(broken, { chapter: 13 })).rejects.toThrow("a.epub is damaged");
  });
});

const section = (title, text, padding = 0) =>
  page(`<h2 class="${"x".repeat(padding)}">${title}</h2><p>${text}</p>`);

describe.each([
  ["short", 0],
  ["long", 70_000],
])("a %s EPUB", (_, padding) => {
  const later = ["The Stair", "The Door", "The Roof"];
  const pages = Object.fromEntries(
    later.map((title, n) => [`p${n}`, section(title, prose(`c${n}`, 600), padding)]),
  );
  const contents = later.map((title, n) => [title, `p${n}`]);

  test.each(["The Lamp", "About the House", "Cover of Darkness"])(
    "opens at a first chapter titled %s",
    async (title) => {
      const first = section(title, prose("old", 55));
      const book = { pages: { first, ...pages }, contents: [[title, "first"], ...contents] };
      expect((await open(zipped(epubFiles(book)))).text).toMatch(`${title}\nThe old lamp`);
    },
  );

  test.each([undefined, "first"])(
    "opens after its copyright page, with the body at %s",
    async (body) => {
      const first = page(`<p>Copyright © 1999. All rights reserved. ${prose("old", 55)}</p>`);
      const bytes = zipped(epubFiles({ pages: { first, ...pages }, contents, body }));
      expect((await open(bytes)).text).toMatch(/^The Stair\n/);
    },
  );
});

function withSpine(items, more) {
  const opf = `<package><manifest>${items}</manifest><spine><itemref idref="a"/></spine></package>`;
  return zipped({ ...epubFiles({ pages: {} }), "OPS/book.opf": opf, ...more });
}

test("a picture in the spine gives its fallback, or the words that are drawn in it", async () => {
  const photo = '<item id="a" href="a.jpg" media-type="image/jpeg" fallback="b"/>';
  const fallback = '<item id="b" href="text\\é.xhtml" media-type="application/xhtml+xml"/>';
  const pages = { "OPS\\text\\e\u0301.xhtml": page("<p>It was dark.</p>") };
  expect((await open(withSpine(photo + fallback, pages))).text).toBe("It was dark.");
  await expect(open(withSpine(photo))).rejects.toThrow("a.epub has only pictures");
  const drawing =
    '<svg><text><tspan y="1">It w</tspan><tspan y="1">as</tspan><tspan y="2">dark.</tspan></text></svg>';
  const drawn = withSpine('<item id="a" href="a.svg" media-type="image/svg+xml"/>', {
    "OPS/a.svg": drawing,
  });
  expect((await open(drawn)).text).toBe("It was dark.");
});

test("a page that declares Shift_JIS opens, in an EPUB and by itself", async () => {
  const bytes = Buffer.from(
    '<?xml version="1.0" encoding="Shift_JIS"?><p>\x93\xfa\x96\x7b</p>',
    "latin1",
  );
  expect((await open(zipped(epubFiles({ pages: { a: bytes } })))).text).toBe("日本");
  expect((await firstRound("a.html", bytes)).text).toBe("日本");
});

test("an entry that leads to the notes at a page's end does not name the page's first chapter", async () => {
  const poem =
    page(`<h2 id="a">Dusk</h2><p>${prose("old")}</p><h2 id="b">Dawn</h2><p>${prose("new")}</p>
    <section epub:type="rearnotes" id="c"><p>A note.</p></section>`);
  const contents = [
    ["Dusk", "poem#a"],
    ["Dawn", "poem#b"],
    ["Notes on the poem", "poem#c"],
  ];
  const { book } = await open(zipped(epubFiles({ pages: { poem }, contents })));
  expect(book.chapters.map(({ title }) => title)).toEqual(["Dusk", "Dawn"]);
});
