// Collections of short texts: fortune files, and Monkeytype's and tt's JSON.
import { InputError } from "../../../engine/input-error.ts";
import { truncate } from "../../../text/layout.ts";
import { printable } from "../../../text/printable.ts";
import { tidyText } from "../rules/words.ts";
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
  if (opensAsJson || /\.json$/i.test(name)) return jsonQuotes(text, name);
  // Searching a whole book for a line of one character is far quicker without a pattern.
  if (!text.startsWith("%") && !text.includes("\n%")) return undefined;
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

export function quoteSource(entries: readonly Entry[], name: string, title: string): Source {
  const deck = new Deck(entries);
  return ({ random }) => {
    // Two passes, since the search may begin near the end of one.
    for (let tries = 0; tries < 2 * entries.length; tries++) {
      const entry = deck.draw(random);
      const quote = typeof entry === "string" ? fortuneQuote(entry) : entry;
      const text = tidyText(quote.text.slice(0, longestQuote));
      const author = printable(quote.source?.slice(0, longestQuote) ?? "").replace(/\s+/g, " ");
      if (text !== "") return { text, source: truncate(author.trim(), longestSource) || title };
    }
    throw nothingToType(name);
  };
}
