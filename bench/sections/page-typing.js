// Typing in the page at 200 words a minute, and opening a long book, with Chromium's processor slowed four times.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumPath, launchChromium } from "../../scripts/chromium.js";
import { observeInputs } from "../input-work.js";
import { remark, report } from "../report.js";
import { epubOf, plainBookOf, webPageOf } from "../sample-books.js";
import { median } from "../support.js";

const pageUrl = pathToFileURL(resolve("dist/page.html")).href;
const text = "the quick brown fox jumps over the lazy dog ".repeat(250).trim();
const millisecondsPerKey = 60;
const frameMilliseconds = 1000 / 60;
const timedKeys = 200;
const farOn = 10_000;

async function timeKeys(page, device, from) {
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const start = performance.now();
  for (const [index, key] of [...text.slice(from, from + timedKeys)].entries()) {
    const wait = start + index * millisecondsPerKey - performance.now();
    await new Promise((done) => setTimeout(done, Math.max(0, wait)));
    await page.keyboard.type(key);
  }
  await page.waitForFunction((count) => window.inputs.length === count, timedKeys);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return page.evaluate(() => window.inputs.splice(0));
}

async function measure(browser, name, flags) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const device = await page.context().newCDPSession(page);
  await page.addInitScript(observeInputs, { type: "keydown", selector: ".sheet" });
  await page.goto(`${pageUrl}#typing?text=${encodeURIComponent(text)}${flags}`);
  await page.locator(".line").first().waitFor();
  const first = await timeKeys(page, device, 0);
  await page.keyboard.insertText(text.slice(timedKeys, farOn));
  const later = await timeKeys(page, device, farOn);
  await page.close();

  const all = [...first, ...later];
  const workOf = (keys) => keys.map(({ work }) => work).sort((one, other) => one - other);
  const [early, late] = [first, later].map((keys) => median(workOf(keys)));
  const missed = all.filter(({ shown }) => !shown).length;
  const slow = workOf(all)[Math.floor(all.length * 0.95)];
  report(`${name}: keys not in the next frame`, missed, "", { most: 0, note: `of ${all.length}` });
  report("  a key's work, at the 95th percentile", slow / frameMilliseconds, " frames", {
    most: 1,
    note: `${slow.toFixed(1)} ms`,
  });
  report("  the 10,000th character against the first", late / early, "×", {
    most: 1.25,
    note: `${late.toFixed(1)} ms against ${early.toFixed(1)}`,
  });
}

/** Runs in the page: from the choice of a file until its first line is painted. */
function observeOpening() {
  window.opening = new Promise((done) => {
    const [times, tasks] = [{}, [0]];
    new PerformanceObserver((list) => {
      const own = list
        .getEntries()
        .filter(({ startTime, duration }) => startTime + duration > times.chosen);
      tasks.push(...own.map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    addEventListener(
      "change",
      () => {
        times.chosen = performance.now();
        requestAnimationFrame(look);
      },
      true,
    );
    function look() {
      if (!document.querySelector(".book-heading ~ * .line")) return requestAnimationFrame(look);
      setTimeout(() => {
        const ready = performance.now() - times.chosen;
        setTimeout(() => done({ ready, longest: Math.max(...tasks) }), 200);
      });
    }
  });
}

async function openBook(browser, path) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const device = await page.context().newCDPSession(page);
  await page.goto(`${pageUrl}#typing?count=10`);
  await page.getByRole("button", { name: "Books" }).click();
  await page.evaluate(observeOpening);
  const [picker] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("dialog").getByRole("button", { name: "Open a file" }).click(),
  ]);
  await device.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await picker.setFiles(path);
  const times = await page.evaluate(() => window.opening);
  await page.close();
  return times;
}

async function measureBook(browser, name, path) {
  const runs = [];
  for (let run = 0; run < 3; run++) runs.push(await openBook(browser, path));
  const [ready, longest] = ["ready", "longest"].map((key) => median(runs.map((run) => run[key])));
  report(`a 5 MB book ${name}, until it can be typed`, ready, " ms", { most: 1000 });
  report("  the longest that the page stands still", longest, " ms", { most: 250 });
}

export default async function pageTyping() {
  if (!chromiumPath) return remark("Chromium is not installed: the page is not timed.");
  const browser = await launchChromium();
  await measure(browser, "a text", "");
  await measure(browser, "with the hands", "&show-keyboard");
  await measureBook(browser, "in plain text", plainBookOf(5));
  await measureBook(browser, "as an EPUB", epubOf(5));
  await measureBook(browser, "as a web page", webPageOf(5));
  await browser.close();
}
