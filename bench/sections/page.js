import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleForBrowser } from "../../scripts/build/page.js";
import { pageStyles } from "../../scripts/build/styles.js";
import { chromiumPath, launchChromium } from "../../scripts/chromium.js";
import { remark, report } from "../report.js";
import { medians, scratchFile } from "../support.js";

export const pageUrl = pathToFileURL(resolve("dist/page.html")).href;
const slowdown = 4;

/** A page that draws one line with Preact, and has our fonts. */
async function emptyPreactUrl() {
  const { code } = await bundleForBrowser("node_modules/preact/dist/preact.mjs", "preact");
  const style = `${pageStyles().fontFaces}body{font-family:"Atkinson Hyperlegible Next"}`;
  const start = 'preact.render(preact.h("main", null, preact.h("a", null, "Play")), document.body)';
  const html = `<!doctype html><meta charset="utf-8"><style>${style}</style><body><script>${code};${start}</script>`;
  return pathToFileURL(scratchFile("empty.html", html)).href;
}

/** Runs in the page: notes when its first link has been painted, which is when the link works. */
function observe() {
  window.firstFrame = new Promise((done) => {
    const changes = new MutationObserver(() => {
      if (!document.querySelector("main a")) return;
      changes.disconnect();
      // A message that is sent as a frame begins arrives once that frame has been drawn.
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage("");
      });
    });
    changes.observe(document, { childList: true, subtree: true });
  });
}

export async function newProfile(browser) {
  const profile = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    hasTouch: true,
  });
  await profile.addInitScript(observe);
  return profile;
}

async function slowPage(profile, url) {
  const page = await profile.newPage();
  const devtools = await profile.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(url);
  return page;
}

export async function firstFrame(profile, url) {
  const page = await slowPage(profile, url);
  const milliseconds = await page.evaluate(() => window.firstFrame);
  await page.waitForTimeout(400);
  await page.close();
  return milliseconds;
}

async function storeResults(profile, count) {
  const figures = { wpm: 61.2, raw: 64.8, accuracy: 96.5, consistency: 71.3, seconds: 30 };
  const line = (_, index) =>
    JSON.stringify({
      format: 1,
      id: `r${index}`,
      game: "typing",
      at: 1.7e12 + index * 60_000,
      mode: "time 30",
      figures,
    });
  await restore(
    profile,
    scratchFile("results.jsonl", Array.from({ length: count }, line).join("\n")),
  );
}

export async function restore(profile, file) {
  const page = await profile.newPage();
  await page.goto(`${pageUrl}#files`);
  const picker = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Restore" }).click();
  await (await picker).setFiles(file);
  await page.getByText("Added").first().waitFor({ timeout: 120_000 });
  await page.waitForTimeout(1000);
  await page.close();
}

function packageBytes() {
  const listing = execFileSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], {
    stdio: "pipe",
  });
  return JSON.parse(listing)[0].unpackedSize;
}

export default async function page() {
  report("the page's size", statSync("dist/page.html").size / 1e6, " MB", { most: 1.5 });
  report("the installed package", packageBytes() / 1e6, " MB", { most: 6 });
  if (!chromiumPath) return remark("Chromium is not installed: the page is not timed.");
  remark(`Chromium's processor is slowed ${slowdown} times.`);
  const browser = await launchChromium();
  const [fresh, used] = [await newProfile(browser), await newProfile(browser)];
  await storeResults(used, 100_000);
  const emptyUrl = await emptyPreactUrl();
  const [empty, ours, withResults] = await medians(11, [
    () => firstFrame(fresh, emptyUrl),
    () => firstFrame(fresh, pageUrl),
    () => firstFrame(used, pageUrl),
  ]);
  const note = (milliseconds) => `${milliseconds.toFixed(0)} ms against ${empty.toFixed(0)}`;
  report("home against an empty Preact page", ours / empty, "×", { most: 2, note: note(ours) });
  report("the same with 100,000 results", withResults / empty, "×", {
    most: 2,
    note: note(withResults),
  });
  await browser.close();
}
