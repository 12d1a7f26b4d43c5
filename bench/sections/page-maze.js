import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumPath, launchChromium } from "../../scripts/chromium.js";
import { remark, report } from "../report.js";

const seconds = 15;
const slowdown = 4;
const windows = {
  phone: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 768 } },
};

/** Runs in the page: the time of each frame, and where the mouse is drawn in it. */
async function watchFrames(milliseconds) {
  const mouse = document.querySelector(".maze-mouse");
  const frames = [];
  while (frames.length < 2 || frames.at(-1).at - frames[0].at < milliseconds) {
    const at = await new Promise(requestAnimationFrame);
    frames.push({ at, place: getComputedStyle(mouse).transform });
  }
  return frames;
}

/** The computer plays at the highest speed, so its search takes its share of each tick too. */
export default async function pageMaze() {
  if (!chromiumPath) return remark("Chromium is not installed: the maze's frames are not counted.");
  const browser = await launchChromium();
  for (const [name, options] of Object.entries(windows)) {
    const page = await browser.newPage(options);
    await page.goto(`${pathToFileURL(resolve("dist/page.html"))}#maze?demo&speed=fast&seed=1`);
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.locator(".maze-mouse.playing").waitFor();
    const frames = await page.evaluate(watchFrames, seconds * 1000);
    const moved = frames.filter(({ place }, index) => place !== frames[index - 1]?.place).length;
    const rate = (1000 * (frames.length - 1)) / (frames.at(-1).at - frames[0].at);
    report(`the maze on a ${name}, slowed ${slowdown} times`, rate, " fps", {
      least: 59,
      note: `the mouse moved in ${Math.round((100 * moved) / frames.length)}% of frames`,
    });
    await page.close();
  }
  await browser.close();
}
