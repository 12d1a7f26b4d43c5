// Each language's punctuation and capitals. Replays of endless texts depend on these.
import { capitalised } from "../../../text/phrases.ts";
import type { Options } from "./options.ts";

/** What goes before and after a sentence or a word. */
type Around = readonly [open: string, close: string];

export interface Marks {
  readonly stop: Around;
  readonly question: Around;
  readonly exclamation: Around;
  readonly quotes: Around;
  readonly brackets: Around;
  readonly comma: string;
  readonly semicolon: string;
  readonly colon: string;
  capitalised(word: string): string;
}

const english: Marks = {
  stop: ["", "."],
  question: ["", "?"],
  exclamation: ["", "!"],
  quotes: ['"', '"'],
  brackets: ["(", ")"],
  comma: ",",
  semicolon: ";",
  colon: ":",
  capitalised,
};

const arabic: Partial<Marks> = { question: ["", "؟"], comma: "،", semicolon: "؛" };
const chinese: Partial<Marks> = {
  stop: ["", "。"],
  question: ["", "？"],
  exclamation: ["", "！"],
  quotes: ["“", "”"],
  brackets: ["（", "）"],
  comma: "，",
  semicolon: "；",
  colon: "：",
};

/** How languages differ from English, under their codes. */
const differences: Readonly<Record<string, Partial<Marks>>> = {
  fr: {
    question: ["", " ?"],
    exclamation: ["", " !"],
    quotes: ["« ", " »"],
    semicolon: " ;",
    colon: " :",
  },
  es: { question: ["¿", "?"], exclamation: ["¡", "!"], quotes: ["«", "»"] },
  "de cs sk sl bg lt is": { quotes: ["„", "“"] },
  "pl hu ro hr": { quotes: ["„", "”"] },
  "it ru uk be ca": { quotes: ["«", "»"] },
  "tr az": { capitalised: (word) => capitalised(word.replace(/^i/, "İ")) },
  nl: { capitalised: (word) => capitalised(word.replace(/^ij/, "IJ")) },
  el: { question: ["", ";"], semicolon: ",", quotes: ["«", "»"] },
  // Unicode has Georgian capitals, but they are for titles, and no keyboard has them.
  ka: { capitalised: (word) => word, quotes: ["„", "“"] },
  hy: { stop: ["", "։"], question: ["", "։"], exclamation: ["", "։"], quotes: ["«", "»"] },
  "hi ne bn pa sa": { stop: ["", "।"] },
  "ar fa": arabic,
  ur: { ...arabic, stop: ["", "۔"] },
  zh: chinese,
  ja: { ...chinese, quotes: ["「", "」"], comma: "、", semicolon: "、" },
};

/** For a list that does not name its language: letters that tell it, the surest first. */
const tellingLetters: readonly (readonly [code: string, letters: RegExp])[] = [
  ["ka", /[\u10d0-\u10ff]/],
  ["ja", /[\u3040-\u30ff]/],
  ["zh", /[\u4e00-\u9fff]/],
  ["el", /[α-ω]/],
  ["hy", /[ա-ֆ]/],
  ["hi", /[\u0900-\u0a7f]/],
  ["ar", /[\u0620-\u064a]/],
  ["ru", /[а-я]/],
  ["tr", /[ığ]/],
];

function languageOf(words: readonly string[]): string | undefined {
  const text = words.join("");
  return tellingLetters.find(([, letters]) => letters.test(text))?.[0];
}

export function marksFor(
  { language, rulesVersion }: Pick<Options, "language" | "rulesVersion">,
  words: readonly string[],
): Marks {
  if (rulesVersion === 1) return english;
  const code = (language ?? languageOf(words))?.split(/[-_]/)[0]?.toLowerCase() ?? "en";
  const entry = Object.entries(differences).find(([codes]) => codes.split(" ").includes(code));
  return { ...english, ...entry?.[1] };
}
