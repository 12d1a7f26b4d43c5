// Collections of short texts: fortune files, and Monkeytype's and tt's JSON.
import { InputError } from "../../../engine/input-error.ts";
import { truncate } from "../../../text/layout.ts";
import { printable } from "../../../text/printable.ts";
import { cleanText, tidyText } from "../rules/words.ts";
import { dedented } from "./code-blocks.ts";
import { Deck } from "./deck.ts";
import { nothingToType, type Source } from "./source.ts";

interface Quote {
  readonly text: string;
  readonly source?: string | undefined;
}

/** A quote, or a fortune that is taken apart only if it is drawn. */
type Entry = Quote | string;

/** Longer stretches between `%` lines are the chapters of a book. */
const longestUsualFortune = 4000;
const longestQuote = 20_000;
const longestSource = 200;

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

function parseJson(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, position] = /position (\d+)/.exec(String(error)) ?? [];
    const line = position && `, line ${text.slice(0, Number(position)).split("\n").length}`;
    throw new InputError(
      `${name}${line ?? ""}: this is not valid JSON. To type it as it stands, add --code.`,
    );
  }
}

function jsonQuotes(text: string, name: string): Quote[] {
  const parsed = parseJson(text, name);
  const items = isRecord(parsed) && "quotes" in parsed ? parsed.quotes : parsed;
  if (isRecord(items) && Array.isArray(items.words)) {
    throw new InputError(`${name} is a word list. Give it with --words.`);
  }
  if (!Array.isArray(items)) {
    throw new InputError(
      `${name} is JSON, but holds no quotes: {"quotes": [{"text": "..."}]} or [{"text": "..."}]. To type it as it stands, add --code.`,
    );
  }
  return items.map((item: unknown, index) => {
    if (!isRecord(item) || typeof item.text !== "string") {
      throw new InputError(`${name}: quote ${index + 1} has no "text".`);
    }
    const source = item.source ?? item.attribution;
    return { text: item.text, source: typeof source === "string" ? source : undefined };
  });
}

/** The quotes of a text, or undefined if it is no collection. */
export function findQuotes(text: string, name: string): Entry[] | undefined {
  const opensAsJson = /^\s*(?:\{\s*"|\[\s*\{\s*"|(?:\[\s*\]|\{\s*\})\s*$)/.test(text);
  return opensAsJson || /\.json$/i.test(name) ? jsonQuotes(text, name) : findFortunes(text);
}

export function findFortunes(text: string): string[] | undefined {
  // Searching a whole book for a line of one character is far quicker without a pattern.
  const first = text.indexOf("%");
  if (first < 0 || (first > 0 && !text.includes("\n%", first - 1))) return undefined;
  const fortunes = text.split(/^%[ \t]*$/m);
  const isCollection = fortunes.length > 1 && text.length / fortunes.length <= longestUsualFortune;
  return isCollection ? fortunes : undefined;
}

/** A fortune names its author on a last line that begins with a dash. */
function fortuneQuote(fortune: string): Quote {
  const dash = [...fortune.matchAll(/^[ \t]*(?:--|[—―])[ \t]*(?=\S)/gm)].at(-1);
  if (!dash) return { text: fortune };
  const text = fortune.slice(0, dash.index);
  const source = fortune.slice(dash.index + dash[0].length).trim();
  // A dash may also open a line of speech; an author's name runs on only in indented lines.
  const isAuthor = /\S/.test(text) && !/\n\S/.test(source) && source.length <= longestSource;
  return isAuthor ? { text, source } : { text: fortune };
}

function isPicture(fortune: string): boolean {
  const marks = fortune.replace(/\s/g, "");
  return (
    fortune.trim().includes("\n") &&
    marks.replace(/[\p{L}\p{M}\p{N}]/gu, "").length * 3 > marks.length
  );
}

const hasLines = ({ text }: Quote) => text.trim().includes("\n");

/** In a file of mostly single lines, an entry that was only wrapped is still prose. */
function codeTest(entries: readonly Entry[]): (entry: Entry) => boolean {
  const several = entries.filter((entry) => typeof entry !== "string" && hasLines(entry));
  const areMost = several.length * 2 > entries.length;
  return (entry) =>
    typeof entry !== "string" &&
    hasLines(entry) &&
    (areMost || /\n[ \t]|[{}=<>]|\w\(/.test(entry.text));
}

export function quoteSource(
  entries: readonly Entry[],
  name: string,
  title: string,
  allCode = false,
): Source {
  const deck = new Deck(entries);
  const isCode = codeTest(entries);
  return ({ random }) => {
    // Two passes, since the search may begin near the end of one. Pictures are a last resort.
    for (let tries = 0; tries < 4 * entries.length; tries++) {
      const entry = deck.draw(random);
      const isFortune = typeof entry === "string";
      const quote = isFortune ? fortuneQuote(entry.slice(0, longestQuote)) : entry;
      const code = allCode || isCode(entry);
      if (isFortune && !code && tries < 2 * entries.length && isPicture(cleanText(quote.text)))
        continue;
      const written = quote.text.slice(0, longestQuote);
      const text = tidyText(code ? dedented(written) : written, code);
      const author = printable(quote.source?.slice(0, longestQuote) ?? "").replace(/\s+/g, " ");
      const source = truncate(author.trim(), longestSource) || title;
      if (text !== "") return code ? { text, source, code } : { text, source };
    }
    throw nothingToType(name);
  };
}
