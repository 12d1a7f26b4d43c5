// The page as a site, which can be installed and opened offline.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { describeInBrowser, newProfile, openTab } from "../support/browser.ts";
import { command, run, scratchFolder } from "../support/run.ts";

function writtenSite() {
  const folder = join(scratchFolder(), "arcade");
  expect(run(["web", "--out", `${folder}/`]).status).toBe(0);
  return folder;
}

test("a site is written again over itself, but never over another site's page", () => {
  const folder = writtenSite();
  expect(run(["web", "--out", folder]).status).toBe(0);

  const other = scratchFolder();
  writeFileSync(join(other, "index.html"), "<h1>Our school</h1>");
  expect(run(["web", "--out", other])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not coinop's page"),
  });
  expect(readdirSync(other)).toEqual(["index.html"]);
});

describeInBrowser("a site", () => {
  test("that coinop web served has a manifest, and opens when the server has stopped", async () => {
    const server = spawn(process.execPath, [command, "web", "--port", "0"]);
    onTestFinished(() => server.kill());
    const url = String(await once(server.stdout, "data")).trim();
    const tab = await openTab("#help", { url });
    await tab.until("This page is kept on your device");
    const devtools = await tab.page.context().newCDPSession(tab.page);
    const { errors, data } = await devtools.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    expect((await fetch(new URL(JSON.parse(data).icons[0].src, url))).ok).toBe(true);

    server.kill();
    await once(server, "exit");
    await tab.page.reload();
    await tab.button("Credits and licences").click();
    await tab.until(/atkinson-hyperlegible.*lucide/s);
  });

  test("in a folder of a static site shows a newer page as soon as there is one", async () => {
    const folder = writtenSite();
    const server = createServer(({ url }, response) => {
      const name = url.slice("/arcade/".length) || "index.html";
      const type = name.endsWith(".js") ? "text/javascript" : "text/html";
      response.writeHead(200, { "content-type": type }).end(readFileSync(join(folder, name)));
    });
    onTestFinished(() => server.close().closeAllConnections());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const tab = await openTab("#help", {
      url: `http://127.0.0.1:${server.address().port}/arcade/`,
    });
    await tab.until("This page is kept on your device");
    writeFileSync(join(folder, "index.html"), '<link rel="icon" href="data:,"><p>Newer</p>');
    await expect
      .poll(async () => (await tab.page.reload()) && tab.text(), { timeout: 60_000 })
      .toBe("Newer");
  });

  test("shows home before the games have arrived, and opens the chosen one once they have", async () => {
    const html = readFileSync("dist/page.html", "utf8");
    const games = html.indexOf('<script type="text/plain" id="data-');
    let finish = () => {};
    const server = createServer((_, response) => {
      response.writeHead(200, { "content-type": "text/html" }).write(html.slice(0, games));
      finish = () => response.end(html.slice(games));
    });
    onTestFinished(() => server.close().closeAllConnections());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await (await newProfile()).newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: "commit" });
    await page.getByRole("link", { name: /^Turnstile/ }).click({ noWaitAfter: true });
    finish();
    await page.getByRole("button", { name: "Push" }).click();
    expect(await page.title()).toBe("Turnstile · coinop");
  });

  test("makes no request when it is opened from the disk", async () => {
    const url = pathToFileURL(join(writtenSite(), "index.html")).href;
    const tab = await openTab("", { url });
    await tab.until("Finish one to start a streak");
    expect(tab.requests.filter((each) => !each.startsWith("data:"))).toEqual([url]);
  });
});
