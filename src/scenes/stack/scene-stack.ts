import type { Clock } from "../../session/clock.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { Frame, type Size } from "../../ui/terminal/frame.ts";
import { type Action, actions, type Click, type Input, keyNamed } from "../../ui/terminal/input.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { drawTooSmall } from "./too-small.ts";

/** Anything that fills the window and takes its keys. */
export interface Scene {
  minimum(): Size;
  draw(frame: Frame): void;
  input(input: Input): void;
  /** Whether it is drawn over the scene beneath. */
  readonly overlay?: boolean;
  readonly mouse?: boolean;
  /** When to draw it again, after `wake`, by `Clock.now`. Undefined while nothing moves. */
  wakeAt?(): number | undefined;
  wake?(): void;
  /** Whether the player can now see it and type at it. */
  setActive?(active: boolean): void;
  /** The player has turned to another window. */
  blurred?(): void;
}

/** A stack of scenes on a display. It paints after something has happened, and at no other time. */
export class SceneStack {
  readonly display: Display;
  readonly clock: Clock;
  /** The same for a `Driver`: each of its timers is followed by a paint. */
  readonly repaintingClock: Clock;
  /** Resolves when the scenes have stopped, also by a quit, which leaves their work unfinished. */
  readonly stopped: Promise<void>;
  readonly #scenes: Scene[] = [];
  readonly #busy = new Set<Scene>();
  readonly #waiting: Input[] = [];
  #active: Scene | undefined;
  #frame: Frame | undefined;
  #cancelWake: (() => void) | undefined;
  #opened = false;
  #ended = false;
  #changingScene = false;
  #paintDue = false;
  #markStopped = () => {};
  #resolve = () => {};
  #reject = (_error: unknown) => {};

  constructor(display: Display, clock: Clock) {
    this.clock = clock;
    this.repaintingClock = {
      now: () => clock.now(),
      date: () => clock.date(),
      soon: (action) => clock.soon(action),
      after: (milliseconds, action) => clock.after(milliseconds, () => this.#guarded(action)),
    };
    this.display = display;
    this.stopped = new Promise((resolve) => {
      this.#markStopped = resolve;
    });
  }

  /** Runs `work` until it is done, it fails or the player quits, and then restores the display. */
  async run(work: () => Promise<void>): Promise<void> {
    try {
      await new Promise<void>((resolve, reject) => {
        this.#resolve = resolve;
        this.#reject = reject;
        work().then(resolve, reject);
      });
    } finally {
      this.#stop();
      this.display.close();
    }
  }

  /** Puts a scene on top until it closes itself with an answer. */
  show<Answer>(open: (close: (answer: Answer) => void) => Scene): Promise<Answer> {
    return new Promise((resolve) => {
      const scene = open((answer) => {
        if (!this.#scenes.includes(scene)) return;
        this.#scenes.splice(this.#scenes.indexOf(scene));
        this.#activate(undefined);
        this.#awaitNextScene();
        resolve(answer);
      });
      this.#scenes.push(scene);
      this.#activate(undefined);
      if (this.#opened) this.#awaitNextScene();
      else this.#open();
    });
  }

  /**
   * Runs something that a key began and that outlasts it, such as a dialog and what follows. Until
   * it is done, the scene that began it is neither shown on top nor given keys, which wait.
   */
  follow(work: () => Promise<unknown>): void {
    const scene = this.#scenes.at(-1);
    if (scene) this.#busy.add(scene);
    work().then(() => {
      if (scene) this.#busy.delete(scene);
      this.#awaitNextScene();
    }, this.#reject);
  }

  /** The footer's hint for an action, or none if this platform lacks the action. */
  hintFor(action: Action, text: string = action): KeyHint[] {
    const shortcut = this.display.shortcuts[action];
    return shortcut ? [[shortcut.label, text]] : [];
  }

  /** A game's hints, in which `Ctrl+N` and `Ctrl+Q` stand for the actions "new" and "quit". */
  ownHints(hints: readonly KeyHint[]): KeyHint[] {
    const own: KeyHint[] = [];
    for (const hint of hints) {
      const action = hint[0] === "Ctrl+N" ? "new" : hint[0] === "Ctrl+Q" ? "quit" : undefined;
      const shown = action ? this.hintFor(action, hint[1])[0] : hint;
      if (shown) own.push(shown);
    }
    return own;
  }

  /** Draws the scenes again, after something outside them, such as a message, has changed them. */
  repaint(): void {
    this.#requestPaint();
  }

  /** The same once some work is done. Keys do not wait for it, as they do for `follow`. */
  repaintAfter(work: Promise<unknown>): void {
    work.then(() => this.#requestPaint(), this.#reject);
  }

  quit(): void {
    this.#stop();
    this.#resolve();
  }

  suspend(): void {
    this.#activate(undefined);
    this.display.suspend();
    this.#requestPaint();
  }

  #open(): void {
    this.#opened = true;
    this.display.open({
      input: (input) => {
        this.#waiting.push(input);
        this.#guarded(() => this.#deliver());
      },
      changed: () => this.#requestPaint(),
      suspend: () => this.suspend(),
      blurred: () => this.#guarded(() => this.#active?.blurred?.()),
      closed: () => this.quit(),
    });
    this.#requestPaint();
  }

  #withAction(input: Input): Input {
    if (input.kind !== "key" || input.text !== undefined) return input;
    const action = actions.find((name) => this.display.shortcuts[name]?.keys.includes(input.name));
    return action ? { ...input, action } : input;
  }

  #stop(): void {
    this.#activate(undefined);
    this.#cancelWake?.();
    this.#ended = true;
    this.#markStopped();
  }

  /** Keys typed ahead wait until whatever follows a scene has had its chance to open. */
  #awaitNextScene(): void {
    // What was drawn for the scene before takes no more clicks.
    this.#frame?.cells.targets.splice(0);
    if (this.#changingScene) return;
    this.#changingScene = true;
    this.clock.soon(() => {
      this.#changingScene = false;
      this.#guarded(() => this.#deliver());
    });
  }

  get #ready(): boolean {
    const top = this.#scenes.at(-1);
    return top !== undefined && !this.#busy.has(top) && !this.#changingScene && !this.#ended;
  }

  #deliver(): void {
    while (this.#ready) {
      const input = this.#waiting.shift();
      if (!input) return;
      if (input.kind === "click") this.#click(input);
      else this.#press(this.#withAction(input));
    }
  }

  #click(click: Click): void {
    const action = this.#frame?.cells.actionAt(click);
    if (typeof action === "string") this.#press(this.#withAction(keyNamed(action)));
    else if (action) action();
    else if (this.#activateTop()?.mouse) this.#active?.input(click);
  }

  #press(input: Input): void {
    const { name, action } = input.kind === "key" ? input : {};
    if (action === "quit") this.quit();
    else if (action === "suspend") this.suspend();
    else if (name === "ctrl+l") this.display.invalidate();
    // Esc is the way out of a scene that does not fit, too.
    else if (this.#activateTop() || name === "escape") this.#scenes.at(-1)?.input(input);
  }

  #guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#reject(error);
    }
    this.#requestPaint();
  }

  #fits(scene: Scene): boolean {
    const needed = scene.minimum();
    const { width, height } = this.display.size;
    return needed.width <= width && needed.height <= height;
  }

  #activateTop(): Scene | undefined {
    const top = this.#scenes.at(-1);
    this.#activate(top && this.#fits(top) ? top : undefined);
    return this.#active;
  }

  #activate(scene: Scene | undefined): void {
    const before = this.#active;
    if (scene === before) return;
    this.#active = scene;
    before?.setActive?.(false);
    scene?.setActive?.(true);
  }

  /** All the keys of one read are handled before one paint. */
  #requestPaint(): void {
    if (this.#paintDue) return;
    this.#paintDue = true;
    // In Node this is quicker than `queueMicrotask`, and every key comes this way.
    Promise.resolve().then(() => {
      this.#paintDue = false;
      try {
        this.#paint();
      } catch (error) {
        this.#reject(error);
      }
    });
  }

  #paint(): void {
    this.#cancelWake?.();
    if (!this.#ready) return;
    const active = this.#activateTop();
    const top = this.#scenes.at(-1);
    if (!top) return;
    // Before drawing, so that an animation which ends meanwhile still gets its last picture.
    if (active) this.#scheduleWake(active);
    const frame = this.#blankFrame();
    if (active) this.#draw(frame);
    else drawTooSmall(frame, top.minimum());
    this.display.paint(frame.cells, active?.mouse === true || frame.cells.targets.length > 0);
  }

  /** One frame serves every paint: a new one for each key would swell the heap. */
  #blankFrame(): Frame {
    const { size, ascii, coloured = true } = this.display;
    const last = this.#frame;
    if (last?.width === size.width && last.height === size.height && last.coloured === coloured) {
      last.cells.erase();
      return last;
    }
    this.#frame = Frame.blank(size, ascii, coloured);
    return this.#frame;
  }

  #draw(frame: Frame): void {
    const base = this.#scenes.findLastIndex((scene) => !scene.overlay);
    for (const scene of this.#scenes.slice(Math.max(0, base))) {
      if (scene.overlay) frame.cells.fade();
      if (scene === this.#active || this.#fits(scene)) scene.draw(frame);
    }
  }

  #scheduleWake(scene: Scene): void {
    const due = scene.wakeAt?.();
    if (due === undefined) return;
    const delay = Math.max(0, Math.ceil(due - this.clock.now()));
    this.#cancelWake = this.clock.after(delay, () => {
      // A timer may fire a fraction early; the paint that follows then sets another.
      this.#guarded(() => {
        if (scene === this.#active && this.clock.now() >= due) scene.wake?.();
      });
    });
  }
}
