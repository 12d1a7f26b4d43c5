import { graphemes, graphemeWidth, isSimple } from "../../../text/graphemes.ts";
import { printableLines } from "../../../text/printable.ts";
import type { Options } from "./options.ts";
import { hasUnspaced, joinUnspacedLines, splitUnspaced } from "./unspaced.ts";

export interface Word {
  readonly text: string;
  readonly characters: readonly string[];
  /** The last word of a text has none, nor has a character in a script without spaces. */
  readonly separator: " " | "\n" | "";
  /** How many characters and separators come before it. */
  readonly start: number;
  /** The cells by which the line of code or the paragraph that it opens is indented. */
  readonly indent: number;
  /** Whether it is the last word of a line of code or of a paragraph, and more follow. */
  readonly endsLine: boolean;
  readonly heading: boolean;
}

const tabWidth = 4;
const deepestIndent = 40;
const paragraphIndent = 2;

/** Manual pages and fortunes make bold and underlined letters by backing up and striking again. */
function withoutOverstrikes(text: string): string {
  const cells: string[] = [];
  let [column, lineStart] = [0, 0];
  for (const character of text) {
    if (character === "\b") column = Math.max(lineStart, column - 1);
    else if (character === "\n") column = lineStart = cells.push(character);
    else if (character === "_" && column < cells.length) column++;
    else cells[column++] = character;
  }
  return cells.join("");
}

/** Anyone's text as it can be shown and typed: no colour codes or controls, and in NFC. */
export function cleanText(text: string): string {
  if (/^[ -~\n]*$/.test(text)) return text;
  const lines = text.replace(/\r\n?|[\f\v\x85\u2028\u2029]/g, "\n").replaceAll("\ufeff", "");
  const struckOnce = lines.includes("\b") ? withoutOverstrikes(lines) : lines;
  // An ellipsis and the ligatures of typeset text are typed as their parts.
  const spelt = printableLines(struckOnce).replace(/[…ﬀ-ﬆ]/g, (joined) => joined.normalize("NFKC"));
  return spelt.normalize("NFC");
}

/** The characters that can be seen, which are those that must be typed. */
export function charactersOf(text: string): string[] {
  const all = graphemes(text);
  return isSimple(text) ? all : all.filter((character) => graphemeWidth(character) > 0);
}

function indentOf(line: string): number {
  const blanks = line.slice(0, line.length - line.trimStart().length);
  return Math.min(deepestIndent, blanks.replaceAll("\t", " ".repeat(tabWidth)).length);
}

interface Splitting extends Pick<Options, "code" | "paragraphs" | "headings" | "rulesVersion"> {
  /** For a part of an endless text: how many characters came before it. */
  readonly continuing?: number;
}

/** The words of one line, each with whether a blank follows it. */
function wordsInLine(line: string, byCharacter: boolean): [string[], spaced: boolean][] {
  const found: [string[], boolean][] = [];
  for (const part of line.split(/\s+/)) {
    const characters = charactersOf(part);
    if (characters.length === 0) continue;
    const pieces = byCharacter ? splitUnspaced(characters) : [characters];
    for (const piece of pieces) found.push([piece, piece === pieces.at(-1)]);
  }
  return found;
}

export function splitWords(source: string, splitting: Splitting = {}): Word[] {
  const { code = false, paragraphs = false, continuing } = splitting;
  const clean = cleanText(source);
  const byCharacter = splitting.rulesVersion !== 1 && hasUnspaced(clean);
  const keepsLines = code || paragraphs;
  const lines = keepsLines ? clean.split("\n") : [byCharacter ? joinUnspacedLines(clean) : clean];
  const headings = new Set(paragraphs ? splitting.headings : []);
  const words: Word[] = [];
  let start = continuing ?? 0;
  for (const [number, line] of lines.entries()) {
    const found = wordsInLine(line, byCharacter);
    const heading = headings.has(number);
    // As in print, only a paragraph that follows another is indented.
    const followsProse = !heading && words.at(-1)?.heading === false;
    let indent = code ? indentOf(line) : followsProse ? paragraphIndent : 0;
    for (const [characters, spaced] of found) {
      const endsLine = keepsLines && characters === found.at(-1)?.[0];
      const text = characters.join("");
      const runsOn = !spaced || (endsLine && byCharacter && hasUnspaced(text));
      const separator = code && endsLine ? "\n" : runsOn ? "" : " ";
      words.push({ text, characters, separator, start, indent, endsLine, heading });
      start += characters.length + separator.length;
      indent = 0;
    }
  }
  const last = continuing === undefined ? words.pop() : undefined;
  if (last) words.push({ ...last, separator: "", endsLine: false });
  return words;
}

/** What there is to type, without indents. */
export function joinWords(words: readonly Word[]): string {
  return words.map(({ text, separator }) => text + separator).join("");
}

/** How many characters and separators some words have, from the start of their text. */
export function lengthOf(words: readonly Word[]): number {
  const last = words.at(-1);
  return last ? last.start + last.characters.length + last.separator.length : 0;
}

/** A text in the one form that options hold it in. It is "" if there is nothing to type. */
export function tidyText(text: string, code = false): string {
  // Most prose needs only its blanks evened out, and a first frame is waiting.
  const evened = cleanText(text).trim().replace(/\s+/g, " ");
  if (!code && isSimple(evened)) return evened;
  const words = splitWords(text, { code });
  return words.map((word) => " ".repeat(word.indent) + joinWords([word])).join("");
}
