// What holds across the screens of the built page, played in Chromium from a file on disk.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeInBrowser, openTab, pageUrl } from "../support/browser.ts";
import { jsonLines, run, runJson, scratchFolder } from "../support/run.ts";

const resultsIn = async (tab) => jsonLines(await tab.exported("JSON lines"));
const logOf = (page) => page.getByRole("log", { name: "The game so far" });
const chaseWin = [..."iiilllllllllkkkkjjjjjjjjjjj"];

/** The places of a seeded board in pairs, as the terminal deals it. */
function pairsOf(flags) {
  const places = ["a1", "b1", "a2", "b2"];
  const images = places.map((place) => runJson(["memory", ...flags], [place])[1].events[0].image);
  return places.toSorted(
    (one, other) => images[places.indexOf(one)] - images[places.indexOf(other)],
  );
}

test("coinop web --out writes the page, which is under 1.5 MB", () => {
  const path = join(scratchFolder(), "coinop.html");
  expect(run(["web", "--out", path]).status).toBe(0);
  expect(readFileSync(path).length).toBeLessThan(1_500_000);
  expect(readFileSync(path, "utf8")).toContain("<title>coinop</title>");
});

describeInBrowser("each game", () => {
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
      await tab.page.getByRole("heading", { name: args[0] }).waitFor();
      await tab.page.keyboard.type(moves.join(""));
      await tab.until("first record");
    }
    const played = ({ id, at, ...result }) => result;
    expect((await resultsIn(tab)).map(played)).toEqual(
      runJson(["export"], [], { home }).map(played),
    );
  });

  test("a replay that is downloaded plays in the terminal", async () => {
    const tab = await openTab("#hangman?word=ox");
    await tab.until("2 letters");
    await tab.press("ox");
    await tab.button("Watch the replay").click();
    const [download] = await Promise.all([
      tab.page.waitForEvent("download"),
      tab.button("Download").click(),
    ]);
    const lines = runJson(["replay", await download.path()]);
    expect(lines.at(-1).result).toEqual({ outcome: "won", word: "ox" });
  });

  test("a finished daily game shows its result when its link is opened again", async () => {
    const tab = await openTab("#hangman?daily");
    await tab.until("letters");
    await tab.press("abcdefghijklmnopqrstuvwxyz");
    await tab.page.getByRole("region", { name: "Results" }).waitFor();
    await expect.poll(() => tab.stored("history.jsonl")).toContain("daily");
    await tab.page.goto("about:blank");
    await tab.page.goto(`${pageUrl}#hangman?daily`);
    await tab.page.getByRole("region", { name: "Results" }).waitFor();
  });

  test("a shared game is the same deal, and its link keeps the secret", async () => {
    const tab = await openTab("#hangman?category=animals&tries=1");
    await tab.button("Share").click();
    const link = new URL(await tab.page.getByRole("textbox", { name: "The link" }).inputValue());
    await tab.press(["Escape"]);
    const words = [];
    for (const each of [tab, await openTab(link.hash)]) {
      await each.page.getByRole("dialog").waitFor({ state: "detached" });
      await each.until("letters");
      await each.press("qzxjvkw");
      await expect.poll(() => each.stored("history.jsonl")).not.toBe("");
      words.push(JSON.parse(await each.stored("history.jsonl")).details.word);
    }
    expect(words[1]).toBe(words[0]);
    expect(link.hash).not.toContain(words[0]);
  });

  test("closing the tab asks first while a round would be lost", async () => {
    const tab = await openTab("#typing?text=one%20two");
    await tab.page.getByRole("textbox").pressSequentially("one");
    const asked = tab.page.waitForEvent("dialog");
    await tab.page.close({ runBeforeUnload: true });
    expect((await asked).type()).toBe("beforeunload");
    await (await asked).dismiss();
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
      await page.getByRole("textbox", { name: /guess/ }).fill(letter);
      await page.getByRole("textbox", { name: /guess/ }).press("Enter");
    }
    await expect.poll(() => logOf(page).textContent()).toContain("<b>ox</b>");
    expect(await page.locator(".lines b").count()).toBe(0);
    await page.goto(`${pageUrl}#stats?plain`);
    await expect.poll(() => logOf(page).textContent()).toMatch(/hangman +1/);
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
    ["#memory?size=big", "“size” takes columns x rows"],
  ])("%s opens the home screen with a message", async (hash, message) => {
    const tab = await openTab(hash);
    expect(await tab.page.getByRole("dialog").textContent()).toContain(message);
    await tab.until("What shall we play?");
    expect(await tab.page.locator("dialog img").count()).toBe(0);
  });

  test("a dropped list becomes a quiz, which a link carries to another browser", async () => {
    const teacher = await openTab();
    await teacher.until("Hangman");
    await teacher.drop("week 3.csv", "because,a reason follows\r\nfriend,someone you like\r\n");
    await teacher.page.getByRole("button", { name: "hangman quiz" }).click();
    await teacher.until("1 of 2");
    await teacher.page.getByRole("button", { name: "Share" }).click();
    const link = await teacher.page.getByRole("textbox", { name: "The link" }).inputValue();
    await (await openTab(new URL(link).hash)).until(/a reason follows|someone you like/);
  });

  test("a dropped book is still there after a reload, and a dropped replay is watched", async () => {
    const tab = await openTab();
    await tab.until("Hangman");
    await tab.drop("tale.html", "<h1>A Tale</h1><p>Once there was a <em>patient</em> heron.</p>");
    await tab.until(/Once\s+there\s+was\s+a\s+patient\s+heron/);
    await tab.page.reload();
    await tab.until(/Once\s+there\s+was\s+a\s+patient\s+heron/);
    await tab.drop("walk.jsonl", readFileSync("test/samples/format-1/walk.jsonl"));
    await tab.until("Walk replay");
  });
});
