import { graphemes } from "../text/graphemes.ts";
import { baseName } from "../text/paths.ts";
import { quoted } from "../text/phrases.ts";
import { printable } from "../text/printable.ts";
import { suggest } from "../text/suggest.ts";

/** A name as it is shown: safe to print, and without the spaces around it. */
export function tidyName(text: string): string {
  if (/^[!-~]*$/.test(text)) return text;
  return printable(text).replaceAll("\u00a0", " ").trim().normalize("NFC");
}

/** What two spellings of one name have in common. By way of upper case, so that ß meets SS. */
export function nameKey(text: string): string {
  return tidyName(text).toLowerCase().toUpperCase().toLowerCase();
}

export function isOneCharacter(name: string): boolean {
  return name.length === 1 || graphemes(name).length === 1;
}

/** The name of the event that reads a space, since no name may be blank. */
export const spaceEvent = "␣";

/** Whether a text is one of the letters that textbooks use for the empty string. */
export function isEpsilon(text: string): boolean {
  return /^(ε|ϵ|ɛ|λ|𝜀|𝜖|𝜆)$/u.test(text);
}

/** The same in words, as those write it who cannot type the letter. */
export function spellsEpsilon(text: string): boolean {
  return isEpsilon(text) || /^(\\*(eps|(var)?epsilon|lambda)|&(epsilon|lambda);)$/i.test(text);
}

export type Finder = (text: string) => number | undefined;

/** Gives a name's number in any letter case, unless only their case tells two names apart. */
export function nameFinder(names: readonly string[]): Finder {
  const exact = new Map(names.map((name, number) => [name, number]));
  let folded: Map<string, number | undefined> | undefined;
  function fold(): Map<string, number | undefined> {
    const keys = new Map<string, number | undefined>();
    for (const [number, key] of names.map(nameKey).entries()) {
      keys.set(key, keys.has(key) ? undefined : number);
    }
    return keys;
  }
  return (text) => {
    const found = exact.get(text) ?? exact.get(tidyName(text));
    if (found !== undefined) return found;
    folded ??= fold();
    return folded.get(nameKey(text));
  };
}

/** The same for the symbols of a string, where `A` is never `a`. */
export function symbolFinder(events: readonly string[]): Finder {
  const find = nameFinder(events);
  return (text) => {
    const event = find(text);
    if (event === undefined) return undefined;
    return isOneCharacter(text) && events[event] !== text ? undefined : event;
  };
}

/** A file's name without its folder and its extension. */
export function stemOf(path: string): string {
  return tidyName(baseName(path).replace(/(?<=.)\.[^.]*$/, ""));
}

/** How the names of machines' files end. */
export const machineEndings: readonly string[] =
  ".jff .jflap .csv .tsv .txt .md .markdown .mmd .mermaid .dot .gv".split(" ");

/** The sentences that answer a line which names no event. */
export function unknownEvent(events: readonly string[], text: string): string {
  const advice = events.length > 0 ? suggest(text.trim(), events) : "The machine has none.";
  return `${quoted(text.trim())} is not an event. ${advice}`;
}
