import type { Lines } from "../../contract/lines.ts";
import { count } from "../../text/phrases.ts";
import { goalOf, verdictOn } from "./course/verdict.ts";
import type { Options } from "./rules/options.ts";
import type { Typing } from "./rules/rules.ts";
import type { Figures } from "./rules/state.ts";
import type { View } from "./rules/view.ts";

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

function lessonOpening({ lesson }: Options): string[] {
  if (!lesson) return [];
  const map = (lesson.map ?? []).map(({ stage, title, passed }, index) => {
    const mark = passed === undefined ? "" : `, passed at ${Math.round(passed)} wpm`;
    return `${index + 1}. ${stage}: ${title}${mark}`;
  });
  const { number, of, title, intro } = lesson;
  return [...map, `Lesson ${number} of ${of}. ${title}`, intro, `Goal: ${goalOf(lesson)}.`];
}

function lessonEnding({ lesson }: Options, figures: Figures): string[] {
  if (!lesson) return [];
  const { headline, advice } = verdictOn(lesson, figures);
  return [`${headline} ${advice}`];
}

/** Line entry. The prompt is empty, so that the copy stands right beneath the text. */
export const lines: Lines<Typing> = {
  opening: ({ options, view }) => [
    ...(options.note === undefined ? [] : [options.note]),
    ...lessonOpening(options),
    ...(options.source === undefined ? [] : [`Source: ${options.source}`]),
    ...(options.chapter === undefined ? [] : [options.chapter]),
    ...(options.line ? ["Type this text and press Enter. The clock is running."] : []),
    "",
    view.text,
  ],
  prompt: () => "",
  moveText: (line, milliseconds) => `${milliseconds} line ${line}`,
  after: () => [],
  ending: ({ options }, figures) => [
    ...(options.line ? lineFigures(figures) : keyFigures(figures)),
    ...lessonEnding(options, figures),
  ],
  again: ({ options }) =>
    `${options.lesson ? "Go on with the course?" : "Another text?"} Enter goes on, n stops: `,
};

const mostMissedTold = 5;

/** The words that differ, by their places. It tells a listener what a glance tells a reader. */
function missedSentence({ text, typed }: View): string {
  const missed = text.split(/\s+/).filter((word, index) => word !== typed[index]);
  const more = missed.length - mostMissedTold;
  const told = missed.slice(0, mostMissedTold).join(", ");
  return `Check ${told}${more > 0 ? ` and ${more} more` : ""}.`;
}

/** The same for a screen reader: whole numbers, no abbreviations, and the news first. */
export const spoken: Lines<Typing> = {
  ...lines,
  opening: (position) => [...lines.opening(position).slice(0, -2).map(inWords), position.view.text],
  ending: ({ options, view }, figures) => [
    ...lessonEnding(options, figures).map(inWords),
    `${Math.round(figures.raw)} words a minute, ${Math.floor(figures.wordAccuracy)} percent right, in ${count(Math.round(figures.seconds), "second")}.`,
    figures.wordAccuracy === 100 ? "Every word was right." : missedSentence(view),
  ],
};

function inWords(line: string): string {
  return line.replace(/(\d) wpm\b/g, "$1 words a minute");
}
