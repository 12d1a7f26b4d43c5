// Taps on a tablet, with Chromium's processor slowed four times.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumPath, launchChromium } from "../../scripts/chromium.js";
import { observeInputs } from "../input-work.js";
import { remark, report } from "../report.js";
import { median } from "../support.js";

const pageUrl = pathToFileURL(resolve("dist/page.html")).href;
const frameMilliseconds = 1000 / 60;
const tapCount = 20;

/** Each game's address, and the button for each tap. No tap ends its game. */
const games = {
  turnstile: ["", (page, tap) => page.getByRole("button", { name: tap % 2 ? "push" : "coin" })],
  memory: [
    "?size=6x6&players=Ann&seed=1",
    (page, tap) =>
      page.getByRole("group", { name: "Cards", exact: true }).getByRole("button").nth(tap),
  ],
  hangman: [
    "?word=abcdefghijklmnopqrstuvwxyz",
    (page, tap) =>
      page.getByRole("button", { name: new RegExp(`^${(tap + 10).toString(36)}$`, "i") }),
  ],
};

async function measure(browser, game, [flags, buttonFor]) {
  const page = await browser.newPage({ viewport: { width: 1024, height: 768 }, hasTouch: true });
  await page.addInitScript(observeInputs, { type: "click", selector: ".board" });
  await page.goto(`${pageUrl}#${game}${flags}`);
  await buttonFor(page, 0).waitFor();
  const device = await page.context().newCDPSession(page);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let tap = 0; tap < tapCount; tap++) {
    await buttonFor(page, tap).tap();
    await page.waitForTimeout(400);
  }
  const taps = await page.evaluate(() => window.inputs);
  await page.close();

  const work = taps.map((tap) => tap.work);
  const missed = tapCount - taps.filter(({ shown }) => shown).length;
  report(`${game}: taps not in the next frame`, missed, "", { most: 0, note: `of ${tapCount}` });
  report("  a tap's work", median(work) / frameMilliseconds, " frames", {
    most: 1,
    note: `${median(work).toFixed(1)} ms, slowest ${Math.max(...work).toFixed(0)}`,
  });
}

export default async function pageTaps() {
  if (!chromiumPath) return remark("Chromium is not installed: the page is not timed.");
  const browser = await launchChromium();
  try {
    for (const [game, playing] of Object.entries(games)) await measure(browser, game, playing);
  } finally {
    await browser.close();
  }
}
