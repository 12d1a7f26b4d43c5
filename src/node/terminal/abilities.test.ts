import { afterEach, expect, test, vi } from "vitest";
import { colours, needsAscii, swapsBackspaces } from "./abilities.ts";

afterEach(() => vi.unstubAllGlobals());

function pretend(changes) {
  const pretended = Object.create(process);
  for (const [name, value] of Object.entries(changes)) {
    Object.defineProperty(pretended, name, { value });
  }
  vi.stubGlobal("process", pretended);
}

test.each([
  ["en_IN", false],
  ["sr_RS@latin", false],
  ["en_GB.utf8", false],
  ["UTF-8", false],
  ["", false],
  ["C", true],
  ["POSIX", true],
  ["de_DE@euro", true],
  ["ja_JP.eucJP", true],
])("LANG=%s needs ASCII: %s", (LANG, expected) => {
  pretend({ env: { LANG, TERM: "xterm" } });
  expect(needsAscii()).toBe(expected);
});

test.each([
  ["tmux-256color", "extended"],
  ["screen-256color", "extended"],
  ["xterm-kitty", "extended"],
  ["alacritty", "extended"],
  ["foot", "extended"],
  ["xterm", "basic"],
  ["screen", "basic"],
  ["vt100", "none"],
])("TERM=%s alone has %s colours", (TERM, expected) => {
  pretend({ env: { TERM } });
  expect(colours("dark")).toBe(expected);
});

test("a chosen theme wins over NO_COLOR", () => {
  pretend({ env: { TERM: "xterm-256color", NO_COLOR: "1" } });
  expect([colours("default"), colours("dark")]).toEqual(["none", "extended"]);
});

test.each([
  ["win32", "20.19.0", true],
  ["win32", "22.16.0", true],
  ["win32", "22.17.0", false],
  ["win32", "23.11.0", true],
  ["win32", "24.1.0", true],
  ["win32", "24.2.0", false],
  ["win32", "26.0.0", false],
  ["linux", "20.19.0", false],
])("on %s, Node %s swaps the backspaces: %s", (platform, version, expected) => {
  expect(swapsBackspaces(platform, version)).toBe(expected);
});

test("Windows is offered no Suspend", async () => {
  pretend({ platform: "win32" });
  const { terminalShortcuts } = await import("./shortcuts.ts");
  expect(Object.keys(terminalShortcuts)).toEqual(["help", "inspect", "new", "quit"]);
});
