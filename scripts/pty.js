// Runs a program in a real pty and keeps what an emulator shows. For tests, pictures and benchmarks.
import pty from "@lydell/node-pty";
import unicode from "@xterm/addon-unicode11";
import headless from "@xterm/headless";

export const keys = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  tab: "\t",
  escape: "\x1b",
  backspace: "\x7f",
  f1: "\x1bOP",
  f2: "\x1bOQ",
  f3: "\x1bOR",
  ctrl: (letter) => String.fromCharCode(letter.toUpperCase().charCodeAt(0) - 64),
  paste: (text) => `\x1b[200~${text}\x1b[201~`,
  click: (x, y) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`,
};

/** An environment that owes nothing to the machine. */
export function cleanEnvironment(more) {
  return { PATH: process.env.PATH, TERM: "xterm-256color", LANG: "C.UTF-8", ...more };
}

export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export function createEmulator(cols, rows) {
  const emulator = new headless.Terminal({ cols, rows, allowProposedApi: true });
  emulator.loadAddon(new unicode.Unicode11Addon());
  emulator.unicode.activeVersion = "11";
  return emulator;
}

/** A cell's character and looks. Colours are palette indexes, or undefined for the default. */
export function cellOf(emulator, x, y) {
  const buffer = emulator.buffer.active;
  const cell = buffer.getLine(buffer.baseY + y).getCell(x);
  return {
    text: cell.getChars(),
    width: cell.getWidth(),
    colour: cell.isFgDefault() ? undefined : cell.getFgColor(),
    background: cell.isBgDefault() ? undefined : cell.getBgColor(),
    bold: cell.isBold() !== 0,
    dim: cell.isDim() !== 0,
    underline: cell.isUnderline() !== 0,
    inverse: cell.isInverse() !== 0,
  };
}

export class PtySession {
  /** Every byte that the program has written. */
  output = "";
  /** `{ exitCode, signal }` once it has ended. */
  ending;

  constructor(file, args, { columns = 80, rows = 24, env = {}, cwd } = {}) {
    this.emulator = createEmulator(columns, rows);
    const environment = cleanEnvironment(env);
    this.child = pty.spawn(file, args, {
      name: environment.TERM,
      cols: columns,
      rows,
      cwd,
      env: environment,
    });
    this.child.onData((data) => {
      this.output += data;
      this.emulator.write(data);
    });
    this.child.onExit((ending) => {
      this.emulator.write("", () => {
        this.ending = ending;
      });
    });
  }

  get rows() {
    const buffer = this.emulator.buffer.active;
    return Array.from({ length: this.emulator.rows }, (_, y) =>
      buffer
        .getLine(buffer.baseY + y)
        .translateToString(true)
        .trimEnd(),
    );
  }

  get text() {
    return this.rows.join("\n");
  }

  get cursor() {
    const { cursorX: x, cursorY: y } = this.emulator.buffer.active;
    return {
      x,
      y,
      visible: this.output.lastIndexOf("\x1b[?25l") <= this.output.lastIndexOf("\x1b[?25h"),
    };
  }

  cell(x, y) {
    return cellOf(this.emulator, x, y);
  }

  /** The cell at which a text first stands on the screen. */
  find(text) {
    const y = this.rows.findIndex((row) => row.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    const buffer = this.emulator.buffer.active;
    const line = buffer.getLine(buffer.baseY + y);
    let x = 0;
    while (line.getCell(x).getWidth() === 0 || !line.translateToString(false, x).startsWith(text))
      x++;
    return { x, y };
  }

  send(bytes) {
    this.child.write(bytes);
  }

  /** Sends each character by itself, as a person would. */
  async type(text, milliseconds = 5) {
    for (const character of text) {
      this.send(character);
      await sleep(milliseconds);
    }
  }

  resize(columns, rows) {
    this.emulator.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  /** Waits for a text, a pattern or a condition to hold on the screen. */
  async until(wanted) {
    const holds = () => {
      if (typeof wanted === "function") return wanted(this);
      return typeof wanted === "string" ? this.text.includes(wanted) : wanted.test(this.text);
    };
    for (let tries = 0; !holds(); tries++) {
      if (tries > 3000) throw new Error(`Waited in vain for ${wanted}. The screen:\n${this.text}`);
      await sleep(10);
    }
  }

  /** Sends keys and waits for what they should bring. */
  async press(bytes, wanted) {
    this.send(bytes);
    await this.until(wanted);
  }

  /** Waits for the end, and gives the exit status. */
  async exited() {
    await this.until(() => this.ending !== undefined);
    return this.ending.exitCode;
  }

  kill(signal = "SIGKILL") {
    if (this.ending === undefined) this.child.kill(signal);
  }
}
