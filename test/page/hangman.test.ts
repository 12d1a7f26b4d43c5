import { expect, test } from "vitest";
import { describeInBrowser, newProfile, openTab, pageUrl, sizes } from "../support/browser.ts";

const exact = { exact: true };

async function tapLetters(tab, letters) {
  for (const letter of letters) await tab.button(letter, exact).tap();
}

/** A board that is being played must also fit its room. */
async function expectSound({ page, faults }, { fits = false } = {}) {
  const before = page.viewportSize();
  for (const { viewport } of Object.values(sizes)) {
    await page.setViewportSize(viewport);
    expect(await faults()).toEqual([]);
    const overflow = () =>
      page.locator(".board").evaluate((board) => board.scrollHeight - board.clientHeight);
    if (fits) await expect.poll(overflow).toBeLessThanOrEqual(1);
  }
  await page.setViewportSize(before);
}

async function reload(tab) {
  await tab.stored("history.jsonl");
  await tab.page.reload();
}

/** The words come in any order, and their clues tell them apart. */
async function wordAsked(tab) {
  await tab.until(/pulls|pal/);
  return (await tab.page.locator("main").innerText()).includes("pulls") ? "ox" : "friend";
}

/** The buttons of a result wake a moment after it. */
async function goOn(tab, name) {
  await tab.page.locator(".results .row:not([inert])").waitFor();
  await tab.button(name).click();
  await tab.page.getByRole("region", { name: "Results" }).waitFor({ state: "detached" });
}

async function write({ page }, answer) {
  await page.getByRole("textbox", { name: "Your spelling" }).fill(answer);
  await page.keyboard.press("Enter");
}

/** Stands in for the device's voices, and notes what each is asked to say. */
function installVoices(voices) {
  window.said = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => said.push(`${voice.name}: ${text}`);
}

const list = "Week 3\n\n1. ox - An ox pulls a cart.\n2. friend: a pal";
const spellingLink = `#hangman?spell&words.text=${encodeURIComponent("ox\tAn ox pulls.")}`;

describeInBrowser("hangman", () => {
  test("is won by touch, with a hint, a review, a replay and statistics", async () => {
    const tab = await openTab("#hangman?word=caña&language=es&tries=9", sizes.small);
    await tapLetters(tab, "nañ");
    await tab.button("Hint").tap();
    await tab.until(/Try \w!/);
    await tab.page.getByRole("img", { name: "1 of its 9 parts" }).waitFor();
    expect(await tab.button("n, not in the word").isDisabled()).toBe(true);
    await expectSound(tab, { fits: true });
    await tapLetters(tab, "c");
    await tab.until("You found caña with 1 miss.");
    await expectSound(tab);
    await tab.button("Review").tap();
    expect(await tab.page.getByRole("dialog").getByRole("row").count()).toBe(5);
    expect(await tab.faults()).toEqual([]);
    await tab.button("Close").tap();
    await tab.button("Watch the replay").tap();
    await tab.page.getByRole("slider").waitFor();
    await tab.until("You won!");
    await tab.page.goto(`${pageUrl}#stats/hangman`);
    await tab.until(/1 miss\s+1/);
    expect(await tab.faults()).toEqual([]);
  });

  test("is set up and lost by keyboard, and Continue keeps the options", async () => {
    const tab = await openTab("#hangman", sizes.desktop);
    const { page } = tab;
    await tab.button("Options").click();
    await page.getByRole("radio", { name: "Two players" }).check();
    await page.getByRole("combobox", { name: "Tries" }).selectOption({ label: "2" });
    expect(await tab.faults()).toEqual([]);
    await tab.button("Play", exact).click();
    await page.getByLabel("Secret").fill("ёж");
    expect(await tab.faults()).toEqual([]);
    await page.keyboard.press("Enter");
    await tab.button("ж", exact).waitFor();
    await tab.press("z");
    await tab.until("1 try left");
    expect(decodeURIComponent(page.url())).not.toContain("ёж");
    await page.goto(`${pageUrl}#resume`);
    await tab.button("ж", exact).waitFor();
    await tab.press("q");
    await tab.until("The word was ёж.");
    await goOn(tab, "Next word");
    await page.getByRole("link", { name: "Play alone" }).click();
    await tab.until("2 tries left");
  });

  test("a pasted list is shown as read, kept, shared, and practised until none is left", async () => {
    const tab = await openTab("#hangman", sizes.small);
    const { page } = tab;
    await tab.button("Word lists").tap();
    await page.getByRole("textbox", { name: "your words" }).fill(list);
    await tab.until(/2 words, 2 with a clue.*An ___ pulls.*Left out: Week 3/s);
    await expectSound(tab);
    await page.getByRole("dialog").getByRole("button", { name: "Share" }).tap();
    const link = await page.getByRole("textbox", { name: "The link" }).inputValue();
    expect(link).not.toMatch(/friend|pulls/);
    await tab.press(["Escape"]);
    await tab.button("Spelling test").tap();

    for (const last of [false, true]) {
      const word = await wordAsked(tab);
      if (last) await expectSound(tab, { fits: true });
      if (word === "ox") await tapLetters(tab, ["o", "k", "Rub out", "x", "Check"]);
      else await write(tab, "freind");
      await tab.until(word === "ox" ? "Right!" : "Not quite");
      if (word !== "ox") expect(await page.locator("mark").allInnerTexts()).toEqual(["ei", "ie"]);
      await reload(tab);
      if (!last) await goOn(tab, "Next word");
    }
    await tab.until("You got 1 of 2 right.");
    await expectSound(tab);
    await goOn(tab, "Practise the missed");
    await reload(tab);
    await tab.until("Missed word 1 of 1");
    await write(tab, "Friend");
    await tab.until("You got 1 of 1 right!");

    await tab.button("Word lists").tap();
    await tab.button("Week 3").tap();
    await tab.button("Delete").tap();
    await tab.button("Delete it").tap();
    await page.goto(`${pageUrl}#hangman`);
    await tab.until("Pick a letter.");

    const pupil = await openTab(link.slice(link.indexOf("#")));
    await pupil.until("Spelling test · Word 1 of 2");
  });

  test("a linked quiz goes on after a reload, and its answers leave the address", async () => {
    const tab = await openTab(`#hangman?quiz&tries=8&words.text=${encodeURIComponent(list)}`);
    await tab.press(await wordAsked(tab));
    await tab.until("You won!");
    expect(tab.page.url()).not.toMatch(/friend|pulls/);
    await goOn(tab, "Next word");
    await reload(tab);
    await tab.until(/8 tries left.*Word 2 of 2/s);
    await tab.press(await wordAsked(tab));
    await tab.until("You got 2 of 2 right!");
    await reload(tab);
    await tab.until("You got 2 of 2 right!");
    await goOn(tab, "Start again");
    await tab.until(/8 tries left.*Word 1 of 2/s);
  });

  test("a voice on the device says the word, which is then never shown", async () => {
    const profile = await newProfile();
    await profile.addInitScript(installVoices, [
      { name: "Server", lang: "en-US", localService: false, default: true },
      { name: "Amélie", lang: "fr-FR", localService: true },
      { name: "Device", lang: "en-GB", localService: true },
    ]);
    const tab = await openTab(spellingLink, { profile });
    await tab.button("Hear the word").waitFor();
    const said = () => tab.page.evaluate(() => window.said);
    await expect.poll(said).toEqual(["Device: ox", "Device: An ox pulls.", "Device: ox"]);
    expect(await tab.text()).not.toMatch(/\box\b/);
  });

  test("with only a server's voice, the word is glimpsed for three seconds", async () => {
    const profile = await newProfile();
    await profile.clock.install({ time: 0 });
    await profile.addInitScript(installVoices, [{ name: "Server", lang: "en-US" }]);
    const tab = await openTab(spellingLink, { profile });
    await tab.button("Look again").waitFor();
    await tab.page.clock.pauseAt(3_600_000);
    await tab.button("Look again").dispatchEvent("click");
    await tab.page.clock.runFor(2900);
    expect(await tab.text()).toContain("Spell: ox");
    await tab.page.clock.runFor(200);
    expect(await tab.text()).not.toMatch(/\box\b/);
    expect(await tab.page.evaluate(() => window.said)).toEqual([]);
    const field = tab.page.getByRole("textbox", { name: "Your spelling" });
    for (const name of ["autocomplete", "autocorrect", "autocapitalize"]) {
      expect(await field.getAttribute(name)).toBe("off");
    }
    expect(await field.getAttribute("spellcheck")).toBe("false");
  });
});
