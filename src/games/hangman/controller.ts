import type { GameController } from "../../contract/controller.ts";
import type { Host } from "../../contract/host.ts";
import { GuessingController } from "./controls/guessing.ts";
import type { Intent, Model } from "./controls/model.ts";
import { SpellingController } from "./controls/spelling.ts";
import { isSpellingTest } from "./rules/options.ts";
import type { Hangman } from "./rules/rules.ts";

export function controller(host: Host<Hangman>): GameController<Hangman, Model, Intent> {
  const { options } = host;
  if (isSpellingTest(options)) return new SpellingController(host, options);
  return new GuessingController(host);
}
