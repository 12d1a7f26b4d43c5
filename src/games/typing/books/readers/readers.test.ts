import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { damaged } from "../../../../../test/support/readers.ts";
import { prose } from "../../../../../test/support/reading.ts";
import { InputError } from "../../../../engine/input-error.ts";
import { bookFrom } from "../book.ts";
import { readHtml } from "./html.ts";
import { readMarkdown } from "./markdown.ts";
import { readPlainText } from "./plain-text.ts";

const giveWay = async () => {};
const fromHtml = (text) => readHtml(text, "a", giveWay);
const fromMarkdown = (text) => readMarkdown(text, "a", giveWay);
const linesOf = ({ blocks }) => blocks.map(({ text, level }) => (level ? `# ${text}` : text));
const chaptersOf = (text) =>
  bookFrom(readPlainText(text, "a")).chapters.map(
    ({ number, title }) => `${number ?? "-"} ${title}`,
  );

const gutenberg = `The Project Gutenberg eBook of The Lamp

Title: The Lamp

*** START OF THE PROJECT GUTENBERG EBOOK THE
LAMP ***

Produced by some volunteers

THE LAMP

CHAPTER I. Dusk

CHAPTER II. Dawn



CHAPTER I.
Dusk

It was _very
dark_ on the stair,[1] and file_name_two stayed.

[Illustration: The stair.

Seen from below.]

    *   *   *   *

[Footnote 1: It had no [real] rail.]

CHAPTER II.

Dawn

Then it was light.

End of the Project Gutenberg EBook of The Lamp

*** END OF THE PROJECT GUTENBERG EBOOK THE LAMP ***

The licence follows.`;

const html = `<!doctype html><html><head><title>The Lamp</title><style>p { color: red }</style></head>
<body><nav><a href="/">Home</a></nav><div>Subscribe!</div><main><h1>Dusk<a class="headerlink" href="#d">¶</a></h1>
<p><a href="#one">One</a> <a href="#two">Two</a>
<p>It was <em>ve</em>ry dark&nbsp;&amp; cold,<sup><a href="#n1">1</a></sup> on the
<a href="https://example.org/">stair</a>.<a href="#n2">[2]</a><span class="pagenum">12</span><img alt="A stair">
<p>Room: 4 m<sup>2</sup>.<br>Ex&shy;actly.<br><br>Next.<script>let a = "<p>";</script><!-- a remark -->
<pre><code>let b;</code></pre><aside role="doc-footnote">No rail.</aside></main></body></html>`;

const markdown = `---
title: "The Lamp"
---
# Dusk {#dusk}

It was **very** _dark_ &amp; cold,[^1] on the
[stair](https://example.org/ "A stair") by \`a < b\`. ![A stair](s.png)

\`\`\`js
let b;
\`\`\`

> [!NOTE]
> Quoted \\*once\\*.

- An [item][ref].

Dawn
----

<b>Light.</b>

[ref]: https://example.org/
[^1]: No rail.
`;

describe("plain text", () => {
  test("from Project Gutenberg gives the book alone, and opens at its first chapter", () => {
    const document = readPlainText(gutenberg, "a");
    expect(linesOf(document)).toEqual([
      "# THE LAMP",
      "# CHAPTER I. Dusk",
      "It was very dark on the stair, and file_name_two stayed.",
      "# CHAPTER II. Dawn",
      "Then it was light.",
    ]);
    expect(bookFrom(document)).toMatchObject({ title: "The Lamp", body: "THE LAMP\n".length });
  });

  test("of one's own opens at its very beginning", () => {
    expect(
      bookFrom(readPlainText("My notes.\n\nChapter 1\n\nGo.\n\nChapter 2\n\nOn.", "a")).body,
    ).toBe(0);
  });

  test.each([
    ["Chapter One", "Chapter Two"],
    ["I.", "II."],
    ["1", "2"],
    ["I. THE STAIR", "II. THE DOOR"],
    ["Kapitel 1", "Kapitel 2"],
    ["第一章 夜", "第二章 朝"],
    ["THE STAIR", "THE DOOR"],
  ])("has chapters headed %s", (first, second) => {
    expect(chaptersOf(`${first}\n\nIt was dark.\n\n${second}\n\nIt was light.`)).toEqual([
      expect.stringMatching(`^1 (Chapter )?${first}$`),
      expect.stringMatching(`^2 (Chapter )?${second}$`),
    ]);
  });

  test("has chapters and paragraphs without any blank line", () => {
    const lines = ["Chapter 1", prose("old", 5), prose("red", 5), "Chapter 2", prose("new", 5)];
    expect(readPlainText(lines.join("\n"), "a").blocks.map(({ text }) => text)).toEqual(lines);
  });

  test("keeps its own numbers for chapters, and counts them where they begin again", () => {
    const book = (...titles) => titles.map((title) => `${title}\n\nIt was dark.`).join("\n\n");
    expect(chaptersOf(book("Prologue", "Chapter 1", "Chapter 2"))).toEqual([
      "- Prologue",
      "1 Chapter 1",
      "2 Chapter 2",
    ]);
    expect(chaptersOf(book("Part One\n\nChapter 1", "Part Two\n\nChapter 1", "Chapter 2"))).toEqual(
      ["1 Part One · Chapter 1", "2 Part Two · Chapter 1", "3 Part Two · Chapter 2"],
    );
  });

  test.each(["Chapter 3 of the law forbids it.", "I went home.", "One.", "1. Stir well.", '"NO!"'])(
    "does not take %s for a heading",
    (line) => {
      expect(linesOf(readPlainText(`So.\n\n${line}\n\nSo.`, "a"))).toEqual(["So.", line, "So."]);
    },
  );
});

test("HTML gives the prose of its main part", async () => {
  const document = await fromHtml(html);
  expect(linesOf(document)).toEqual([
    "# Dusk",
    "It was very dark & cold, on the stair.",
    "Room: 4 m^2. Exactly.",
    "Next.",
  ]);
  expect(document.title).toBe("The Lamp");
});

test("a number and the title under it are one heading, and numbered headings are the chapters", async () => {
  const chapter = (number) => `<h3>${number}</h3><h3>The Stair</h3><p>It was dark.`;
  const markup = `<h2>Preface</h2><p>Hello.<h2>The Lamp</h2>${["I", "II", "III"].map(chapter).join("")}`;
  expect(bookFrom(await fromHtml(markup)).chapters.at(-1)).toMatchObject({
    number: 3,
    title: "III. The Stair",
  });
});

test("Markdown gives its prose", async () => {
  const document = await fromMarkdown(markdown);
  expect(linesOf(document)).toEqual([
    "# Dusk",
    "It was very dark & cold, on the stair by a < b.",
    "Quoted *once*.",
    "An item.",
    "# Dawn",
    "Light.",
  ]);
  expect(document.title).toBe("The Lamp");
});

test("nesting or emphasis past its limit is refused", async () => {
  await expect(fromMarkdown("_a *".repeat(5000))).rejects.toThrow("limit of 4,000");
  await expect(fromHtml("<div>".repeat(5000))).rejects.toThrow("limit of 1,000");
  await expect(fromMarkdown(`${">".repeat(1500)} a`)).rejects.toThrow(/nest/);
});

const word = fc.stringMatching(/^[a-z]{2,9}$/);
const paragraph = fc
  .array(word, { minLength: 3, maxLength: 30 })
  .map((words) => `So ${words.join(" ")}.`);
const wrapped = (text) => text.replace(/(.{30,}?) /g, "$1\n");

test.each([
  ["plain text", readPlainText, (text) => wrapped(text.replace(/^So/, "_So_"))],
  ["HTML", fromHtml, (text) => `<p>${wrapped(text).replace(/^So/, "<i>S</i>&#111;")}</p>`],
  ["Markdown", fromMarkdown, (text) => wrapped(text).replace(/^So/, "[*So*](there)")],
])("any paragraphs written as %s are read back whole", async (_, read, write) => {
  await fc.assert(
    fc.asyncProperty(fc.array(paragraph, { minLength: 1 }), async (paragraphs) => {
      expect(linesOf(await read(paragraphs.map(write).join("\n\n"), "a"))).toEqual(paragraphs);
    }),
  );
});

test.each([
  ["plain text", readPlainText, gutenberg],
  ["HTML", fromHtml, html],
  ["Markdown", fromMarkdown, markdown],
])("damaged %s gives a sound book or a message", async (_, read, text) => {
  await fc.assert(
    fc.asyncProperty(damaged(text), async (written) => {
      const reading = (async () => bookFrom(await read(written, "a")))();
      const book = await reading.catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
      for (const { at } of [...(book?.chapters ?? []), ...(book?.headings ?? [])]) {
        expect(at === 0 || book.text[at - 1] === "\n").toBe(true);
      }
      expect(book?.text ?? "").not.toMatch(/\n\n/);
    }),
  );
});

test.each([
  ['<p><img alt="T" src="t.png">he mill', "The mill"],
  ['<div><img alt="“T"></div><p>HE mill', "“THE mill"],
  ['<p><img alt="I"> went', "I went"],
  ['<p><img alt="T"><span>The mill</span>', "The mill"],
  ["<p>10<sup>3</sup> sacks", "10^3 sacks"],
  [
    "<p>2<sup>n+1</sup>, 10<sup>−3</sup>, 101<sub>2</sub>, H<sub>2</sub>O",
    "2^(n+1), 10^-3, 101_2, H2O",
  ],
  ["<p>the 1<sup>st</sup> of 2<sup>1</sup>/<sub>2</sub>", "the 1st of 2 1/2"],
  ['<p>in 1850<a href="#n"><sup>3</sup></a> alone', "in 1850 alone"],
  ['<p>Take <m:math alttext="1/2"><m:mn>1</m:mn><m:mn>2</m:mn></m:math>.', "Take 1/2."],
  ["<p>1<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>3", "1 3"],
  ['<p>So <math alttext="2^3"></math><span class="katex-html">23</span>', "So 2^3"],
  ['<div>The mill.</div><article class="comment">What a fine story it is!</article>', "The mill."],
])("%s is typed as %s", async (markup, text) => {
  expect(linesOf(await fromHtml(markup))).toEqual([text]);
});

test.each([3, 30])("a story beside an article of %i sentences is kept", async (sentences) => {
  const markup = `<div><p>${prose("old", 9)}</div><article><p>${prose("red", sentences)}</article>`;
  expect(linesOf(await fromHtml(markup))[0]).toBe(prose("old", 9));
});

test.each([
  [
    "Put a <script> tag first. More follows.\n\nAnd *more*, if a <b.",
    "Put a <script> tag first. More follows. And more, if a <b.",
  ],
  ["<style> comes first.\n\nThen `</style>`.", "<style> comes first. Then </style>."],
  ["---  \ntitle: The Lamp  \n---  \nIt was dark.", "It was dark."],
  ["A List<String> and a <nav> stay.", "A List<String> and a <nav> stay."],
  ["Use `[^abc]`, [^xyz] or `[[ -f x ]]`.", "Use [^abc], [^xyz] or [[ -f x ]]."],
])("the Markdown %j keeps all its words", async (written, text) => {
  expect(linesOf(await fromMarkdown(written)).join(" ")).toBe(text);
});

test("chapters headed by a number and a title are found, whatever the contents list says", () => {
  const titles = Array.from({ length: 24 }, (_, n) => `${n + 1}.  The mill at dusk`);
  const body = titles.map((title) => `${title}\n\n\nIt was dark.`).join("\n\n\n\n");
  expect(chaptersOf(`CHAPTER     PAGE\n\n${titles.join("\n")}\n\n\n${body}`)).toHaveLength(24);
});

test.each([
  ["a numbered list", "Buy these.\n\nI. Red Apples\n\nII. Green Pears\n\nThat is all."],
  ["short lessons", "Lesson 1\nsit up\nLesson 2\nlook up\nLesson 3"],
])("%s is not taken for a list of contents", (_, text) => {
  const { blocks } = readPlainText(text, "a");
  expect(blocks.map((block) => block.text).join(" ")).toBe(text.replace(/\s+/g, " "));
});

test("two Gutenberg books in one file are both kept", () => {
  const lines = linesOf(readPlainText(`${gutenberg}\n\n${gutenberg.replace("light", "day")}`, "a"));
  expect(lines).toEqual(expect.arrayContaining(["Then it was light.", "Then it was day."]));
  expect(lines).not.toContain("The licence follows.");
});

test.each([
  ["HTML", readHtml, (text) => `<p>${text.replace("lamp", "<i>l&#97;</i>mp")}</p>`],
  ["Markdown", readMarkdown, (text, n) => wrapped(n % 2 ? text : text.replace("lamp", "*lamp*"))],
])("a long book in %s is read whole, and gives way as it goes", async (_, read, write) => {
  const paragraphs = Array.from({ length: 600 }, (_, n) => prose(`c${n}`, 30));
  const waiting = vi.fn(giveWay);
  const document = await read(paragraphs.map(write).join("\n\n"), "a", waiting);
  expect(linesOf(document)).toEqual(paragraphs);
  expect(waiting.mock.calls.length).toBeGreaterThanOrEqual(3);
});

test("where one heading holds nearly the whole book, the chapters are those beneath it", async () => {
  const tales = Array.from(
    { length: 12 },
    (_, n) => `<h3>A tale of ${n} lamps</h3><p>It was dark.`,
  );
  const markup = `<h2>Sources</h2><p>Many.<h2>Tales</h2><p>Here they are.${tales.join("")}`;
  expect(bookFrom(await fromHtml(markup)).chapters).toHaveLength(14);
});
