// Takes an arrow's label apart into events and outputs, before any of its escapes are decoded.
import { isOneCharacter, spellsEpsilon, tidyName } from "../names.ts";

export interface LabelPart {
  readonly events: readonly string[];
  readonly output: string;
}

/** A call's arguments, a guard or a set. A bracket just before a comma is a symbol. */
const bracketed = String.raw`\w\([^()]*\)|\[(?!\s*,)[^[\]]*\]|\{(?!\s*,)[^{}]*\}`;
const item = new RegExp(`(?:${bracketed}|[^,])+`, "g");
/** A slash that follows a word and a space, and has no space after it, begins a path: `GET /a`. */
const path = String.raw`(?<=[^\s,]{2} )/[^\s,]+|(?<=\b(?:GET|POST|PUT|DELETE|HEAD) )/$|://[^\s,]*`;
const noOutput = new RegExp(`${bracketed}|${path}`, "g");

function betweenCommas(text: string): string[] {
  return text.match(item) ?? [];
}

export function namesIn(list: string): string[] {
  const inside = /^\s*\{(?!\s*,)([^{},]+,[^{}]+)\}\s*$/.exec(list)?.[1] ?? list;
  const names = betweenCommas(inside).map(tidyName).filter(Boolean);
  return names.length > 0 ? names : [","];
}

/** The place of the slash before an output, or -1. */
function slashIn(part: string): number {
  if (/(^|,)\s*\/\s*(,|$)/.test(part)) return -1;
  return part.replace(noOutput, (found) => "_".repeat(found.length)).indexOf("/", 1);
}

/** The parts of a label: `a, b`, `a, b / x` or `a/x, b/y`. A stacked one has its output beneath. */
export function partsOf(label: string, isStacked = false): LabelPart[] {
  const lines = label.split("\n").map(tidyName).filter(Boolean);
  const [above = "", beneath = ""] = lines;
  if (isStacked && lines.length === 2 && slashIn(above) < 0 && !above.endsWith(",")) {
    return [{ events: above.split(" | ").flatMap(namesIn), output: beneath }];
  }
  return lines
    .flatMap((line) => (line.split("/").length > 2 ? betweenCommas(line) : line))
    .map(tidyName)
    .filter(Boolean)
    .map((part) => {
      const slash = slashIn(part);
      if (slash < 0) return { events: namesIn(part), output: "" };
      return { events: namesIn(part.slice(0, slash)), output: part.slice(slash + 1).trim() };
    });
}

/** The characters from one to another, by their codes. */
export function charactersBetween(first: string, last: string): string[] {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  return Array.from({ length: to - from + 1 }, (_, step) => String.fromCharCode(from + step));
}

/** `a-c` or `0..9`: a range runs upward, within the digits or the letters of one case. */
function rangeIn(text: string): string[] | undefined {
  const [, first = "", last = ""] = /^(\w) ?(?:[-–−…]|\.{2,3}) ?(\w)$/.exec(text) ?? [];
  const isRange = /^(\d\d|[a-z]{2}|[A-Z]{2})$/.test(first + last) && first < last;
  return isRange ? charactersBetween(first, last) : undefined;
}

/** The symbols of `a-c`, `[0-9a-f]`, `a|b`, `a+b` or `{a,b}`. Undefined for any other text. */
function symbolsIn(text: string): string[] | undefined {
  if (isOneCharacter(text) || spellsEpsilon(text)) return [text];
  const [, inClass, inSet] = /^(?:\[(?!\^)(.+)\]|[{(](.+)[})])$/.exec(text) ?? [];
  const members =
    inClass !== undefined && !inClass.includes(",")
      ? (inClass.match(/\w-\w|\S/gu) ?? [])
      : (inClass ?? inSet ?? text).split(/(?<=[^\s,|+∪])\s*[,|+∪]/).map(tidyName);
  const symbols = members.map((one) =>
    isOneCharacter(one) || spellsEpsilon(one) ? [one] : rangeIn(one),
  );
  return symbols.every((some) => some !== undefined) ? symbols.flat() : undefined;
}

/** The same parts with each set, range or choice of symbols written out. */
export function withSetsOpened(parts: readonly LabelPart[]): LabelPart[] {
  return parts.map(({ events, output }) => ({
    events: events.flatMap((event) => symbolsIn(event) ?? event),
    output,
  }));
}

/** Whether a text stands for all of an alphabet, or all but some of it: `Σ`, `Σ-a` or `[^a]`. */
export function isOpenSet(text: string): boolean {
  return /^[Σ∑]( ?[-−\\∖].*)?$|^\[\^.+\]$/.test(text);
}

/** Whether an event's own name would be taken for several symbols. */
export function readsAsSet(name: string): boolean {
  return (
    isOpenSet(name) ||
    (!isOneCharacter(name) && (/^[{[(]/.test(name) || symbolsIn(name) !== undefined))
  );
}
