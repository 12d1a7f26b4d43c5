import type { Command, GameController } from "../../contract/controller.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { Host } from "../../contract/host.ts";
import type { Direction } from "../../engine/grid.ts";
import { isRefused } from "../../engine/rules.ts";
import { adviceFor, type Caption, type Model, situationOf } from "./model.ts";
import { starsOf } from "./progress.ts";
import { givingUpQuestion, layoutQuestion } from "./questions.ts";
import type { Chase } from "./rules/rules.ts";

export type Intent =
  | { readonly type: "move"; readonly direction: Direction }
  | { readonly type: "hint" | "undo" | "retry" }
  /** Leaves for the layout that some flags deal. Without them, it asks which. */
  | { readonly type: "layout"; readonly flags?: FlagValues };

export class ChaseController implements GameController<Chase, Model, Intent> {
  readonly #host: Host<Chase>;
  /** Shown until the next move, as is the hinted move. */
  #message: Caption | undefined;
  #hinted: Direction | undefined;
  #hintAsked = false;
  #latest: Model["latest"];
  #stars: readonly number[] | undefined;

  constructor(host: Host<Chase>) {
    this.#host = host;
  }

  model(): Model {
    const readStars = () => this.#starsWon();
    return {
      ...situationOf(this.#host),
      caption: this.#message ?? adviceFor(this.#host),
      hinted: this.#hinted,
      latest: this.#latest,
      // A view that shows no ladder reads no file for it.
      get stars() {
        return readStars();
      },
    };
  }

  commands(): Command<Intent>[] {
    const { result, options, rounds } = this.#host;
    if (!result) {
      return [
        { label: "Hint", intent: { type: "hint" } },
        { label: "Undo", intent: { type: "undo" } },
        ...(rounds ? [{ label: "Restart", intent: { type: "retry" } as const }] : []),
      ];
    }
    const comesAgain = options.rung !== undefined && result.outcome === "lost";
    return comesAgain || !rounds ? [] : [{ label: "Retry", intent: { type: "retry" } }];
  }

  send(intent: Intent): void {
    const host = this.#host;
    if (intent.type === "layout") this.#changeLayout(intent.flags);
    else if (intent.type === "retry") this.#retry();
    else if (host.result) return;
    else if (intent.type === "move") host.play(intent.direction);
    else if (intent.type === "hint") this.#askForHint();
    else this.#undo();
  }

  happened(events: readonly Chase["event"][]): void {
    this.#latest = events;
    this.#message = undefined;
    this.#hinted = undefined;
    this.#hintAsked = false;
    if (this.#host.result) this.#stars = undefined;
  }

  #starsWon(): readonly number[] {
    this.#stars ??= starsOf(this.#host.records?.digest());
    return this.#stars;
  }

  #say(text: string): void {
    this.#message = { text, kind: "notice" };
  }

  #undo(): void {
    const refusal = this.#host.assistance?.undo();
    if (refusal) this.#say(refusal.refused);
  }

  #askForHint(): void {
    if (this.#hintAsked) return;
    this.#hintAsked = true;
    this.#message = { text: "Thinking", kind: "tip" };
    this.#host.assistance?.hint((advice) => {
      if (isRefused(advice)) return this.#say(advice.refused);
      this.#hinted = advice.move;
      this.#say(`Hint: ${advice.move}. ${advice.note}`);
    });
  }

  #retry(): void {
    const { view, options, rounds } = this.#host;
    if (view.moves > 0) this.#leave("Start again", () => rounds?.restart(options));
  }

  #changeLayout(given: FlagValues | undefined): void {
    const { options, asking, rounds } = this.#host;
    const change = (flags: FlagValues) => this.#leave("Change layout", () => rounds?.next(flags));
    if (given) change(given);
    else asking?.choose(layoutQuestion(this.#starsWon(), options.rung), change);
  }

  /** Leaving drops the saved game, so it is confirmed if more than a first step would be lost. */
  #leave(label: string, go: () => void): void {
    const { view, result, asking } = this.#host;
    if (result || view.moves <= 1) go();
    else asking?.choose(givingUpQuestion(view.moves, label), (sure) => sure && go());
  }
}
