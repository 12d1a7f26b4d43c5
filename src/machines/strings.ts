import { graphemes } from "../text/graphemes.ts";
import { isEpsilon, isOneCharacter, spaceEvent, symbolFinder, tidyName } from "./names.ts";
import { emptyString } from "./table.ts";

export interface TapeSymbol {
  readonly text: string;
  /** Undefined if the machine lacks it. */
  readonly event: number | undefined;
}

/**
 * Gives the symbols of a typed string. A line with spaces, or one that names an event, is a list
 * of events; otherwise each character is one. So is a space, for a machine that reads spaces.
 */
export function stringReader(events: readonly string[]): (line: string) => TapeSymbol[] {
  const find = symbolFinder(events);
  const mostWords = events.reduce((most, name) => Math.max(most, name.split(" ").length), 1);
  const symbolOf = (text: string) => ({ text, event: find(text) });

  /** An event's own name may have spaces, so the longest run of words that names one wins. */
  function listed(words: readonly string[]): TapeSymbol[] {
    const symbols: TapeSymbol[] = [];
    for (let start = 0; start < words.length; ) {
      let length = Math.min(mostWords, words.length - start);
      const run = () => words.slice(start, start + length).join(" ");
      while (length > 1 && find(run()) === undefined) length -= 1;
      symbols.push(symbolOf(run()));
      start += length;
    }
    return symbols;
  }

  const readsSpaces = events.includes(spaceEvent) && events.every(isOneCharacter);
  return (line) => {
    const isSpaced = readsSpaces && !line.includes(spaceEvent);
    const text = tidyName(isSpaced ? line.replaceAll(" ", spaceEvent) : line);
    if (find(text) !== undefined) return [symbolOf(text)];
    if (text === "" || isEpsilon(text)) return [];
    return text.includes(" ") ? listed(text.split(/ +/)) : graphemes(text).map(symbolOf);
  };
}

/** Some events as a line that reads back as them, for a machine with that alphabet. */
export function spelled(names: readonly string[], alphabet: readonly string[]): string {
  return names.join(alphabet.every(isOneCharacter) ? "" : " ");
}

/** A string in a sentence, where an empty one would not be seen. */
export function visible(text: string): string {
  return text === "" ? emptyString : text;
}
