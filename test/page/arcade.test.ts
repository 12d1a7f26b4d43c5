// The screens that are no game's.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addDays, localDate } from "../../src/text/calendar.ts";
import { describeInBrowser, openTab, pageUrl, sizes } from "../support/browser.ts";
import { jsonLines } from "../support/run.ts";

const backup = readFileSync("test/samples/format-2/backup.jsonl");
const today = localDate(Date.now());
const patient = { timeout: 60_000 };

/** Hangman's daily game on each of the last three days. */
const dailies = [2, 1, 0]
  .map((back) => ({
    format: 1,
    id: `daily${back}`,
    game: "hangman",
    at: Date.now() - back * 86_400_000,
    mode: "en",
    outcome: "won",
    figures: { misses: back },
    daily: addDays(today, -back),
  }))
  .map((result) => JSON.stringify(result))
  .join("\n");

const link = (tab, name) => tab.page.getByRole("link", { name });
const hashOf = (tab) => new URL(tab.page.url()).hash;

async function show(tab, hash, title) {
  await tab.page.goto(pageUrl + hash);
  await tab.page.getByRole("heading", { level: 1, name: title }).waitFor();
}

async function imported(tab, text) {
  await tab.page.locator("main").waitFor();
  await tab.drop("results.jsonl", text);
  await tab.button("OK", { exact: true }).click();
}

/** Runs in the page: every element's computed style, under its first style sheet or its whole one. */
function looksUnder(isFirst) {
  const first = document.getElementById("first-styles");
  first.disabled = !isFirst;
  first.nextElementSibling.disabled = isFirst;
  for (const animation of document.getAnimations()) animation.finish();
  return [...document.querySelectorAll("body, body > div *")].map((element) => {
    const style = getComputedStyle(element);
    return [...style].map((name) => `${name}: ${style.getPropertyValue(name)}`).join("; ");
  });
}

describeInBrowser("home", () => {
  test("looks the same under the styles that the page starts with as under them all", async () => {
    const tab = await openTab("");
    await tab.until("Finish one to start a streak");
    const first = await tab.page.evaluate(looksUnder, true);
    expect(first.length).toBeGreaterThan(100);
    expect(first).toEqual(await tab.page.evaluate(looksUnder, false));
  });

  test("asks for nothing more, and opens a game with the menu's defaults, from which Back returns", async () => {
    const tab = await openTab("", sizes.small);
    await link(tab, /^Chase/).tap();
    await expect.poll(() => hashOf(tab), patient).toBe("#chase?rung=1");
    await tab.page.goBack();
    await link(tab, /^Typing/).tap();
    await expect.poll(() => hashOf(tab), patient).toContain("lesson=1");
    expect(tab.requests.filter((url) => !url.startsWith("data:"))).toEqual([pageUrl]);
    await show(tab, "#typing", "Typing");
    await expect.poll(() => hashOf(tab), patient).toContain("lesson=1");
  });

  test("offers a saved game, and asks before a new one replaces it", async () => {
    const tab = await openTab("#hangman?word=zebra&plain");
    await tab.page.getByRole("textbox").fill("z");
    await tab.press(["Enter"]);
    await tab.until("Word: z____");
    await show(tab, "#", "coinop");
    await tab.until("Go on with your game of hangman");
    await link(tab, /^Hangman/).click();
    await tab.button("Continue it").click();
    await expect
      .poll(() => tab.page.evaluate(() => history.state), patient)
      .toMatchObject({ command: "hangman", saveName: "saves/hangman.jsonl" });

    await show(tab, "#hangman?word=ox", "Hangman");
    await tab.button("Continue it").click();
    await tab.button("z, in the word").waitFor();
    await show(tab, "#hangman?word=ox", "Hangman");
    await tab.button("Start a new game").click();
    await tab.until("2 letters");
  });

  test("a daily game shows its result after a reload, and leads on to the day's others", async () => {
    const tab = await openTab();
    await link(tab, "Today's Hangman").click();
    await tab.until("Pick a letter");
    await tab.page.keyboard.type("qzxjvkwfbygpmhcudlrstnaioe");
    await expect.poll(() => tab.exported("JSON lines"), patient).toContain(today);
    await tab.page.reload();
    await link(tab, "Today's games").click();
    await tab.until("1 of 5 done");
  });

  test("shows the streak, which leads to the calendar and the lines to share", async () => {
    const tab = await openTab();
    await imported(tab, dailies);
    await link(tab, "Today's Hangman is done").waitFor();
    await link(tab, "3 days in a row").click();
    expect(await tab.page.getByRole("textbox").inputValue()).toBe(
      `coinop daily ${today}\nhangman: won without a miss\nStreak: 3 days`,
    );
    expect(await tab.page.locator("[aria-current=date]").textContent()).toContain("hangman");
    expect(await link(tab, /^Memory/).getAttribute("href")).toBe("#memory?daily");
  });
});

describeInBrowser("statistics, settings and files", () => {
  test("importing with the statistics open changes them", async () => {
    const tab = await openTab("#stats/hangman");
    await tab.until("No results yet");
    await imported(tab, dailies);
    await tab.until(/played\s+3\s+won\s+3\s+won in a row\s+3/);
    const chart = tab.page.getByRole("slider", { name: "Latest results" });
    await chart.press("Home");
    expect(await chart.getAttribute("aria-valuetext")).toContain("Missed: 2");
  });

  test("settings last from one visit to the next, and overrule the link that was followed", async () => {
    const tab = await openTab("#settings?theme=light");
    await tab.page.getByRole("radio", { name: "Dark" }).check();
    await tab.page.getByRole("checkbox", { name: "Animations" }).click();
    await tab.page.getByRole("checkbox", { name: "Sound" }).click();
    await link(tab, "Home").click();
    await expect.poll(() => tab.exported("backup"), patient).toContain("no-animation = true");
    await tab.page.reload();
    await tab.button("Sound", { pressed: true }).waitFor();
    const marks = await tab.page.evaluate(() => ({ ...document.documentElement.dataset }));
    expect(marks).toMatchObject({ theme: "dark", still: "" });
  });

  test("a backup is dated, and brings a chosen word list to another browser", async () => {
    const tab = await openTab("#settings");
    const picker = tab.page.waitForEvent("filechooser");
    await tab.button("Choose a file: Hangman words").click();
    await (await picker).setFiles({
      name: "week 3.txt",
      mimeType: "text/plain",
      buffer: Buffer.from("ox\n"),
    });
    await tab.until("week 3.txt");
    await show(tab, "#files", "Files");
    await tab.until("You have not made a backup");
    const saved = await tab.exported("backup");
    await tab.page.reload();
    await tab.until("Your last backup was made today");

    const other = await openTab("#files");
    await imported(other, saved);
    await other.until("week 3.txt");
    await show(other, "#hangman?plain", "Hangman");
    await other.until("Own list, 2 letters");
  });

  test("an opened file stays until it is removed, and a refused one is not kept", async () => {
    const tab = await openTab("#files");
    await tab.until("Your records");
    await tab.drop("broken.epub", "no book");
    await tab.button("OK", { exact: true }).click();
    await tab.drop("<b>turnstile.jsonl", readFileSync("test/samples/format-2/turnstile.jsonl"));
    await tab.until("Turnstile replay");
    await show(tab, "#files", "Files");
    await tab.until("turnstile.jsonl");
    expect(await tab.text()).not.toContain("broken");
    await tab.button(/^Remove .*turnstile/).click();
    await tab.button("Remove it").click();
    await expect.poll(tab.text, patient).not.toContain("turnstile.jsonl");
  });

  test("a replay in the list opens, and a bad link leads home with a message", async () => {
    const tab = await openTab("#replays");
    await tab.until("Nothing to watch");
    await imported(tab, backup);
    expect(jsonLines(await tab.exported("JSON lines")).length).toBeGreaterThan(0);
    await link(tab, /^Typing/)
      .first()
      .click();
    await tab.until("Typing replay");
    await tab.page.goto(`${pageUrl}#stats/<img src=x>`);
    await tab.until("There is no game called");
    await tab.until("What shall we play?");
    expect(await tab.page.locator("img").count()).toBe(0);
  });
});

describeInBrowser("every screen", () => {
  const screens = [
    ["#", "coinop"],
    ["#daily", "Today's games"],
    ["#stats", "Statistics"],
    ["#replays", "Replays"],
    ["#stats/hangman", "Statistics"],
    ["#settings", "Settings"],
    ["#files", "Files"],
    ["#together", "Play together"],
    ["#help", "Help"],
  ];

  test.each([
    ["small", "light"],
    ["sideways", "dark"],
    ["desktop", "light"],
  ])("has no fault at the %s size, in %s colours", async (size, theme) => {
    const tab = await openTab(`#?theme=${theme}`, sizes[size]);
    await imported(tab, backup);
    await imported(tab, dailies);
    for (const [hash, title] of screens) {
      await show(tab, hash, title);
      expect(await tab.faults(), hash).toEqual([]);
    }
  });
});
