import { expect, test } from "vitest";
import { describeInBrowser, openTab, sizes } from "../support/browser.ts";

const withText = (text, more = "") => `#typing?text=${encodeURIComponent(text)}${more}`;

/** A tab whose keys come 200 ms apart by their own timestamps, however long the test takes. */
async function openTyping(hash, options = sizes.desktop) {
  const tab = await openTab(hash, options);
  const { page } = tab;
  const device = await page.context().newCDPSession(page);
  const field = page.getByRole("textbox", { name: "Type the text" });
  let timestamp = 0;

  async function type(text, milliseconds = 200) {
    await field.focus();
    timestamp ||= Date.now() / 1000;
    for (const key of text) {
      timestamp += milliseconds / 1000;
      const erases = { type: "rawKeyDown", key: "Backspace", windowsVirtualKeyCode: 8 };
      const press = key === "\b" ? erases : { type: "keyDown", key, text: key };
      await device.send("Input.dispatchKeyEvent", { ...press, timestamp });
    }
  }

  async function compose(...steps) {
    await field.focus();
    for (const text of steps) {
      const end = text.length;
      await device.send("Input.imeSetComposition", {
        text,
        selectionStart: end,
        selectionEnd: end,
      });
    }
  }

  async function faultsAtEachSize() {
    const faults = [];
    for (const { viewport } of [sizes.small, sizes.sideways, sizes.desktop]) {
      await page.setViewportSize(viewport);
      faults.push(...(await tab.faults()));
    }
    return faults;
  }

  async function inSight() {
    await page.locator(".line").first().waitFor();
    return page.locator(`[id="${await field.getAttribute("aria-describedby")}"]`).textContent();
  }

  const commit = (text) => device.send("Input.insertText", { text });
  const copy = async (look = "span") =>
    (await page.locator(`.copy ${look}`).allTextContents()).join("");
  const figure = (label) =>
    page.locator(".figures > div", { has: page.getByText(label, { exact: true }) }).innerText();
  return { ...tab, field, type, compose, commit, copy, figure, inSight, faultsAtEachSize };
}

describeInBrowser("typing", () => {
  test("a round scores its keys by their own times, and leads to a practice and a replay", async () => {
    const tab = await openTyping(withText("the quick fox"));
    await tab.type("the qx");
    expect([await tab.copy(".right"), await tab.copy(".wrong")]).toEqual(["the q", "x"]);
    await tab.type("\buick fox");
    await tab.until(/92% right/);
    await tab.page.getByRole("slider", { name: /Speed and slips/ }).waitFor();
    expect(await tab.faultsAtEachSize()).toEqual([]);
    // 13 right characters in 2.8 seconds are 55.71, and a browser blurs each time a little.
    expect(await tab.figure("Speed")).toMatch(/55\.[67]/);
    await tab.button("Watch the replay").click();
    await tab.page
      .getByRole("region", { name: "The game" })
      .getByText("55 words a minute")
      .waitFor();
    await tab.page.goBack();
    await tab.button("Practise missed and slow").click();
    expect((await tab.inSight()).match(/quick/g)).toHaveLength(3);
  });

  test("modes and options are a click away, and Tab and Enter give a new text", async () => {
    const tab = await openTyping("#typing");
    const { page } = tab;
    await tab.button("Time").click();
    await tab.button("60").click();
    await tab.until(/1:00/);
    await page.getByLabel("Language").selectOption({ label: "Deutsch" });
    await tab.until(/German words/);
    expect(await tab.faultsAtEachSize()).toEqual([]);
    await tab.button("Options").click();
    await page.getByRole("radio", { name: "Over the text" }).check();
    await page.getByLabel("Pace").selectOption({ label: "60 wpm" });
    expect(await tab.faults()).toEqual([]);
    await tab.button("Done").click();
    await page.locator(".over .ghost").waitFor();
    const before = await tab.inSight();
    await page.keyboard.type("x");
    await tab.press(["Tab", "Enter"]);
    await expect.poll(tab.inSight).not.toBe(before);
    await tab.until(/The clock starts when you type/);
  });

  test("it warns of Caps Lock, ignores a paste, deletes a word, and pauses when the focus leaves", async () => {
    const tab = await openTyping(withText("one two three"));
    await tab.type("one twx");
    await tab.press(["Control+Backspace"]);
    expect(await tab.copy()).toBe("one ");
    await tab.field.dispatchEvent("keydown", { key: "CapsLock", modifierCapsLock: true });
    await tab.until(/Caps Lock is on/);
    await tab.field.dispatchEvent("keyup", { key: "CapsLock" });
    await tab.field.evaluate((field) =>
      field.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertFromPaste" })),
    );
    await tab.until(/Paste ignored/);
    await tab.field.blur();
    await tab.button("Continue").click();
    await tab.until(/% right/);
    await tab.page.keyboard.type("two three");
    await tab.until(/No record: text was pasted/);
  });

  test("a keyboard that composes whole words counts each letter as it is typed", async () => {
    const tab = await openTyping(withText("hello you"), sizes.small);
    await tab.field.tap();
    await tab.compose("h", "he", "hex");
    expect([await tab.copy(".right"), await tab.copy(".wrong")]).toEqual(["he", "x"]);
    expect(await tab.faults()).toEqual([]);
    await tab.compose("he", "hel", "hell", "hello");
    await tab.commit("hello ");
    await tab.compose("y", "yo", "you");
    await tab.until(/words a minute, 90% right/);
  });

  test("dead keys, Korean and Chinese input methods make no slips", async () => {
    const tab = await openTyping(withText("é 한글 你好", "&sudden-death"));
    await tab.compose("´");
    await tab.commit("é");
    await tab.commit(" ");
    await tab.compose("ㅎ", "하", "한");
    await tab.commit("한");
    await tab.compose("ㄱ", "그", "글");
    await tab.commit("글 ");
    await tab.compose("n", "ni", "ni h", "ni hao");
    expect(await tab.copy()).toBe("é 한글 ");
    await tab.commit("你好");
    await tab.until(/words a minute, 100% right/);
  });

  test("an emulated layout goes by the places of the keys, and the hands follow it", async () => {
    const tab = await openTyping(withText("Ten", "&keyboard=colemak&emulate"));
    const marked = (name) =>
      tab.page
        .locator(`[${name}]`)
        .evaluateAll((all, key) => all.map((each) => each.getAttribute(key)), name);
    await tab.until(/left index finger with the right Shift/);
    expect(await marked("data-lit")).toEqual(["T", "right Shift"]);
    expect(await marked("data-pressing")).toEqual(["index", "little"]);
    await tab.field.dispatchEvent("keydown", { key: "А", code: "KeyF", shiftKey: true });
    await tab.press(["KeyK", "KeyJ"]);
    await tab.until(/100% right/);
  });

  test("the caret moves left in Arabic, and a long text has only three lines in the page", async () => {
    const tab = await openTyping(withText("مرحبا بالعالم ".repeat(300)));
    const caret = () =>
      tab.page.locator(".caret").evaluate(({ style }) => Number.parseFloat(style.translate));
    await tab.inSight();
    const start = await caret();
    await tab.type("مرحبا با");
    expect(start).toBeGreaterThan(900);
    expect(await caret()).toBeLessThan(start - 50);
    expect(await tab.page.locator(".line").count()).toBe(3);
  });

  test("the first lesson shows how to sit, a failed try is no record, and a reload keeps the next lesson", async () => {
    const tab = await openTyping("#typing?lesson=1");
    await tab.until(/Sit up straight/);
    expect(await tab.faultsAtEachSize()).toEqual([]);
    await tab.button("I’m ready").click();
    await tab.type(await tab.inSight(), 1500);
    await tab.until(/Not yet: \d wpm to go[\s\S]*You found the right keys/);
    expect(await tab.page.locator(".standing.best").count()).toBe(0);
    await tab.button("Try again").click();
    await tab.until(/last try \d wpm to go/);
    expect(await tab.faultsAtEachSize()).toEqual([]);
    await tab.type(await tab.inSight(), 800);
    await tab.until(/Lesson 1 of 31 passed/);
    expect(await tab.page.locator(".standing").textContent()).toContain("Your first record");
    expect(await tab.faults()).toEqual([]);
    await tab.button("Next lesson").click();
    await expect.poll(() => tab.page.url()).toContain("lesson=2");
    await tab.page.reload();
    await tab.until(/Lesson 2 of 31/);
    await tab.button("All lessons").click();
    await tab.button(/Lesson 1 f j 2 of 3 stars/).waitFor();
    expect(await tab.faultsAtEachSize()).toEqual([]);
  });

  test("a shared lesson opens with its layout and target, whatever the reader has chosen", async () => {
    const teacher = await openTyping("#typing?map");
    await teacher.button(/Lesson 7 /).click();
    await teacher.until(/Lesson 7 of 31/);
    await teacher.button("Share").click();
    await teacher.page.getByRole("radio", { name: "These options" }).check();
    const link = teacher.page.getByRole("textbox", { name: "The link" });
    await expect.poll(() => link.inputValue()).not.toContain("deal");

    const pupil = await openTyping("#typing?lesson=3");
    await pupil.button("Options").click();
    const options = pupil.page.getByRole("dialog");
    await options.getByLabel("Keyboard", { exact: true }).selectOption({ label: "Dvorak" });
    await options.getByLabel("Target speed").selectOption({ label: "40 wpm" });
    await pupil.button("Done").click();
    await pupil.until(/bumps on u and h/);
    await pupil.page.getByLabel("Keyboard", { exact: true }).selectOption({ label: "Colemak" });
    await pupil.until(/bumps on t and n/);
    await pupil.button("I’m ready").click();
    await pupil.until(/Goal: 40 wpm/);
    await pupil.page.goto(await link.inputValue());
    await pupil.until(/Lesson 7 of 31 Top row: e i\s+Goal: 14 wpm/);
  });
});
