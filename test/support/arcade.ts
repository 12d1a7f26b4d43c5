// The arcade with no terminal and no disk, on a clock that stands at noon on 9 March 2026.
import { onTestFinished, vi } from "vitest";
import { terminalShortcuts } from "../../src/node/terminal/shortcuts.ts";
import { runMenu } from "../../src/scenes/menu/menu.ts";
import { runScenes } from "../../src/scenes/stack/ui-context.ts";
import { openContext } from "../../src/session/context.ts";
import { MemoryStorage } from "../../src/session/memory-storage.ts";
import { keyNamed } from "../../src/ui/terminal/input.ts";
import { files } from "./games.ts";

/** Noon on a day of March 2026. */
export const march = (day) => new Date(2026, 2, day, 12).getTime();

function timedClock() {
  const timers = new Set();
  let elapsed = 0;
  return {
    timers,
    now: () => elapsed,
    date: () => march(9) + elapsed,
    soon: (action) => setImmediate(action),
    after(milliseconds, action) {
      const timer = { due: elapsed + milliseconds, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(milliseconds) {
      elapsed += milliseconds;
      for (const timer of [...timers].filter(({ due }) => due <= elapsed)) {
        timers.delete(timer);
        timer.action();
      }
    },
  };
}

/** A context whose history holds `results`. */
export function arcadeContext({ results = [], flags = {} } = {}) {
  const clock = timedClock();
  const storage = new MemoryStorage(clock);
  for (const [index, result] of results.entries()) {
    const line = { format: 1, id: `past${index}`, at: march(9), mode: "m", figures: {}, ...result };
    storage.append("history.jsonl", `${JSON.stringify(line)}\n`);
  }
  const platform = { storage, clock, files: () => files, attend: () => () => {} };
  const fail = (message) => {
    throw new Error(message);
  };
  return openContext(platform, fail, flags);
}

/** A LineTerminal at which a person types some lines. `said` gets all that it shows. */
export function typedLines(...lines) {
  const said = [];
  return {
    said,
    interactive: true,
    say: async (text) => void said.push(...text),
    async readLine(prompt) {
      said.push(prompt);
      return lines.shift();
    },
  };
}

/** Opens the menu, or some other `work`, on a display of a size. */
export async function openArcade({
  width = 80,
  height = 24,
  work = runMenu,
  display,
  ...rest
} = {}) {
  const context = await arcadeContext(rest);
  const { clock } = context.platform;
  let listener = null;
  let rows = [];
  let failure = null;
  const screen = {
    size: { width, height },
    ascii: false,
    shortcuts: terminalShortcuts,
    setTheme: vi.fn(),
    open: (opened) => (listener = opened),
    paint: (cells) => (rows = cells.rows()),
    invalidate() {},
    suspend() {},
    close() {},
    ...display,
  };
  runScenes(context, screen, (ui) => work(ui)).catch((error) => (failure = error));
  onTestFinished(() => listener.closed());

  async function settle() {
    for (let turn = 0; turn < 4; turn++) {
      await vi.dynamicImportSettled();
      await new Promise(setImmediate);
      clock.pass(0);
    }
    if (failure) throw failure;
  }

  await settle();
  return {
    context,
    display: screen,
    rows: () => rows,
    text: () => rows.join("\n"),
    async press(names) {
      for (const name of names.split(" ")) {
        listener.input(keyNamed(name));
        await settle();
      }
    },
    /** Clicks a text, on the row that holds `row` if that is given. */
    async tap(text, row = text) {
      const y = rows.findLastIndex((each) => each.includes(row) && each.includes(text));
      if (y < 0) throw new Error(`"${text}" is not on the screen:\n${rows.join("\n")}`);
      listener.input({ kind: "click", x: rows[y].lastIndexOf(text), y });
      await settle();
    },
    async blur() {
      listener.blurred();
      await settle();
    },
    async pass(milliseconds) {
      clock.pass(milliseconds);
      await settle();
    },
  };
}
