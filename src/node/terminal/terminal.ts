import { onExit } from "signal-exit";
import type { ThemeName } from "../../contract/common-flags.ts";
import type { Display, DisplayListener } from "../../ui/terminal/display.ts";
import type { Cells, Size } from "../../ui/terminal/frame.ts";
import { Painter } from "../../ui/terminal/painter.ts";
import { isColoured, type Palette, paletteFor } from "../../ui/terminal/theme.ts";
import { systemClock } from "../clock.ts";
import { colours, needsAscii, swapsBackspaces } from "./abilities.ts";
import { windowSize, writeToScreen } from "./device.ts";
import { Keyboard } from "./keyboard.ts";
import { inputDecoder } from "./keys.ts";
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
  readonly #keyboard: Keyboard;
  #size: Size;
  #palette: Palette;
  #painter: Painter;
  #onStop = () => {};
  #afterPaint: (() => void) | undefined;
  #opened = false;
  #held = false;
  #mouse = false;

  /** `keyboard` is the descriptor that keys come from. */
  constructor(preferences: Preferences, keyboard = 0) {
    this.ascii = preferences.ascii || needsAscii();
    this.#backspaceIsCtrlH = preferences["ctrl-h"] || /^vt\d/.test(process.env.TERM ?? "");
    this.#keyboard = new Keyboard(keyboard);
    this.#size = windowSize();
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
    return this.#size;
  }

  open(listener: DisplayListener): void {
    this.#opened = true;
    onExit(() => this.#release());
    // Before the message about a crash, which would vanish with the alternate screen.
    process.on("uncaughtExceptionMonitor", () => this.#release());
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
      this.#followWindow(listener);
      this.#readKeys(listener);
    };
  }

  paint(cells: Cells, mouse: boolean): void {
    if (!this.#held) return;
    const switched = mouse === this.#mouse ? "" : mouse ? mouseOn : mouseOff;
    this.#mouse = mouse;
    const output = switched + this.#painter.paint(cells);
    if (output !== "") writeToScreen(output);
    this.#afterPaint?.();
    this.#afterPaint = undefined;
  }

  /** A terminal that does not let programs set the clipboard ignores this. */
  copy(text: string): void {
    writeToScreen(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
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
    this.#keyboard.stop();
    this.#opened = false;
  }

  #followWindow(listener: DisplayListener): void {
    const resized = () => {
      this.#size = windowSize();
      this.invalidate();
      listener.changed();
    };
    process.stdout.on("resize", resized);
    const { width, height } = windowSize();
    if (width !== this.#size.width || height !== this.#size.height) resized();
  }

  #readKeys(listener: DisplayListener): void {
    let readAt = 0;
    const receive: DisplayListener["input"] = (input) => listener.input({ ...input, at: readAt });
    const decode = inputDecoder(receive, {
      backspaceIsCtrlH: this.#backspaceIsCtrlH || swapsBackspaces(),
      deleteIsCtrlBackspace: swapsBackspaces(),
      blurred: listener.blurred,
    });
    this.#keyboard.read((bytes, length) => {
      readAt = systemClock.now();
      decode(bytes, length);
    }, listener.closed);
  }

  #hold(): void {
    this.#held = true;
    this.#keyboard.setRawMode(true);
    writeToScreen(takeOver + altOn);
    this.invalidate();
  }

  #release(): void {
    if (!this.#held) return;
    this.#held = false;
    writeToScreen((this.#mouse ? mouseOff : "") + altAsBefore + handBack);
    this.#mouse = false;
    this.#keyboard.setRawMode(false);
  }
}
