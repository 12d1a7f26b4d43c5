// Debian's Firefox and WebKit, each behind the same few calls.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";

const pathOf = (program) => execFileSync("which", [program], { encoding: "utf8" }).trim();

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: pathOf("firefox-esr"),
    headless: false,
    defaultViewport: null,
    // As users have it.
    extraPrefsFirefox: {
      "security.fileuri.strict_origin_policy": true,
      "focusmanager.testmode": false,
    },
  });
  const [page] = await browser.pages();
  page.on("dialog", (leaving) => leaving.accept());
  return {
    goTo: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (script, ...args) => page.evaluate(script, ...args),
    clickAt: (x, y) => page.mouse.click(x, y),
    async type(text) {
      for (const key of text) await page.keyboard.press(key === "\n" ? "Enter" : key);
    },
    picture: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function webKit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    stdio: "ignore",
  });

  async function call(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  await vi.waitFor(() => call("/status"), { timeout: 60_000 });
  const { sessionId } = await call("/session", { capabilities: {} });
  const session = `/session/${sessionId}`;
  const act = (type, actions) =>
    call(`${session}/actions`, { actions: [{ type, id: type, actions }] });
  return {
    goTo: (url) => call(`${session}/url`, { url }),
    reload: () => call(`${session}/refresh`, {}),
    run: (script, ...args) =>
      call(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    clickAt: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type(text) {
      const keys = [...text.replaceAll("\n", "\uE007")];
      return act(
        "key",
        keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      );
    },
    picture: async () => Buffer.from(await call(`${session}/screenshot`), "base64"),
    close: () => call(session, undefined, "DELETE").finally(() => driver.kill()),
  };
}

export const drivers = { Firefox: firefox, WebKit: webKit };
