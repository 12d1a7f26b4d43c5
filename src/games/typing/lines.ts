import type { Lines } from "../../contract/lines.ts";
import type { Typing } from "./rules/rules.ts";

/** Line entry. The prompt is empty, so that the copy stands right beneath the text. */
export const lines: Lines<Typing> = {
  opening: ({ options: { source, note }, view }) => [
    ...(note === undefined ? [] : [note]),
    ...(source === undefined ? [] : [`Source: ${source}`]),
    "Type this text and press Enter. The clock is running.",
    "",
    view.text,
  ],
  prompt: () => "",
  moveText: (line, milliseconds) => `${milliseconds} line ${line}`,
  after: () => [],
  ending: (_, { seconds, raw, netAccuracy, wordAccuracy }) => [
    "",
    `Word accuracy: ${wordAccuracy}% (word by word, so a slip costs only its own word)`,
    `Net accuracy: ${netAccuracy}% (right characters minus wrong, position by position)`,
    `Speed: ${raw} WPM`,
    `Time: ${seconds} seconds`,
  ],
  again: "Another text? Enter goes on, n stops: ",
};
