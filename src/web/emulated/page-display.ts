import { FitAddon } from "@xterm/addon-fit";
import { Unicode11Addon } from "@xterm/addon-unicode11";
import { Terminal } from "@xterm/xterm";
import type { ThemeName } from "../../contract/common-flags.ts";
import type { FileWanted } from "../../contract/form.ts";
import type { Point } from "../../engine/grid.ts";
import type { Display, DisplayListener } from "../../ui/terminal/display.ts";
import type { Cells, Size } from "../../ui/terminal/frame.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { Painter } from "../../ui/terminal/painter.ts";
import { paletteFor } from "../../ui/terminal/theme.ts";
import { closeGapsInBlocks } from "./blocks.ts";
import { prefersDark, schemeFor, terminalColours } from "./colours.ts";
import { fontSizeFor, isTooSmall } from "./fit.ts";
import { pageShortcuts, readKeyboard } from "./keyboard.ts";
import { readPointer } from "./pointer.ts";
import { drawWithWebGl } from "./webgl.ts";

const fontFamily =
  'ui-monospace, "Cascadia Mono", "DejaVu Sans Mono", Menlo, Consolas, "Noto Sans Mono", monospace';
/** In ems. Most monospaced fonts are a little smaller, which only adds a few cells. */
const usualCell = { width: 0.605, height: 1.25 };
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
const webGlDelay = 250;
const noWrapping = "\x1b[?7l";
const label =
  "coinop's game screen, which is drawn. For a screen reader, press Shift+Tab and go to the first link.";

/** The Display of the page: an xterm.js that fills an element. It outlasts each stack of scenes. */
export class PageDisplay implements Display {
  ascii = false;
  readonly shortcuts = pageShortcuts;
  pickFile?: (wanted: FileWanted) => Promise<string | undefined>;
  readonly #element: HTMLElement;
  readonly #terminal: Terminal;
  readonly #fitter = new FitAddon();
  #theme: ThemeName = "default";
  #painter = new Painter({});
  #webGlTimer: number | undefined;
  #listener: DisplayListener | undefined;

  constructor(element: HTMLElement) {
    this.#element = element;
    const terminal = new Terminal({
      fontFamily,
      fontSize: this.#fontSize(),
      scrollback: 0,
      cursorStyle: "bar",
      cursorWidth: 2,
      cursorInactiveStyle: "none",
      drawBoldTextInBrightColors: false,
      allowProposedApi: true,
    });
    this.#terminal = terminal;
    terminal.loadAddon(this.#fitter);
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = "11";
    terminal.open(element);
    terminal.textarea?.setAttribute("aria-label", label);
    terminal.write(noWrapping);
    this.#fit();
    this.#listen();
  }

  get size(): Size {
    return { width: this.#terminal.cols, height: this.#terminal.rows };
  }

  get coloured(): boolean {
    return this.#theme !== "mono";
  }

  get reducedMotion(): boolean {
    return prefersStillness.matches;
  }

  setTheme(theme: ThemeName): void {
    const scheme = schemeFor(theme);
    this.#theme = theme;
    this.#terminal.options.theme = terminalColours[scheme];
    document.documentElement.dataset.scheme = scheme;
    // Unlike a terminal, the page knows its background, and can take the colours made for it.
    const { page: _, ...palette } = paletteFor(theme === "default" ? scheme : theme, "extended");
    this.#painter = new Painter(palette);
  }

  open(listener: DisplayListener): void {
    this.#listener = listener;
    this.invalidate();
    this.focus();
  }

  paint(cells: Cells): void {
    if (this.coloured) closeGapsInBlocks(cells);
    const output = this.#painter.paint(cells);
    if (output !== "") this.#terminal.write(output);
    // Asking for WebGL takes as long as the whole first frame, so it waits until that is out.
    this.#webGlTimer ??= window.setTimeout(
      () => drawWithWebGl(this.#terminal, () => this.#fit()),
      webGlDelay,
    );
    // A tablet shows its keyboard only while there is something to type.
    const { textarea } = this.#terminal;
    const inputMode = cells.cursor || !matchMedia("(pointer: coarse)").matches ? "text" : "none";
    if (textarea && textarea.inputMode !== inputMode) textarea.inputMode = inputMode;
  }

  invalidate(): void {
    this.#painter.forget();
  }

  suspend(): void {
    throw new Error("a page has no shortcut that suspends it");
  }

  close(): void {
    this.#listener = undefined;
  }

  /** Ends the scenes that are on show. */
  dismiss(): void {
    this.#listener?.closed();
  }

  focus(): void {
    if (!document.querySelector("dialog[open]")) this.#terminal.focus();
  }

  /** Pauses a game that runs against the clock. */
  blur(): void {
    this.#listener?.blurred();
  }

  repaint(): void {
    this.#listener?.changed();
  }

  send(input: Input): void {
    this.#listener?.input(input);
  }

  #listen(): void {
    readKeyboard(this.#terminal, (input) => this.send(input));
    readPointer(
      this.#element,
      (point) => this.#cellAt(point),
      (input) => this.send(input),
    );
    this.#element.addEventListener("click", () => this.focus());
    this.#terminal.textarea?.addEventListener("blur", () => this.blur());
    new ResizeObserver(() => this.#fit()).observe(this.#element);
    prefersDark.addEventListener("change", () => {
      this.setTheme(this.#theme);
      this.#listener?.changed();
    });
  }

  #fontSize(): number {
    const { clientWidth: width, clientHeight: height } = this.#element;
    return fontSizeFor({ width, height }, usualCell);
  }

  #fit(): void {
    const { options } = this.#terminal;
    const before = this.size;
    const fontSize = this.#fontSize();
    options.fontSize = fontSize;
    this.#fitter.fit();
    // The font may have larger cells than most.
    if (isTooSmall(this.size) && fontSize > 12) {
      options.fontSize = fontSize - 1;
      this.#fitter.fit();
    }
    if (this.size.width === before.width && this.size.height === before.height) return;
    this.invalidate();
    this.#listener?.changed();
  }

  #cellAt({ x, y }: Point): Point {
    const screen = this.#element.querySelector(".xterm-screen") ?? this.#element;
    const { left, top, width, height } = screen.getBoundingClientRect();
    return {
      x: Math.floor(((x - left) / width) * this.size.width),
      y: Math.floor(((y - top) / height) * this.size.height),
    };
  }
}
