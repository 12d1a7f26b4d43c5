import { truncate } from "../../../text/layout.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host } from "../../../ui/terminal/undivided.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import { BookControls } from "../controls/book-controls.ts";
import { changedFlags, optionsForm } from "../controls/options-form.ts";
import { drillFlags, practiceOptions } from "../controls/practice.ts";
import { withShown } from "../keyboard/visibility.ts";
import type { Values } from "../manifest.ts";
import { planFor } from "../mode.ts";
import { recentSpeed } from "../records/digest.ts";
import { whyUnranked } from "../records/honesty.ts";
import { parsePace, runOf } from "../records/pace.ts";
import type { RoundResults } from "../results/round-results.ts";
import type { Options } from "../rules/options.ts";
import type { Typing } from "../rules/rules.ts";
import { CourseControls } from "./course-controls.ts";
import type { CourseMap } from "./course-map.ts";
import type { LivePage } from "./live-page.ts";
import { arrowFlags, drawModeBar } from "./mode-bar.ts";

const again: KeyHint = ["Ctrl+R", "again"];
const quit: KeyHint = ["Ctrl+Q", "quit"];

/** The keys that type nothing: they lead to another round, or change how this one looks. */
export class RoundControls {
  readonly #host: Host<Typing>;
  readonly #flags: Values;
  readonly #page: LivePage;
  readonly #books: BookControls;
  readonly #course: CourseControls;

  constructor(host: Host<Typing>, page: LivePage) {
    this.#host = host;
    this.#flags = host.flags as Values;
    this.#page = page;
    this.#books = new BookControls(host, () => recentSpeed(host.digest()));
    this.#course = new CourseControls(host);
  }

  /** The map of the course, while it covers the round. */
  get map(): CourseMap | undefined {
    return this.#course.map;
  }

  /** Whether the round has yet to begin, so that changing the mode loses nothing. */
  get choosing(): boolean {
    const { replaying, options, view, room } = this.#host;
    return view.state === "ready" && !replaying && !options.practice && !room;
  }

  /** The two lines above the text: a book's chapter, or else the modes. */
  drawTop(frame: Frame): void {
    const { excerpt, chapter = "" } = this.#host.options;
    if (excerpt) {
      frame.writeCentred(
        0,
        truncate(chapter, frame.width),
        Style.accent | Style.bold | Style.verbatim,
      );
      frame.writeCentred(1, this.#books.timeLeft(frame.width) ?? "");
    } else if (this.choosing) {
      drawModeBar(frame, this.#flags, (changes) => this.#host.next(changes));
    }
  }

  keys(results: RoundResults | undefined): KeyHint[] {
    if (this.#host.room) return [];
    if (this.#course.map) return this.#course.mapKeys;
    const keys = this.#books.keys();
    if (!results) {
      if (this.choosing && planFor(this.#flags).kind !== "own") keys.push(["←→", "mode"]);
      return [...keys, ["Ctrl+N", "new"], again, quit];
    }
    if (this.#host.options.lesson) {
      return [["Enter", results.passed ? "go on" : "try again"], ["Ctrl+U", "map"], again, quit];
    }
    keys.push(["Enter", "new"], again);
    if (results.missedWords.length > 0) keys.push(["Ctrl+P", "practise missed"]);
    return [...keys, quit, ["Ctrl+O", "options"]];
  }

  /** Whether the key was one of these. `results` are the round's, once it is over. */
  input(name: string, results: RoundResults | undefined): boolean {
    if (name === "ctrl+k" && !this.map) {
      this.#switchKeyboard();
      return true;
    }
    if (this.#host.room) return false;
    if (this.#course.input(name, this.choosing) || this.#books.input(name)) return true;
    const changes = this.choosing && arrowFlags(this.#flags, name);
    if (changes) this.#host.next(changes);
    else if (name === "tab" && (results || !this.#host.options.code)) this.#host.next();
    else if (name === "ctrl+r") this.#again();
    else if (name === "f3" || name === "ctrl+o") this.#askForOptions();
    else if (name === "f4" || name === "ctrl+p") this.#practise(results?.missedWords ?? []);
    else if (name === "ctrl+d") this.#drill(results?.weak ?? []);
    else return false;
    return true;
  }

  happened(): void {
    this.#books.happened();
  }

  #askForOptions(): void {
    this.#host.ask(optionsForm(this.#flags), (answers) => {
      const changes = changedFlags(this.#flags, answers);
      if (Object.keys(changes).length > 0) this.#host.next(this.#course.withPlace(changes));
      else if (this.#host.result) this.#host.next();
    });
  }

  #switchKeyboard(): void {
    const shown = !this.#page.showsKeyboard;
    this.#page.showKeyboard(shown);
    const inLesson = this.#host.options.lesson !== undefined;
    this.#host.remember((learned) => withShown(learned, inLesson, shown));
  }

  /** The round's options for typing it again, with the keyboard as it is now. */
  get #repeated(): Options {
    const { options } = this.#host;
    const { keyboard, lesson } = options;
    return {
      ...options,
      keyboard: keyboard && { ...keyboard, shown: this.#page.keyboardChoice },
      lesson: lesson && { ...lesson, map: undefined },
    };
  }

  /** A round that was waiting for a best run to race now races the one just finished. */
  #again(): void {
    const options = this.#repeated;
    const state = this.#host.view.round;
    const isFirstRun = state.result && !options.pace && parsePace(this.#flags.pace) === "best";
    const pace = isFirstRun && !whyUnranked(state) ? runOf(state) : undefined;
    this.#host.restart(pace ? { ...options, pace, note: undefined } : options);
  }

  #practise(missed: readonly string[]): void {
    if (missed.length === 0 || this.#host.options.lesson) return;
    this.#host.restart(practiceOptions(this.#repeated, missed));
  }

  #drill(weak: readonly string[]): void {
    if (weak.length > 0) this.#host.next(drillFlags(weak, this.#host.learned()));
  }
}
