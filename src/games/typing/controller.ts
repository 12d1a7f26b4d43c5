import type { Command, GameController } from "../../contract/controller.ts";
import type { Host } from "../../contract/host.ts";
import { BookControls } from "./controls/book-controls.ts";
import { commandsFor } from "./controls/commands.ts";
import { CourseControls } from "./controls/course-controls.ts";
import type { Intent, KeyIntent } from "./controls/intent.ts";
import { KnownKeys } from "./controls/known-keys.ts";
import { LiveRound } from "./controls/live-round.ts";
import { ModeControls } from "./controls/mode-controls.ts";
import type { Model } from "./controls/model.ts";
import { againOptions, drillFlags, practiceOptions } from "./controls/practice.ts";
import { withShown } from "./keyboard/visibility.ts";
import type { Values } from "./manifest.ts";
import { coachingFor } from "./results/coaching.ts";
import { type Results, resultsOf } from "./results/results.ts";
import type { Options } from "./rules/options.ts";
import type { Typing } from "./rules/rules.ts";
import type { KeyboardOption } from "./rules/teaching-options.ts";

type LeadingIntent = Exclude<Intent, KeyIntent | { type: "keyboard" }>;

export class TypingController implements GameController<Typing, Model, Intent> {
  readonly #host: Host<Typing>;
  readonly #flags: Values;
  readonly #live: LiveRound;
  readonly #course: CourseControls;
  readonly #modes: ModeControls;
  readonly #books: BookControls;
  readonly #known: KnownKeys;
  #keyboard: KeyboardOption;
  #results: Results | undefined;

  constructor(host: Host<Typing>) {
    this.#host = host;
    this.#flags = host.flags as Values;
    this.#live = new LiveRound(host);
    this.#course = new CourseControls(host);
    this.#modes = new ModeControls(host, this.#course);
    this.#books = new BookControls(host);
    this.#known = new KnownKeys(host.records);
    this.#keyboard = host.options.keyboard ?? { name: "qwerty" };
    this.#findResults();
  }

  model(): Model {
    const { gauges, ghost, notice, goal } = this.#live;
    const { round } = this.#host.view;
    const leads = this.#leads;
    const modes = leads ? this.#modes.model : undefined;
    return {
      round,
      gauges,
      ghost,
      notice,
      over: this.#flags.layout === "over",
      keyboard: this.#keyboard,
      known: this.#known,
      leads,
      modes,
      newcomer: modes !== undefined && round.options.newcomer === true,
      goal,
      map: this.#course.map,
      beginner: modes !== undefined && this.#course.isFirstTry,
      place: this.#books.place ?? this.#course.place,
      shelf: this.#books.shelf,
      book: this.#books.model,
      results: this.#results,
    };
  }

  commands(): Command<Intent>[] {
    return this.#leads ? commandsFor(this.model(), this.#books.turns) : [];
  }

  send(intent: Intent, at: number): void {
    this.#books.shelve();
    if (intent.type === "key" || intent.type === "alt" || intent.type === "paste") {
      if (!this.#course.map) this.#live.send(intent, at);
    } else if (intent.type === "keyboard") {
      this.#showKeyboard(intent.shown);
    } else if (this.#leads) {
      this.#lead(intent);
    }
  }

  happened(): void {
    this.#live.happened();
    this.#findResults();
  }

  timed(): boolean {
    return this.#host.view.state === "typing";
  }

  fellShort(): boolean {
    return this.#results?.verdict?.passed === false;
  }

  wakeAt(): number | undefined {
    return this.#books.isUnshelved ? 0 : this.#live.wakeAt();
  }

  wake(now: number): void {
    if (this.#books.isUnshelved) this.#books.shelve();
    else this.#live.wake(now);
  }

  paused(): void {
    this.#books.shelve();
    this.#live.paused();
  }

  get #leads(): boolean {
    return this.#host.rounds !== undefined && !this.#host.room;
  }

  #lead(intent: LeadingIntent): void {
    const { rounds, records, view } = this.#host;
    const weak = this.#results?.coaching?.weak ?? [];
    switch (intent.type) {
      case "new":
        rounds?.next();
        break;
      case "again":
        rounds?.restart(againOptions(this.#repeated, view.round, this.#flags));
        break;
      case "practise":
        this.#practise(intent.slow === true);
        break;
      case "drill":
        if (weak.length > 0) rounds?.next(drillFlags(weak, records?.learned()));
        break;
      case "course":
      case "close-map":
      case "lesson":
        this.#course.send(intent);
        break;
      case "shelf":
      case "chapters":
      case "turn":
      case "open-book":
      case "open-text":
      case "open-words":
      case "close-book":
      case "unshelve":
        this.#books.send(intent);
        break;
      default:
        this.#modes.send(intent);
    }
  }

  #practise(withSlow: boolean): void {
    const { missedWords = [], slowWords = [] } = this.#results?.findings ?? {};
    const slow = withSlow ? slowWords : [];
    if (missedWords.length + slow.length === 0 || this.#host.options.lesson) return;
    this.#host.rounds?.restart(practiceOptions(this.#repeated, missedWords, slow));
  }

  /** The round's options for typing it again, with the keyboard as it is now. */
  get #repeated(): Options {
    const { options } = this.#host;
    const { keyboard, lesson } = options;
    return {
      ...options,
      keyboard: keyboard && this.#keyboard,
      lesson: lesson && { ...lesson, map: undefined },
    };
  }

  #showKeyboard(shown: boolean): void {
    const inLesson = this.#host.options.lesson !== undefined;
    this.#keyboard = { ...this.#keyboard, shown };
    this.#host.records?.remember((learned) => withShown(learned, inLesson, shown));
  }

  #findResults(): void {
    const { view, records, room, options } = this.#host;
    const figures = view.round.result;
    if (!figures || this.#results) return;
    const coaching =
      records && !room ? coachingFor(records, options, figures.wpm, this.#flags.goal) : undefined;
    const results = resultsOf(view.round, figures, coaching);
    this.#results = { ...results, caption: this.#books.caption ?? results.caption };
  }
}
