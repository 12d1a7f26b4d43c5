import type { ReadStream } from "node:tty";
import { onExit } from "signal-exit";
import type { Display, DisplayListener } from "../../session/display.ts";
import type { Cells, Size } from "../../ui/frame.ts";
import { Painter } from "../../ui/painter.ts";
import { isColoured, type Palette, paletteFor, type ThemeName } from "../../ui/theme.ts";
import { colours, needsAscii, swapsBackspaces } from "./abilities.ts";
import { firstFrameEvent } from "./first-frame.ts";
import { readInputs } from "./keys.ts";
import { hasJobControl, terminalShortcuts } from "./shortcuts.ts";

// The alternate screen, bracketed paste, focus reports, and no wrapping at the right edge.
const takeOver = "\x1b[?1049h\x1b[?2004h\x1b[?1004h\x1b[?7l";
// Clears first, for terminals that have no alternate screen.
const handBack = "\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?1004l\x1b[?2004l\x1b[?25h\x1b[?1049l";
// A stock xterm turns Alt+Backspace into the letter ÿ, unless it is told to send Esc for Alt.
const isXterm = process.env.TERM?.startsWith("xterm") === true;
const altOn = isXterm ? "\x1b[?1036s\x1b[?1036h" : "";
const altAsBefore = isXterm ? "\x1b[?1036r" : "";
const mouseOn = "\x1b[?1000h\x1b[?1006h";
const mouseOff = "\x1b[?1006l\x1b[?1000l";

/** By this many inputs a round is a long one, and no first frame waits. */
const inputsOfLongRound = 200;

/** V8 doubles its young generation as a long round's moves pile up, which costs 12 MB for no gain. */
function holdYoungGeneration(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1");
}

export interface Preferences {
  readonly theme: ThemeName;
  readonly ascii: boolean;
  readonly "ctrl-h": boolean;
}

/** The one owner of the real terminal, which it restores on every way out. */
export class Terminal implements Display {
  readonly ascii: boolean;
  readonly shortcuts = terminalShortcuts;
  readonly #backspaceIsCtrlH: boolean;
  readonly #keyboard: ReadStream;
  #palette: Palette;
  #painter: Painter;
  #onStop = () => {};
  #afterPaint: (() => void) | undefined;
  #opened = false;
  #held = false;
  #mouse = false;

  constructor(preferences: Preferences, keyboard: ReadStream = process.stdin) {
    this.ascii = preferences.ascii || needsAscii();
    this.#backspaceIsCtrlH = preferences["ctrl-h"] || /^vt\d/.test(process.env.TERM ?? "");
    this.#keyboard = keyboard;
    this.#palette = paletteFor(preferences.theme, colours(preferences.theme));
    this.#painter = new Painter(this.#palette);
  }

  get coloured(): boolean {
    return isColoured(this.#palette);
  }

  setTheme(theme: ThemeName): void {
    this.#palette = paletteFor(theme, colours(theme));
    this.#painter = new Painter(this.#palette);
  }

  get size(): Size {
    // A serial line or a bare pty reports no size.
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  open(listener: DisplayListener): void {
    this.#opened = true;
    onExit(() => this.#release());
    // Before the message about a crash, which would vanish with the alternate screen.
    process.on("uncaughtExceptionMonitor", () => this.#release());
    this.#keyboard.on("end", listener.closed).on("error", listener.closed);
    process.stdout.on("resize", () => {
      this.invalidate();
      listener.changed();
    });
    if (hasJobControl) {
      this.#onStop = listener.suspend;
      process.on("SIGTSTP", this.#onStop);
      process.on("SIGCONT", () => {
        if (!this.#opened) return;
        // After a SIGSTOP the shell may have reset the terminal behind our back.
        this.#release();
        this.#hold();
        listener.changed();
        // The window may have changed meanwhile, and this makes Node read its size again.
        process.kill(process.pid, "SIGWINCH");
      });
    }
    this.#hold();
    // Keys wait in the terminal until the first frame is out.
    this.#afterPaint = () => {
      let inputs = 0;
      const receive: DisplayListener["input"] = (input) => {
        listener.input(input);
        if (++inputs === inputsOfLongRound) holdYoungGeneration();
      };
      readInputs(this.#keyboard, receive, {
        backspaceIsCtrlH: this.#backspaceIsCtrlH || swapsBackspaces(),
        deleteIsCtrlBackspace: swapsBackspaces(),
        blurred: listener.blurred,
      });
      (process as NodeJS.EventEmitter).emit(firstFrameEvent);
    };
  }

  paint(cells: Cells, mouse: boolean): void {
    if (!this.#held) return;
    const switched = mouse === this.#mouse ? "" : mouse ? mouseOn : mouseOff;
    this.#mouse = mouse;
    const output = switched + this.#painter.paint(cells);
    if (output !== "") process.stdout.write(output);
    this.#afterPaint?.();
    this.#afterPaint = undefined;
  }

  /** A terminal that does not let programs set the clipboard ignores this. */
  copy(text: string): void {
    process.stdout.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  invalidate(): void {
    this.#painter.forget();
  }

  suspend(): void {
    this.#release();
    process.off("SIGTSTP", this.#onStop);
    // The whole group, so that a wrapper such as npm stops too. This returns on `fg`.
    process.kill(0, "SIGTSTP");
    process.on("SIGTSTP", this.#onStop);
    this.#hold();
  }

  close(): void {
    this.#release();
    // Pausing stops only standard input. A keyboard that we opened would keep the program alive.
    if (this.#opened) this.#keyboard.pause().unref();
    this.#opened = false;
  }

  #hold(): void {
    this.#held = true;
    this.#keyboard.setRawMode(true);
    process.stdout.write(takeOver + altOn);
    this.invalidate();
  }

  #release(): void {
    if (!this.#held) return;
    this.#held = false;
    process.stdout.write((this.#mouse ? mouseOff : "") + altAsBefore + handBack);
    this.#mouse = false;
    this.#keyboard.setRawMode(false);
  }
}
