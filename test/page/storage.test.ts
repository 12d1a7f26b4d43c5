// What the page keeps in IndexedDB.
import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundleForBrowser } from "../../scripts/build/page.js";
import { describeInBrowser, newProfile, openTab, pageUrl } from "../support/browser.ts";
import { jsonLines, run, runJson, scratchFolder } from "../support/run.ts";
import { storageContract } from "../support/storage-contract.ts";

describeInBrowser("the page's storage", () => {
  test("keeps the contract of every Storage, and holds the same when it is opened again", async () => {
    const { code } = await bundleForBrowser("test/support/browser-contract.ts", "contract");
    const { page } = await openTab("", { bypassCSP: true });
    await page.addScriptTag({ content: code });
    for (const [index, { name, expected }] of storageContract.entries()) {
      const { actual, before, after } = await page.evaluate(
        (each) => contract.runCase(each),
        index,
      );
      expect(actual, name).toEqual(expected);
      expect(after, name).toEqual(before);
    }
  });

  test("a reload goes on with the game, also one that was opened from the home screen", async () => {
    const tab = await openTab("#hangman?word=zebra");
    const missed = (letter) => tab.button(`${letter}, not in the word`).waitFor();
    async function reloadAfter(letter) {
      await tab.until("5 letters");
      await tab.press(letter);
      await expect.poll(() => tab.stored("saves/hangman.jsonl")).toContain(`"${letter}"\n`);
      await tab.page.reload();
      await missed(letter);
    }
    await reloadAfter("q");
    await tab.page.getByRole("link", { name: "Home" }).click();
    await tab.page.getByText("Continue").click();
    await reloadAfter("x");
    await missed("q");
  });

  test("two tabs lose nothing of each other's", async () => {
    const profile = await newProfile();
    const tabs = [
      await openTab("#hangman?word=ox", { profile }),
      await openTab("#hangman?word=ox", { profile }),
    ];
    for (const tab of tabs) await tab.until("2 letters");
    await Promise.all(tabs.map((tab) => tab.press(["o", "x"])));
    for (const tab of tabs) await tab.until("No record");
    for (const tab of [...tabs, await openTab("", { profile })]) {
      await expect.poll(async () => jsonLines(await tab.exported("JSON lines"))).toHaveLength(2);
    }
  });

  test.each([
    ["forbidden", () => Object.defineProperty(window, "indexedDB", { get: () => undefined })],
    [
      "full",
      () => {
        IDBObjectStore.prototype.add = () => {
          throw new DOMException("", "QuotaExceededError");
        };
      },
    ],
  ])("where storage is %s, play goes on with one message", async (_, spoil) => {
    const profile = await newProfile();
    await profile.addInitScript(spoil);
    const { page } = await openTab("#hangman?word=ox&plain", { profile });
    for (const letter of "ox") {
      await page.getByRole("textbox").fill(letter);
      await page.getByRole("textbox").press("Enter");
    }
    const log = () => page.getByRole("main").textContent();
    await expect.poll(log).toContain("No record");
    expect((await log()).match(/Nothing is being saved/g)).toHaveLength(1);
  });

  test("a backup moves from the terminal to the page and back, and Monkeytype's export imports", async () => {
    const home = scratchFolder();
    cpSync("test/samples/format-1/home", home, { recursive: true });
    const tab = await openTab();
    await tab.until("Hangman");
    await tab.drop("backup.jsonl", run(["export", "--all"], { home }).stdout);
    expect(await tab.page.getByRole("dialog").textContent()).toContain("Added 9 results");
    await tab.page.goto("about:blank");
    await tab.page.goto(pageUrl);
    await tab.until("Continue");

    const back = run(["import", "-"], { input: await tab.exported("backup") }).home;
    for (const command of [["export"], ["replay", "last"], ["resume", "chase"]]) {
      expect(runJson(command, [], { home: back })).toEqual(runJson(command, [], { home }));
    }
    await tab.drop("results.csv", readFileSync("examples/monkeytype.csv"));
    expect(await tab.page.getByRole("dialog").textContent()).toContain("Added 40 results");
  });
});
