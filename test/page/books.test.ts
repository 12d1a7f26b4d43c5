import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { describeInBrowser, openTab, sizes } from "../support/browser.ts";
import { epubFiles, page as epubPage, zipped } from "../support/epub.ts";
import { prose } from "../support/reading.ts";

const numbers = [1, 2, 3, 4, 5, 6];
const epub = zipped(
  epubFiles({
    pages: Object.fromEntries(
      numbers.map((n) => [`p${n}`, epubPage(`<h2>Chapter ${n}</h2><p>${prose(`c${n}`)}</p>`)]),
    ),
    contents: numbers.map((n) => [`Chapter ${n}`, `p${n}`]),
  }),
);

async function openBooks(hash = "#typing", options = sizes.desktop) {
  const tab = await openTab(hash, options);
  const { page } = tab;

  async function pick(button, files) {
    const [picker] = await Promise.all([
      page.waitForEvent("filechooser"),
      tab.button(button).click(),
    ]);
    await picker.setFiles(files);
  }

  async function openFile(name, buffer) {
    await tab.button("Books").click();
    const [picker] = await Promise.all([
      page.waitForEvent("filechooser"),
      page.getByRole("dialog").getByRole("button", { name: "Open a file" }).click(),
    ]);
    await picker.setFiles({ name, mimeType: "", buffer });
  }

  async function faultsAtEachSize() {
    const faults = [];
    for (const { viewport } of [sizes.small, sizes.sideways, sizes.desktop]) {
      await page.setViewportSize(viewport);
      faults.push(...(await tab.faults()));
    }
    return faults;
  }

  const shows = (text) =>
    expect
      .poll(async () => (await page.locator("main").textContent()).replace(/\s+/g, " "), {
        timeout: 60_000,
      })
      .toMatch(text);
  return { ...tab, pick, openFile, shows, faultsAtEachSize };
}

describeInBrowser("typing's books", () => {
  test("a book has chapters, Share gives the open one, and its link is a book another day", async () => {
    const tab = await openBooks();
    await tab.openFile("lamp.epub", epub);
    await tab.button("Chapters").click();
    expect(await tab.faultsAtEachSize()).toEqual([]);
    await tab.button(/Chapter 5/).click();
    await tab.until("Chapter 5 (5 of 6)");
    await tab.page.reload();
    await tab.until("Chapter 5 (5 of 6)");
    await tab.button("Share").click();
    const link = await tab.page.getByRole("textbox", { name: "The link" }).inputValue();

    const friend = await openBooks(new URL(link).hash);
    await friend.shows("The c5 lamp");
    await friend.stored("progress/typing.json");
    const later = await openBooks("#typing", { profile: friend.page.context() });
    await later.button("Books").click();
    await later.button(/^The Lamp: Chapter 5/).click();
    await later.shows("The c5 lamp");
  });

  test("a refused file of a book's name leaves that book, which stays until it is removed", async () => {
    const tab = await openBooks();
    await tab.openFile("lamp.epub", epub);
    await tab.until("Chapter 1");
    await tab.openFile("lamp.epub", epub.subarray(0, 900));
    await tab.until("is cut off");
    await tab.button("OK", { exact: true }).click();
    await tab.button("Books").click();
    expect(await tab.faultsAtEachSize()).toEqual([]);
    await tab.button(/^The Lamp/).click();
    await tab.shows("The c1 lamp");
    expect((await tab.exported("backup")).match(/files\/lamp[^"]*/g)).toEqual(["files/lamp.epub"]);

    await tab.button("Books").click();
    await tab.button("Remove The Lamp").click();
    await tab.button("Remove it").click();
    await tab.page.getByRole("progressbar").waitFor({ state: "detached" });
    await tab.button("Books").click();
    await tab.until("Type your way through a book");
    expect(await tab.exported("backup")).not.toContain("files/lamp");
  });

  test("a pasted text is typed at once, and a long one is shelved under its title", async () => {
    const tab = await openBooks();
    async function paste(text) {
      await tab.button("Books").click();
      await tab.button("Paste a text").click();
      await tab.page.getByRole("textbox", { name: "Your text" }).fill(text);
    }
    await paste("Just a few <b>words</b>.");
    await tab.button("Type it").click();
    await tab.shows("Just a few <b>words</b>.");
    await paste(prose("old"));
    await tab.page.getByRole("textbox", { name: "Title" }).fill("My lamp");
    expect(await tab.faultsAtEachSize()).toEqual([]);
    await tab.button("Type it").click();
    await tab.until("My lamp.txt, 0% done");
  });

  test("a text that is not UTF-8 is shown in the encoding that is chosen, and none is guessed", async () => {
    const tab = await openBooks();
    await tab.openFile("note.txt", Buffer.from("Un caf\xe9 \x96 d\xe9j\xe0.", "latin1"));
    expect(await tab.button("Open it like this").isDisabled()).toBe(true);
    const preview = tab.page.getByRole("dialog").getByRole("status");
    await tab.page.getByRole("radio", { name: /windows-1251/ }).check();
    await expect.poll(() => preview.textContent()).toBe("Un cafй – dйjа.");
    await tab.page.getByRole("radio", { name: /windows-1252/ }).check();
    expect(await tab.faultsAtEachSize()).toEqual([]);
    await tab.button("Open it like this").click();
    await tab.shows("Un café – déjà.");
    await tab.page.reload();
    await tab.shows("Un café – déjà.");
  });

  test("a folder gives code that its .gitignore does not leave out", async () => {
    const folder = mkdtempSync(join(tmpdir(), "coinop-folder-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, "src"));
    writeFileSync(join(folder, ".gitignore"), "made*\n");
    for (const name of ["kept", "made1", "made2", "made3"]) {
      writeFileSync(
        join(folder, "src", `${name}.py`),
        `def ${name}(a, b):\n    total = a + b\n    return total * 2\n`,
      );
    }
    const tab = await openBooks();
    await tab.button("Books").click();
    await tab.pick("Open a folder", folder);
    await tab.until("src/kept.py");
  });
});

describeInBrowser("typing's statistics", () => {
  test("a dropped Monkeytype export shows at once, and another changes what is on show", async () => {
    const lines = readFileSync("examples/monkeytype.csv", "utf8").trim().split("\n");
    const tab = await openBooks("");
    await tab.until("Typing");
    await tab.drop("results.csv", lines.slice(0, 2).join("\n"));
    await tab.button("OK", { exact: true }).click();
    await tab.until("1 day practised");
    await tab.drop("results.csv", lines.join("\n"));
    await tab.button("OK", { exact: true }).click();
    await tab.until(/\d\d days practised[\s\S]*Bests[\s\S]*30 seconds/);
  });

  test("they name a slow key, chart its progress, and lead to its drill", async () => {
    const text = "a bed cab bad ace odd ".repeat(3).trim();
    const tab = await openBooks(`#typing?text=${encodeURIComponent(text)}`);
    const device = await tab.page.context().newCDPSession(tab.page);
    let timestamp = Date.now() / 1000;
    for (let round = 0; round < 2; round++) {
      await tab.page.getByRole("textbox", { name: "Type the text" }).focus();
      const presses = [...text].map((key) => {
        timestamp += key === "d" ? 0.6 : 0.2;
        return device.send("Input.dispatchKeyEvent", {
          type: "keyDown",
          key,
          text: key,
          timestamp,
        });
      });
      await Promise.all(presses);
      await tab.button("Next round").click();
    }
    await tab.page.evaluate(() => location.assign("#stats/typing"));
    await tab.button(/^d 20/).click();
    await tab.page
      .getByRole("slider", { name: "The speed of d over time" })
      .waitFor({ state: "attached" });
    await tab.until("with a goal of 10 minutes");
    expect(await tab.faultsAtEachSize()).toEqual([]);
    await tab.page.getByRole("link", { name: "Drill d", exact: true }).click();
    await tab.page.getByRole("textbox", { name: "Type the text" }).waitFor();
    expect(await tab.button("Drill", { exact: true }).getAttribute("aria-pressed")).toBe("true");
  });
});
