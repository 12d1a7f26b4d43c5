import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumPath, launchChromium } from "../../scripts/chromium.js";
import { remark, report } from "../report.js";
import { median, medians, scratchFile } from "../support.js";

const pageUrl = pathToFileURL(resolve("dist/page.html")).href;
const frameMilliseconds = 1000 / 60;

function emptyXtermUrl() {
  const [css, script] = ["css/xterm.css", "lib/xterm.js"].map((path) =>
    readFileSync(`node_modules/@xterm/xterm/${path}`, "utf8"),
  );
  const start =
    'const terminal = new Terminal(); terminal.open(document.body); terminal.write("help");';
  const html = `<!doctype html><meta charset="utf-8"><style>${css}</style><body><script>${script}\n${start}</script>`;
  return pathToFileURL(scratchFile("empty.html", html)).href;
}

/** Runs in the page: notes when the footer is first drawn, and how long each key takes to show. */
function observe() {
  let pressedAt = 0;
  window.keyTimes = [];
  addEventListener("keydown", ({ timeStamp }) => (pressedAt = timeStamp), true);
  window.firstFrame = new Promise((done) => {
    new MutationObserver(() => {
      if (!document.querySelector(".xterm-rows")?.textContent.includes("help")) return;
      done(performance.now());
      if (pressedAt > 0) window.keyTimes.push(performance.now() - pressedAt);
      pressedAt = 0;
    }).observe(document, { childList: true, subtree: true });
  });
}

async function newProfile(browser) {
  const profile = await browser.newContext({ viewport: { width: 1280, height: 720 } });
  await profile.addInitScript(observe);
  return profile;
}

async function firstFrame(profile, url) {
  const page = await profile.newPage();
  await page.goto(url);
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
  const page = await profile.newPage();
  await page.goto(pageUrl);
  const picker = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open" }).click();
  await (await picker).setFiles(
    scratchFile("results.jsonl", Array.from({ length: count }, line).join("\n")),
  );
  await page.getByText("Added").waitFor({ timeout: 120_000 });
  await page.close();
}

async function keyTimes(profile) {
  const text = "the quick brown fox jumps over the lazy dog ".repeat(3);
  const page = await profile.newPage();
  await page.goto(`${pageUrl}#typing?text=${encodeURIComponent(text)}`);
  await page.evaluate(() => window.firstFrame);
  await page.keyboard.type(text.slice(0, 100), { delay: 100 });
  return (await page.evaluate(() => window.keyTimes)).toSorted((one, other) => one - other);
}

function packageBytes() {
  const listing = execFileSync("npm", ["pack", "--dry-run", "--json", "--ignore-scripts"], {
    stdio: "pipe",
  });
  return JSON.parse(listing)[0].unpackedSize;
}

export default async function page() {
  report("the page's size", statSync("dist/page.html").size / 1e6, " MB", { most: 2.5 });
  report("the installed package", packageBytes() / 1e6, " MB", { most: 6 });
  if (!chromiumPath) return remark("Chromium is not installed: the page is not timed.");
  const browser = await launchChromium();
  const [fresh, used] = [await newProfile(browser), await newProfile(browser)];
  await storeResults(used, 100_000);
  const emptyUrl = emptyXtermUrl();
  const [empty, ours, withResults] = await medians(11, [
    () => firstFrame(fresh, emptyUrl),
    () => firstFrame(fresh, pageUrl),
    () => firstFrame(used, pageUrl),
  ]);
  const note = (milliseconds) => `${milliseconds.toFixed(0)} ms against ${empty.toFixed(0)}`;
  report("first frame against an empty xterm.js", ours / empty, "×", { most: 2, note: note(ours) });
  report("the same with 100,000 results", withResults / empty, "×", {
    most: 2,
    note: note(withResults),
  });
  const times = await keyTimes(fresh);
  const slow = times[Math.floor(times.length * 0.95)];
  report("a key drawn, at the 95th percentile", slow / frameMilliseconds, " frames", {
    most: 2,
    note: `median ${median(times).toFixed(1)} ms`,
  });
  await browser.close();
}
