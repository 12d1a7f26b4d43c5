// Plays the built page in Chromium, and takes its pictures for the docs.
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";

const pageUrl = pathToFileURL(resolve("dist/page.html")).href;

async function turn(page, places) {
  for (const place of places) await page.getByRole("button", { name: place }).click();
}

/** Each picture's link, and what is played before it is taken. */
const scenes = {
  home: { link: "" },
  course: {
    link: "#typing?lesson=4&seed=otter",
    colorScheme: "dark",
    play: (page) => page.getByRole("textbox").waitFor(),
  },
  memory: {
    link: "#memory?players=Ann,Ben&size=4x4&seed=otter",
    play: (page) => turn(page, ["b2", "c3"]),
  },
  workbench: {
    link: "#machine/regex:(a+b)*abb?minimal&input=aabb",
  },
};

const browser = await launchChromium();
for (const [name, { link, colorScheme, play }] of Object.entries(scenes)) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme });
  await page.goto(pageUrl + link);
  await page.getByRole("main").waitFor();
  await play?.(page);
  await page.waitForTimeout(600);
  // The pictures are in the package, and WebP is half the size of PNG.
  const devTools = await page.context().newCDPSession(page);
  const { data } = await devTools.send("Page.captureScreenshot", { format: "webp", quality: 90 });
  writeFileSync(`docs/pictures/page-${name}.webp`, data, "base64");
  await page.close();
}
await browser.close();
