import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, describe, expect, onTestFinished } from "vitest";
import { chromiumPath, launchChromium } from "../../scripts/chromium.js";

export const pageUrl = pathToFileURL(resolve("dist/page.html")).href;

/** The sizes at which every screen must work. */
export const sizes = {
  small: { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
  sideways: { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1366, height: 768 } },
};

const axeSource = readFileSync("node_modules/axe-core/axe.min.js", "utf8");
const keyNames = /\b(?:Ctrl\+|Esc\b|F[12]\b|[Pp]ress (?:Enter|Tab|Space|any key)|arrow keys)/;

/** What is wrong with the screen on show: by axe, by scrolling sideways, or by naming a key to a finger. */
export async function faultsOnScreen(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  const { faults, touch, text } = await page.evaluate(async () => {
    const finite = (each) => each.effect.getComputedTiming().endTime !== Infinity;
    for (const animation of document.getAnimations().filter(finite)) animation.finish();
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    const { scrollWidth, clientWidth } = document.documentElement;
    const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`);
    if (scrollWidth > clientWidth) faults.push(`it scrolls sideways, to ${scrollWidth}`);
    return {
      faults,
      touch: matchMedia("(pointer: coarse)").matches,
      // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
      text: document.body.innerText,
    };
  });
  const [named] = (touch && keyNames.exec(text)) || [];
  return named ? [...faults, `a touch screen is told of ${named}`] : faults;
}

const launched = [];

/** Tests that need Chromium. Without it they are left out, and the run says so. */
export function describeInBrowser(name, tests) {
  if (!chromiumPath)
    console.warn(`Chromium is not on the PATH, so the browser tests are left out: ${name}.`);
  describe.runIf(chromiumPath)(name, () => {
    afterAll(async () => (await launched.pop())?.close());
    tests();
  });
}

/** A browser profile of its own. */
export async function newProfile(options = {}) {
  launched[0] ??= launchChromium();
  const profile = await (await launched[0]).newContext({
    viewport: { width: 1100, height: 700 },
    ...options,
  });
  profile.setDefaultTimeout(60_000);
  onTestFinished(() => profile.close());
  return profile;
}

/** A tab, with ways to read and touch its screen. An error in the page fails the test. */
export async function openTab(hash = "", { profile, url = pageUrl, ...options } = {}) {
  const page = await (profile ?? (await newProfile(options))).newPage();
  const errors = [];
  const requests = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on(
    "console",
    (message) =>
      message.type() === "error" &&
      !/WebSocket/.test(message.text()) &&
      errors.push(message.text()),
  );
  page.on("request", (request) => requests.push(request.url()));
  onTestFinished(() => expect(errors).toEqual([]));
  await page.goto(url + hash);

  const text = () => page.locator("body").innerText();
  const until = (wanted) => expect.poll(text, { timeout: 60_000 }).toMatch(wanted);

  async function press(names) {
    for (const name of names) await page.keyboard.press(name);
  }

  async function drop(name, bytes) {
    const dataTransfer = await page.evaluateHandle(
      ([fileName, numbers]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(numbers)], fileName));
        return transfer;
      },
      [name, [...Buffer.from(bytes)]],
    );
    await page.dispatchEvent("body", "drop", { dataTransfer });
  }

  /** What a button of the files screen downloads, in a second tab: `backup`, `CSV` or `JSON lines`. */
  async function exported(name) {
    const other = await page.context().newPage();
    await other.goto(`${url}#files`);
    const [download] = await Promise.all([
      other.waitForEvent("download"),
      other.getByRole("button", { name }).click(),
    ]);
    const chunks = await (await download.createReadStream()).toArray();
    await other.close();
    return Buffer.concat(chunks).toString();
  }

  const button = (name, options) => page.getByRole("button", { name, ...options });
  const faults = () => faultsOnScreen(page);

  /** A stored file's text. Reading it also waits for the writes that are under way. */
  function stored(name) {
    return page.evaluate(async (wanted) => {
      const answer = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      const database = await answer(indexedDB.open("coinop"));
      const pieces = await answer(database.transaction("pieces").objectStore("pieces").getAll());
      database.close();
      return pieces.flatMap(({ name, text }) => (name === wanted ? text : [])).join("");
    }, name);
  }

  return { page, button, faults, stored, requests, text, until, press, drop, exported };
}
