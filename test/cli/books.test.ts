import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { epubFiles, page, zipped } from "../support/epub.ts";
import { run, runJson, scratchFile, scratchFolder } from "../support/run.ts";

const viewOf = (...args) => runJson(["typing", ...args], [])[0].view;

test("the built program reads an EPUB, a web page and Markdown, or types them as they stand", () => {
  const markup = page("<h1>Dusk</h1><p>It was <i>dark</i>.</p>");
  const epub = scratchFile("a.epub", zipped(epubFiles({ pages: { "one.xhtml": markup } })));
  const latin = Buffer.from('<meta charset="iso-8859-1"><p>Café &amp; tea', "latin1");
  const markdown = scratchFile("a.md", "# Dusk\n\nIt was *dark*.\n");
  expect(viewOf(epub)).toMatchObject({ text: "Dusk It was dark.", source: "The Lamp" });
  expect(viewOf(scratchFile("a.html", latin)).text).toBe("Café & tea");
  expect(viewOf(markdown).text).toBe("Dusk It was dark.");
  expect(viewOf(markdown, "--raw").text).toBe("# Dusk It was *dark*.");
});

test("an EPUB that inflates past the limit is refused", () => {
  const files = epubFiles({ pages: { "one.xhtml": new Uint8Array(65 * 2 ** 20) } });
  expect(run(["typing", scratchFile("a.epub", zipped(files))])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("unpacks to more than the limit of 64 MiB"),
  });
});

test("a repository is searched through its subfolders, past links that loop", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "src"));
  writeFileSync(join(folder, "LICENSE"), "Free to all.");
  writeFileSync(join(folder, "src", "main.py"), "if a:\n    go()\n");
  symlinkSync("..", join(folder, "src", "up"));
  symlinkSync("self.py", join(folder, "self.py"));
  expect(viewOf(folder, "--code")).toMatchObject({ text: "if a:\ngo()", source: "src/main.py" });
});
