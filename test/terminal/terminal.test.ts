// The terminal layer through a real pty, with the simplest games on the screen.
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { command, runJson, scratchFile } from "../support/run.ts";
import { keys, open, openShell, sleep } from "../support/terminal.ts";

const locked = "current state: locked";
const unlocked = "current state: unlocked";

/** Runs a command between two readings of the terminal's settings, and then prints `verdict`. */
function openWatched(line, options) {
  const check =
    '[ "$before" = "$(stty -g)" ] && echo "verdict: same $status" || echo "verdict: no"';
  return openShell(`echo mark; before=$(stty -g); ${line}; status=$?; ${check}`, options);
}

async function expectRestored(session, status) {
  await session.until("verdict:");
  expect(session.text).toContain(`verdict: same ${status}`);
  expect(session.rows[0]).toBe("mark");
  expect(session.emulator.buffer.active.type).toBe("normal");
  expect(session.cursor.visible).toBe(true);
  expect(session.emulator.modes).toMatchObject({
    bracketedPasteMode: false,
    mouseTrackingMode: "none",
    sendFocusMode: false,
    wraparoundMode: true,
  });
}

/** Starts memory, which also takes the mouse, with a script loaded first that obeys SIGUSR2. */
async function openMemory(onSignal = "") {
  const script = `process.on("SIGUSR2", () => { ${onSignal} }); process.stdout.write("pid " + process.pid + ".");`;
  const preload = scratchFile("preload.cjs", script);
  const session = openWatched(
    `"${process.execPath}" -r "${preload}" "${command}" memory --players Ann,Bob`,
  );
  await session.until(() => session.emulator.modes.mouseTrackingMode !== "none");
  return { session, pid: Number(/pid (\d+)\./.exec(session.output)[1]) };
}

describe("the terminal is as it was before", () => {
  test.each(["q", "c"])("after Ctrl+%s", async (letter) => {
    const { session } = await openMemory();
    session.send(keys.ctrl(letter));
    await expectRestored(session, 0);
  });

  test.each([
    ["SIGTERM", 143],
    ["SIGHUP", 129],
    ["SIGINT", 130],
  ])("after %s", async (signal, status) => {
    const { session, pid } = await openMemory();
    process.kill(pid, signal);
    await expectRestored(session, status);
  });

  test("after an exception, whose message stays on the screen without a stack", async () => {
    const { session, pid } = await openMemory('throw new Error("planted");');
    process.kill(pid, "SIGUSR2");
    await expectRestored(session, 1);
    expect(session.text).toContain("coinop: Something went wrong: planted");
    expect(session.text).toContain("COINOP_DEBUG=1");
    expect(session.text).not.toContain(" at ");
  });
});

test("Ctrl+Z gives the shell its terminal, and fg repaints at the size it has by then", async () => {
  const session = openShell("PS1='ready> ' exec bash --norc -i");
  await session.until("ready>");
  await session.press(`"${process.execPath}" "${command}" turnstile\r`, locked);
  await session.press("c", unlocked);
  const before = session.find(unlocked);
  await session.press(keys.ctrl("z"), "Stopped");
  expect(session.emulator.buffer.active.type).toBe("normal");
  session.resize(100, 24);
  session.send("fg\r");
  await session.until(() => session.text.includes(unlocked) && session.find(unlocked).x > before.x);
  await session.press("p", locked);
});

test("a window that is too small pauses play behind a notice, and nothing is lost", async () => {
  const session = open(["walk"]);
  await session.until("x: 1");
  await session.press("ll", "x: 3");
  session.resize(38, 24);
  await session.until("needs 39x22");
  session.send("l");
  session.resize(40, 3);
  await session.until("40x3");
  session.resize(80, 24);
  await session.until("F1 help");
  await session.press("j", "y: 2   x: 3");
});

test("nothing is written while nothing moves", async () => {
  const session = open(["turnstile", "--no-animation"]);
  await session.until("F1 help");
  await session.press("c", unlocked);
  await sleep(100);
  const written = session.output.length;
  await sleep(500);
  expect(session.output).toHaveLength(written);
});

test("Esc opens a menu that offers what the shared keys do", async () => {
  const session = open(["turnstile"]);
  await session.until(locked);
  await session.press(keys.escape, "Ctrl+Q");
  for (const offered of ["New game", "Help", "Show the inspector", "Suspend", "Quit"]) {
    expect(session.text).toContain(offered);
  }
  session.send(keys.up + keys.enter);
  expect(await session.exited()).toBe(0);
});

describe("other terminals", () => {
  const colourCodes = /\[(\d+;)*(3\d|4\d|9\d)(;\d+)*m/;

  test.each([
    ["NO_COLOR", { NO_COLOR: "1" }],
    ["a vt100", { TERM: "vt100" }],
  ])("with %s there is no colour, and the lit state still stands out", async (_, env) => {
    const session = open(["turnstile", "--inspect"], { env });
    await session.until("F1 help");
    const { x, y } = session.find("[locked]");
    expect(session.cell(x, y).inverse).toBe(true);
    expect(session.output).not.toMatch(colourCodes);
  });

  test.each([{ TERM: "vt100" }, { TERM: "linux" }, { LANG: "C" }, { LC_ALL: "de_DE.ISO-8859-1" }])(
    "with %j only ASCII is written",
    async (env) => {
      const session = open([], { env });
      await session.until("F1 help");
      await session.press("7", locked);
      expect(session.output).not.toMatch(/\P{ASCII}/u);
    },
  );

  test("TERM=dumb gets plain mode, with no escape sequence", async () => {
    const session = open(["turnstile"], { env: { TERM: "dumb" } });
    await session.until("Event:");
    await session.press("c\r", unlocked);
    session.send(keys.ctrl("d"));
    expect(await session.exited()).toBe(0);
    expect(session.output).not.toContain("\x1b");
  });

  test("the default theme keeps the terminal's background, and light paints its own", async () => {
    const [usual, light] = [open(["walk"]), open(["walk", "--theme", "light"])];
    await Promise.all([usual.until("F1 help"), light.until("F1 help")]);
    expect(usual.cell(0, 10).background).toBeUndefined();
    expect(light.cell(0, 10).background).toBe(231);
  });
});

test("closing the terminal in mid-game is a quiet end, and the game is saved", async () => {
  const [errors, status] = [scratchFile("errors", ""), scratchFile("status", "")];
  // Without a hang-up signal, as under a wrapper that ignores it, the keyboard just ends.
  const session = openShell(
    `trap '' HUP; coinop hangman --word otter 2>"${errors}"; echo $? >"${status}"`,
  );
  await session.until("Esc");
  await session.press("t", "Guessed: t");
  session.child._socket.destroy();
  await vi.waitUntil(() => readFileSync(status, "utf8") !== "", 30_000);
  expect([readFileSync(status, "utf8"), readFileSync(errors, "utf8")]).toEqual(["0\n", ""]);
  const [resumed] = runJson(["resume"], [], { home: session.home });
  expect(resumed.view.guessed).toEqual(["t"]);
});

test("an xterm is asked to send Esc for Alt, and gets its own choice back", async () => {
  const session = open(["turnstile"]);
  await session.until(locked);
  expect(session.output).toContain("\x1b[?1036s\x1b[?1036h");
  session.send(keys.ctrl("q"));
  await session.exited();
  expect(session.output).toContain("\x1b[?1036r");
});

test("Esc leaves a form that does not fit the window", async () => {
  const session = open(["typing", "--time", "30"]);
  await session.until("0:30");
  await session.press(keys.f3, "Seconds");
  session.resize(80, 5);
  await session.until("80x5");
  session.send(keys.escape);
  await sleep(200);
  session.resize(80, 24);
  await session.until(() => session.text.includes("0:30") && !session.text.includes("Seconds"));
});

test("with --ctrl-h, that key deletes one character and not a word", async () => {
  const session = open(["typing", "--text", "one two", "--ctrl-h"]);
  await session.until("one two");
  await session.press("oxyz\x08", /oxy$/m);
});

test("a game whose text was piped ends at Ctrl+Q, without waiting for another line", async () => {
  const session = openWatched("echo piped words | coinop typing");
  await session.until("piped words");
  session.send(keys.ctrl("q"));
  await expectRestored(session, 0);
});
