// The one host for tests of a game's screen: the real one, on a clock that the test moves.
import { readFileSync } from "node:fs";
import { LiveHost } from "../../src/app/play/live-host.ts";
import { withFallbacks } from "../../src/contract/flags.ts";
import { catalogue, manifestNamed } from "../../src/games/catalogue.ts";
import { loadTerminalView } from "../../src/games/terminal-views.ts";
import { ActiveMatch } from "../../src/session/active-match.ts";
import { MemoryStorage } from "../../src/session/memory-storage.ts";
import { Store } from "../../src/session/records/store.ts";
import { earliest } from "../../src/ui/terminal/animation.ts";
import { artReader } from "../../src/ui/terminal/art.ts";
import { Frame } from "../../src/ui/terminal/frame.ts";
import { keyNamed } from "../../src/ui/terminal/input.ts";

export const art = artReader((path) =>
  readFileSync(new URL(`../../data/${path}`, import.meta.url), "utf8"),
);

export const terminalViews = Object.fromEntries(
  await Promise.all(catalogue.map(async ({ name }) => [name, await loadTerminalView(name)])),
);

/** A Clock that stands still until `elapsed` is changed. Its day is 9 March 2026. */
export function manualClock() {
  const noon = new Date(2026, 2, 9, 12).getTime();
  return {
    elapsed: 0,
    now() {
      return this.elapsed;
    },
    date() {
      return noon + Math.round(this.elapsed);
    },
  };
}

/**
 * A game's controller for a match, with no view. `results` go into the history first. What it asks
 * of its round (`ask`, `choose`, `pickFile`, `next`, `restart`) is listed in `requests`.
 */
export function hostController(
  name,
  game,
  match,
  { flags = {}, results = [], happened, aside } = {},
) {
  const clock = manualClock();
  const storage = new MemoryStorage(clock);
  const store = new Store(storage, clock, (message) => {
    throw new Error(message);
  });
  for (const [index, result] of results.entries()) {
    const line = { format: 1, id: `past${index}`, game: name, at: index + 1, ...result };
    storage.append("history.jsonl", `${JSON.stringify(line)}\n`);
  }
  const active = new ActiveMatch(game, { game: name, match, aside }, { store, clock, keeps: true });
  const requests = [];
  const noted =
    (kind) =>
    (...args) =>
      requests.push({ kind, args });
  const host = new LiveHost(active, clock, {
    flags: withFallbacks(manifestNamed(name).flags, flags),
    now: () => clock.now(),
    happened(events) {
      controller.happened?.(events);
      happened?.(events);
    },
    asking: { ask: noted("ask"), choose: noted("choose"), pickFile: noted("pickFile") },
    rounds: { next: noted("next"), restart: noted("restart") },
  });
  const controller = game.controller(host);

  return {
    match,
    controller,
    host,
    clock,
    store,
    requests,
    send: (intent) => controller.send(intent, clock.now()),
    /** Runs hints and other searches to their ends. */
    finishSearches() {
      while (host.searches.busy) host.searches.runSlice();
    },
  };
}

/** The same with the terminal's screen. `screen` stands for the two together, as a scene runs them. */
export function hostScreen(name, game, match, { animated = false, ...options } = {}) {
  const happened = (events) => shown.happened?.(events);
  const hosted = hostController(name, game, match, { ...options, happened });
  const { controller, clock } = hosted;
  const shown = terminalViews[name].screen(controller, { animated, art, now: () => clock.now() });
  const screen = {
    minimum: () => shown.minimum(),
    draw: (frame) => shown.draw(frame),
    status: () => shown.status?.(),
    keys: () => shown.keys(),
    input: (input) => shown.input(input, clock.now()),
    happened(events) {
      controller.happened?.(events);
      happened(events);
    },
    wakeAt: () => earliest(controller.wakeAt?.(), shown.redrawAt?.()),
    wake() {
      if (clock.now() >= (controller.wakeAt?.() ?? Infinity)) controller.wake?.(clock.now());
    },
    timed: () => controller.timed?.(),
    paused: () => controller.paused?.(),
    fellShort: () => controller.fellShort?.(),
  };

  function frame(size = { width: 80, height: 22 }, ascii = false, coloured = true) {
    const blank = Frame.blank(size, ascii, coloured);
    screen.draw(blank);
    return blank;
  }

  return {
    ...hosted,
    screen,
    frame,
    text: (size, ascii) => frame(size, ascii).cells.rows().join("\n"),
    /** Presses keys, named with spaces between. */
    press(names) {
      for (const name of names.split(" ")) screen.input(keyNamed(name));
    },
    /** Clicks a cell of the screen as it is drawn at a size. */
    click(x, y, size) {
      const action = frame(size).cells.actionAt({ x, y });
      if (typeof action === "string") screen.input(keyNamed(action));
      else if (action) action();
      else if (shown.mouse) screen.input({ kind: "click", x, y });
    },
    /** Goes to the next wake-up, and gives how long that took. */
    wait() {
      const waited = screen.wakeAt() - clock.elapsed;
      clock.elapsed += waited;
      screen.wake();
      return waited;
    },
    /** Lets time pass, with every timer firing `late`. */
    pass(milliseconds, late = 0) {
      const end = clock.elapsed + milliseconds;
      for (let due = screen.wakeAt?.(); due + late <= end; due = screen.wakeAt?.()) {
        clock.elapsed = Math.max(clock.elapsed, due + late);
        screen.wake();
      }
      clock.elapsed = end;
    },
  };
}
