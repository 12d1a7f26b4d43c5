import type { Command, GameController } from "../../../contract/controller.ts";
import type { Host } from "../../../contract/host.ts";
import { graphemes } from "../../../text/graphemes.ts";
import { printable } from "../../../text/printable.ts";
import { alphabetFor } from "../board.ts";
import { differenceOf } from "../difference.ts";
import { blanked } from "../rules/clue.ts";
import type { Fair } from "../rules/options.ts";
import type { Hangman } from "../rules/rules.ts";
import { longestSecret } from "../rules/secret.ts";
import { glimpseMilliseconds, isSameCharacter } from "../rules/spelling-test.ts";
import { type Intent, roundOf, type SpellingModel } from "./model.ts";

/** Offered with every word, so that they give nothing away. */
const signs = ["'", "-", " "];

/** One word of a spelling test: look, cover, write, check. The word is never in sight beside the answer. */
export class SpellingController implements GameController<Hangman, SpellingModel, Intent> {
  readonly #host: Host<Hangman>;
  readonly #asked: Fair;
  #coverAt: number | undefined;
  #draft = "";
  #refusal: string | undefined;

  constructor(host: Host<Hangman>, asked: Fair) {
    this.#host = host;
    this.#asked = asked;
    if (this.#isOpen) this.#coverAt = host.now() + glimpseMilliseconds;
  }

  get #isOpen(): boolean {
    return this.#host.view.state === "guessing";
  }

  model(): SpellingModel {
    const { word, clue, language } = this.#asked;
    const [answer] = this.#host.view.guessed;
    const sentence = clue && blanked(clue, word) !== clue ? clue : undefined;
    return {
      kind: "spelling",
      ...roundOf(this.#host),
      dictation: this.#isOpen ? { word, sentence, language } : undefined,
      glimpse: this.#coverAt === undefined ? undefined : word,
      draft: this.#draft,
      keys: this.#keys(),
      refusal: this.#refusal,
      difference: answer === undefined ? undefined : differenceOf(answer, word),
    };
  }

  commands(): Command<Intent>[] {
    if (!this.#isOpen || this.#host.replaying) return [];
    return [
      { label: "Look again", intent: { type: "look" } },
      { label: "Check", intent: { type: "check" }, primary: true },
    ];
  }

  send(intent: Intent, at: number): void {
    if (!this.#isOpen) return;
    this.#refusal = undefined;
    if (intent.type === "look") {
      this.#draft = "";
      this.#coverAt = at + glimpseMilliseconds;
    } else if (intent.type === "write") {
      this.#draft = graphemes(printable(intent.text)).slice(0, longestSecret).join("");
      this.#coverAt = undefined;
    } else if (intent.type === "check") {
      this.#refusal = this.#host.play(this.#draft)?.refused;
    }
  }

  happened(): void {
    this.#coverAt = undefined;
  }

  wakeAt(): number | undefined {
    return this.#coverAt;
  }

  wake(): void {
    this.#coverAt = undefined;
  }

  #keys(): string[] {
    const keys = [...alphabetFor(this.#host.view), ...signs];
    const hasKey = (character: string) => keys.some((key) => isSameCharacter(key, character));
    return graphemes(this.#asked.word).every(hasKey) ? keys : [];
  }
}
