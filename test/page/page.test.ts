// The built page, played in Chromium from a file on disk.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeInBrowser, openTab, pageUrl, phone } from "../support/browser.ts";
import { jsonLines, run, runJson, scratchFolder } from "../support/run.ts";

const resultsIn = async (tab) => jsonLines(await tab.exported("JSON lines"));
const chaseWin = [..."iiilllllllllkkkkjjjjjjjjjjj"];

/** The places of a seeded board in pairs, as the terminal deals it. */
function pairsOf(flags) {
  const places = ["a1", "b1", "a2", "b2"];
  const images = places.map((place) => runJson(["memory", ...flags], [place])[1].events[0].image);
  return places.toSorted(
    (one, other) => images[places.indexOf(one)] - images[places.indexOf(other)],
  );
}

test("coinop web --out writes the page, which is under 2.5 MB", () => {
  const path = join(scratchFolder(), "coinop.html");
  expect(run(["web", "--out", path]).status).toBe(0);
  expect(readFileSync(path).length).toBeLessThan(2_500_000);
  expect(readFileSync(path, "utf8")).toContain("<title>coinop</title>");
});

describeInBrowser("each game", () => {
  test("the menu opens with no request to anywhere, and names no key that a Chromebook lacks", async () => {
    const tab = await openTab();
    await tab.until("hangman");
    await tab.press(["1"]);
    await tab.until("Esc");
    expect(await tab.text()).not.toMatch(/\bF\d\b|Ctrl\+[NQTW]/);
    expect(tab.requests).toEqual([pageUrl]);
  });

  test("hangman, memory and chase end as they do in the terminal", async () => {
    const { word } = runJson(
      ["hangman", "--seed", "otter", "--tries", "26"],
      [..."abcdefghijklmnopqrstuvwxyz"],
    ).at(-1).result;
    const memory = ["--seed", "otter", "--size", "2x2", "--players", "Ann"];
    const games = [
      ["#hangman?seed=otter", ["hangman", "--seed", "otter"], [...new Set(word)]],
      ["#memory?seed=otter&size=2x2&players=Ann", ["memory", ...memory], pairsOf(memory)],
      ["#chase", ["chase"], chaseWin],
    ];
    const home = scratchFolder();
    const tab = await openTab();
    for (const [hash, args, moves] of games) {
      run(args, { home, input: moves });
      await tab.page.goto(pageUrl + hash);
      await tab.until(new RegExp(`^ +${args[0]} `));
      await tab.page.keyboard.type(moves.join(""));
      await tab.until("first record");
    }
    const played = ({ id, at, ...result }) => result;
    expect((await resultsIn(tab)).map(played)).toEqual(
      runJson(["export"], [], { home }).map(played),
    );
  });

  test("the maze is played to its end, and its replay plays in the terminal", async () => {
    const map = encodeURIComponent("########\n#.P.  E#\n########");
    const tab = await openTab(`#maze?steps&seed=1&map.text=${map}`);
    await tab.until("Lives");
    await expect
      .poll(
        async () => {
          await tab.press(Array(10).fill("ArrowRight"));
          return tab.text();
        },
        { timeout: 90_000 },
      )
      .toMatch(/game over/i);
    await tab.press(["Enter"]);
    const input = await tab.exported("replay of your last game");
    expect(jsonLines(run(["replay", "-", "--json"], { input }).stdout).at(-1).result).toMatchObject(
      { outcome: "lost" },
    );
  });

  test("walk, the turnstile, the inspector and the stepper answer their keys", async () => {
    const tab = await openTab("#turnstile");
    await tab.until("locked");
    await tab.press(["Control+i", "c"]);
    await tab.until("locked → unlocked");
    await tab.page.goto(`${pageUrl}#walk?inspect`);
    await tab.until(/x: \d+/);
    const [, x] = /x: (\d+)/.exec(await tab.text());
    await tab.press(["ArrowRight"]);
    await tab.until(`x: ${Number(x) + 1}`);
    await tab.page.goto(`${pageUrl}#machine/regex:(a+b)*abb?minimal`);
    await tab.until("4 states");
  });

  test("typing takes dead keys and input methods, pauses on losing the focus, and guards Ctrl+W", async () => {
    const tab = await openTab(`#typing?text=${encodeURIComponent("né 日本 end")}`);
    await tab.until("end");
    const devtools = await tab.page.context().newCDPSession(tab.page);
    await tab.page.keyboard.type("n");
    for (const [composing, text] of [
      ["´", "é"],
      ["にほ", "日本"],
    ]) {
      await devtools.send("Input.imeSetComposition", {
        text: composing,
        selectionStart: 1,
        selectionEnd: 1,
      });
      await devtools.send("Input.insertText", { text });
      await tab.until(new RegExp(`${text}.*\n.*${text}`));
      await tab.page.keyboard.type(" ");
    }
    const asked = tab.page.waitForEvent("dialog");
    await tab.page.close({ runBeforeUnload: true });
    await (await asked).dismiss();
    await tab.press(["Shift+Tab"]);
    await tab.until("Paused");
    await tab.page.locator(".xterm textarea").focus();
    await tab.press(["Escape", ..."end"]);
    await expect
      .poll(() => resultsIn(tab))
      .toMatchObject([{ figures: { accuracy: 100 }, unranked: "the round was paused" }]);
  });
});

describeInBrowser("on a phone", () => {
  test("the menu, hangman and memory play by touch, in letters of 12 pixels or more", async () => {
    const tab = await openTab("", phone);
    await tab.tap(/turnstile/);
    await tab.until("locked");
    const size = await tab.page
      .locator(".xterm-rows")
      .evaluate((rows) => Number.parseFloat(getComputedStyle(rows).fontSize));
    expect(size).toBeGreaterThanOrEqual(12);

    await tab.page.goto(`${pageUrl}#hangman?word=ox`);
    await tab.until("Tries");
    await tab.tap(/(?<=n\W+)o(?=\W+p)/);
    await tab.tap(/(?<=w\W+)x(?=\W+y)/);
    await tab.until("No record");

    await tab.page.goto(`${pageUrl}#memory?seed=otter&size=2x2&players=Ann&no-animation`);
    for (const place of pairsOf(["--seed", "otter", "--size", "2x2"]))
      await tab.tap(new RegExp(place));
    await expect
      .poll(() => resultsIn(tab))
      .toMatchObject([{ game: "hangman" }, { game: "memory" }]);
  });

  test("a swipe is an arrow key", async () => {
    const tab = await openTab("#chase", phone);
    await tab.until("chase");
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const touch = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: 180, y: 400 });
    for (const y of [370, 340, 300]) await touch("touchMove", { x: 180, y });
    await touch("touchEnd");
    const save = async () =>
      jsonLines(await tab.exported("backup")).find(({ file }) => file?.startsWith("saves"))?.text;
    await expect.poll(save).toMatch(/\}\n"up"\n$/);
  });
});

describeInBrowser("in plain HTML", () => {
  test("the first links lead to a log and a field, where text stays text", async () => {
    const tab = await openTab(`#hangman?word=${encodeURIComponent("<b>ox</b>")}`);
    const { page } = tab;
    const first = page.locator("a, button").first();
    expect(await first.textContent()).toContain("screen reader");
    await first.press("Enter");
    for (const letter of "box") {
      await page.locator("#answer").fill(letter);
      await page.locator("#answer").press("Enter");
    }
    await expect.poll(() => page.getByRole("log").textContent()).toContain("<b>ox</b>");
    expect(await page.locator("#log b").count()).toBe(0);
    await page.goto(`${pageUrl}#stats?plain`);
    await expect.poll(() => page.getByRole("log").textContent()).toMatch(/hangman +1/);
  });
});

describeInBrowser("links and files", () => {
  test.each([
    ["#hangman?tries=<img src=x>", "takes a whole number"],
    ["#typing?file=/etc/passwd", "cannot name a file"],
    ["#machine/../notes.txt", "cannot name a file"],
    ["#config?key=theme", "no command"],
    ["#replay?file.zip=AAAA", "damaged"],
    ["#hangman?word=123", "letter"],
  ])("%s opens the menu with a message", async (hash, message) => {
    const tab = await openTab(hash);
    expect(await tab.page.getByRole("dialog").textContent()).toContain(message);
    await tab.until("turnstile");
    expect(await tab.page.locator("img").count()).toBe(0);
  });

  test("a dropped list becomes a quiz, which a link carries to another browser", async () => {
    const teacher = await openTab();
    await teacher.until("hangman");
    await teacher.drop("week 3.csv", "because,a reason follows\r\nfriend,someone you like\r\n");
    await teacher.page.getByRole("button", { name: "spelling quiz" }).click();
    await teacher.until("1 of 2");
    await teacher.page.getByRole("button", { name: "Share" }).click();
    await teacher.page.getByRole("button", { name: "with its options" }).click();
    const link = await teacher.page.getByRole("textbox", { name: "The link" }).inputValue();
    await (await openTab(new URL(link).hash)).until(/a reason follows|someone you like/);
  });

  test("a dropped book is still there after a reload, and a dropped replay is watched", async () => {
    const tab = await openTab();
    await tab.until("hangman");
    await tab.drop("tale.html", "<h1>A Tale</h1><p>Once there was a <em>patient</em> heron.</p>");
    await tab.until("Once there was a patient heron");
    await tab.page.reload();
    await tab.until("Once there was a patient heron");
    await tab.drop("walk.jsonl", readFileSync("test/samples/format-1/walk.jsonl"));
    await tab.until("walk replay");
  });
});
