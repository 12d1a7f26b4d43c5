import type { BoardProps, WebView } from "../../../ui/web/game-view.ts";
import type { Intent, Model } from "../controls/model.ts";
import type { HangmanStatistics } from "../statistics.ts";
import { Guessing } from "./guessing.tsx";
import { Options } from "./options.tsx";
import { SecretForm } from "./secret-form.tsx";
import { Spelling } from "./spelling.tsx";
import { Statistics } from "./statistics.tsx";

function Board({ model, ...rest }: BoardProps<Model, Intent>) {
  if (model.kind === "spelling") return <Spelling model={model} {...rest} />;
  return <Guessing model={model} {...rest} />;
}

export const view: WebView<Model, Intent, HangmanStatistics> = {
  Board,
  Options,
  Setup: SecretForm,
  Statistics,
  help: [
    "Find the word before the snowman is finished. Pick a letter: if it is in the word, it shows wherever it belongs. If not, you lose a heart and the snowman grows.",
    "Your record is your win with the fewest misses. A game with a hint sets no record.",
    "Under Word lists you can type or paste your own words. Play them as a quiz, or as a spelling test in which you hear or glimpse each word and write it whole. The words that you miss come round again.",
    "Options has other languages, more tries, a game for two players, and an evil word that dodges your guesses.",
  ],
  keys: [
    ["A–Z", "guess a letter"],
    ["?", "a hint"],
    ["Enter", "check a spelling; the next word"],
  ],
  // A link's own word is for its first game only.
  place: (model) => (model.kind === "guessing" && model.given ? {} : { word: undefined }),
};
