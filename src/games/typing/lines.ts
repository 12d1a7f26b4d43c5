import type { Lines } from "../../contract/lines.ts";
import type { Typing } from "./rules/rules.ts";
import type { Figures } from "./rules/state.ts";

function lineFigures({ seconds, raw, netAccuracy, wordAccuracy }: Figures): string[] {
  return [
    "",
    `Word accuracy: ${wordAccuracy}% (word by word, so a slip costs only its own word)`,
    `Net accuracy: ${netAccuracy}% (right characters minus wrong, position by position)`,
    `Speed: ${raw} WPM`,
    `Time: ${seconds} seconds`,
  ];
}

/** For the replay of a round that was typed key by key. */
function keyFigures(figures: Figures): string[] {
  const { wpm, raw, accuracy, netAccuracy, wordAccuracy, consistency, seconds } = figures;
  return [
    "",
    `Speed: ${wpm} WPM (raw: ${raw})`,
    `Accuracy: ${accuracy}% (net: ${netAccuracy}%, by word: ${wordAccuracy}%)`,
    `Consistency: ${consistency}%`,
    `Time: ${seconds} seconds`,
  ];
}

/** Line entry. The prompt is empty, so that the copy stands right beneath the text. */
export const lines: Lines<Typing> = {
  opening: ({ options: { source, note, line }, view }) => [
    ...(note === undefined ? [] : [note]),
    ...(source === undefined ? [] : [`Source: ${source}`]),
    ...(line ? ["Type this text and press Enter. The clock is running."] : []),
    "",
    view.text,
  ],
  prompt: () => "",
  moveText: (line, milliseconds) => `${milliseconds} line ${line}`,
  after: () => [],
  ending: ({ options }, figures) => (options.line ? lineFigures(figures) : keyFigures(figures)),
  again: () => "Another text? Enter goes on, n stops: ",
};
