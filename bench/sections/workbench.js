import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumPath, launchChromium } from "../../scripts/chromium.js";
import { remark, report } from "../report.js";
import { median } from "../support.js";

const pageUrl = pathToFileURL(resolve("dist/page.html")).href;
const frames = 600;
const slowdown = 4;

/** Binary numbers by their remainder: two arrows from each state, most of them long. */
function remainders(states) {
  const row = (_, n) =>
    `${n === 0 ? "->*" : ""}r${n},r${(2 * n) % states},r${(2 * n + 1) % states}`;
  return ["State,0,1", ...Array.from({ length: states }, row)].join("\n");
}

/** Runs in the page: moves the pressed pointer once in each frame, and gives the frames' lengths. */
async function dragFor({ x, y, count }) {
  const canvas = document.querySelector(".canvas > svg");
  const times = [];
  for (let frame = 0; frame <= count; frame++) {
    times.push(await new Promise(requestAnimationFrame));
    const [clientX, clientY] = [x + 90 * Math.sin(frame / 15), y + 60 * Math.cos(frame / 15)];
    const move = { clientX, clientY, pointerId: 1, pointerType: "mouse", bubbles: true };
    canvas.dispatchEvent(new PointerEvent("pointermove", move));
  }
  if (!document.querySelector(".canvas.dragging")) throw new Error("nothing was dragged");
  return times.slice(1).map((time, at) => time - times[at]);
}

async function dragging(page) {
  await page.goto(`${pageUrl}#machine?file.csv.text=${encodeURIComponent(remainders(50))}`);
  const box = await page.getByRole("button", { name: "State r20" }).boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await devtools.send("Performance.enable");
  const lengths = await page.evaluate(dragFor, { x, y, count: frames });
  const { metrics } = await devtools.send("Performance.getMetrics");
  const perFrame = (metric) => (1000 * metrics.find(({ name }) => name === metric).value) / frames;
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await page.mouse.up();
  const rate = (1000 * lengths.length) / lengths.reduce((sum, length) => sum + length);
  const note = `median frame ${median(lengths).toFixed(1)} ms`;
  report(`dragging among 50 states, slowed ${slowdown} times`, rate, " fps", { least: 58, note });
  report("  the main thread's work in each frame", perFrame("TaskDuration"), " ms", {
    most: 16,
    note: `${perFrame("ScriptDuration").toFixed(1)} ms of script`,
  });
}

async function exploding(page) {
  await page.goto(`${pageUrl}#machine/regex:(a+b)*a${"(a+b)".repeat(24)}`);
  await page.getByText("27 states", { exact: true }).waitFor();
  await page.getByRole("radio", { name: "Convert" }).check();
  await page.evaluate(() => {
    window.longestPause = 0;
    let last = performance.now();
    setInterval(() => {
      window.longestPause = Math.max(window.longestPause, performance.now() - last);
      last = performance.now();
    });
  });
  await page.getByRole("button", { name: /^Subset/ }).click();
  await page.getByText("only up to the limit").waitFor();
  const pause = await page.evaluate(() => window.longestPause);
  report("the longest pause while a conversion explodes", pause, " ms", { most: 100 });
}

export default async function workbench() {
  if (!chromiumPath) return remark("Chromium is not installed: the workbench is not timed.");
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    await dragging(page);
    await exploding(page);
  } finally {
    await browser.close();
  }
}
