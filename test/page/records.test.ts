// The page's store, driven without its screens.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { bundleForBrowser } from "../../scripts/build/page.js";
import { describeInBrowser, openTab } from "../support/browser.ts";
import { run, runJson, scratchFile } from "../support/run.ts";

const sample = JSON.parse(readFileSync("test/samples/format-2/browser-database.json", "utf8"));

describeInBrowser("the page's records", () => {
  let code = "";
  beforeAll(async () => {
    ({ code } = await bundleForBrowser("test/support/browser-records.ts", "records"));
  });

  async function blankPage() {
    const { page } = await openTab("", {
      url: pathToFileURL(scratchFile("blank.html", "<p>")).href,
    });
    await page.addScriptTag({ content: code });
    return page;
  }

  test("a database of format 2 opens whole, and its backup carries its files to a terminal", async () => {
    const page = await blankPage();
    const { found, backup } = await page.evaluate(async (dump) => {
      await records.restore(dump);
      const context = await records.start();
      const { store, platform } = context;
      const learned = async (game) =>
        store.progress.learned(game, (await records.manifestNamed(game).load()).records);
      const { shelf, bookmarks, runs } = await learned("typing");
      store.progress.choose(records.manifestNamed("hangman"), { words: "week 3.csv" });
      store.storage.write("config.toml", '[hangman]\nwords = "week 3.csv"\n');
      const found = {
        book: await platform.files().text(shelf[0].path),
        counts: [
          bookmarks.length,
          runs.length,
          (await store.history()).length,
          store.saves().length,
        ],
        flags: store.progress.flags(records.manifestNamed("typing")),
        initials: (await learned("maze")).initials[0][1],
      };
      return { found, backup: [...(await records.backUp(context))].join("") };
    }, sample);
    expect(found).toEqual({
      book: expect.stringMatching(/^The mill lamp/),
      counts: [1, 1, 2, 1],
      flags: { mode: "time 30" },
      initials: "ANN",
    });

    const { home, stdout } = run(["import", "-"], { input: backup });
    expect(stdout).not.toMatch(/left out|Skipped/);
    const progress = (game) =>
      JSON.parse(readFileSync(join(home, `progress/${game}.json`), "utf8"));
    const [{ view }] = runJson(["typing", progress("typing").learned.shelf[0].path], [], { home });
    expect(view.text).toMatch(/^The mill lamp burned for 9 nights/);
    expect(progress("hangman").flags.words).toBe(join(home, "files/week 3.csv"));
    expect(run(["config", "hangman.words"], { home }).stdout).toContain(
      join(home, "files/week 3.csv"),
    );
  });

  test("a file stays until it is removed, and one of the same name does not replace it", async () => {
    const page = await blankPage();
    const found = await page.evaluate(async () => {
      let asked = false;
      navigator.storage.persist = async () => (asked = true);
      const { userFiles } = (await records.start()).platform;
      const add = (name, text) => userFiles.keep(name, new TextEncoder().encode(text));
      const paths = [
        await add("tale.txt", "one"),
        await add("tale.txt", "two"),
        await add("tale.txt", "one"),
      ];
      for (let number = 0; number < 40; number++) await add(`${number}.txt`, "text");
      await userFiles.remove("7.txt");
      const { platform } = await records.start();
      const texts = await Promise.all(paths.map((path) => platform.files().text(path)));
      return { asked, paths, texts, kept: (await platform.userFiles.list()).length };
    });
    expect(found).toEqual({
      asked: true,
      paths: ["tale.txt", "tale (2).txt", "tale.txt"],
      texts: ["one", "two", "one"],
      kept: 41,
    });
  });

  test("a start reads only the end of a long history, and loses none of it", async () => {
    const page = await blankPage();
    const found = await page.evaluate(async (dump) => {
      const line = (at) =>
        `${JSON.stringify({ format: 1, id: `r${at}`, game: "chase", at, mode: "m", figures: {} })}\n`;
      const text = Array.from({ length: 20_000 }, (_, at) => line(at)).join("");
      dump.stores.pieces.records = [
        { name: "history.jsonl", order: [1, "old"], text, changedAt: 1 },
      ];
      await records.restore(dump);

      let read = 0;
      const { getAll } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.getAll = function (...args) {
        const request = getAll.apply(this, args);
        request.addEventListener("success", () => {
          for (const piece of request.result) read += piece.text.length;
        });
        return request;
      };
      async function visit(from) {
        read = 0;
        const context = await records.start();
        await records.dailyReport(context);
        const share = read / text.length;
        for (let at = from; at < from + 60; at++)
          context.store.storage.append("history.jsonl", line(at));
        await context.store.currentProfiles(records.catalogue);
        await context.platform.storage.settled();
        return { context, share };
      }
      await visit(20_000);
      const { share } = await visit(20_060);
      const { store } = (await visit(20_120)).context;
      store.storage.remove("profiles/chase.json");
      const { latest } = (await store.currentProfiles(records.catalogue)).get("chase").derived;
      const isInOrder = (await store.history()).every(({ at }, index) => at === index);
      return { share, latest, isInOrder };
    }, sample);
    expect(found).toMatchObject({ latest: 20_179, isInOrder: true });
    expect(found.share).toBeLessThan(0.25);
  });
});
