// Debian's Chromium, for the tests and the benchmark.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Undefined on a machine that has none. */
export const chromiumPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

export async function launchChromium(args = []) {
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath: chromiumPath,
    args: ["--disable-gpu", "--disable-quic", ...args],
  });
}
