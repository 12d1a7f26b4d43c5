// A list of strings with their verdicts, as teachers write it. Every line is a test, a title above
// the tests, a comment, or a reason to refuse the file.
import { distance } from "fastest-levenshtein";
import { InputError } from "../engine/input-error.ts";
import { refuseMachine } from "../machines/limits.ts";
import { spellsEpsilon, tidyName } from "../machines/names.ts";
import { visible } from "../machines/strings.ts";
import { type NumberedLine, numberedLines } from "../text/numbered-lines.ts";
import { quoted } from "../text/phrases.ts";
import { findSheet } from "../text/sheet.ts";

export interface TestCase {
  readonly string: string;
  readonly accepted: boolean;
}

/** A line, with the test that it seems to be. */
interface Reading extends NumberedLine {
  readonly test: TestCase | undefined;
}

const verdicts = new Map([
  ..."1 accept accepts accepted true yes ✓".split(" ").map((word) => [word, true] as const),
  ..."0 reject rejects rejected false no ✗".split(" ").map((word) => [word, false] as const),
]);
const plainVerdict = /^(accept|reject)(s|ed)?$/i;

const stringHeading = /^(test |input )?(string|input|word)s?( ?\(w\))?$|^test$/;
const verdictHeading =
  /^((expected|correct) )?(verdict|result|outcome|output|answer)$|^expect(ed)?$|^(accept(s|ed)?|in (the )?l(anguage)?)\??$|^accept ?(\/|or) ?reject$/;
/** A title such as `Question 1` only looks like a test. */
const titleWord =
  /^(question|q|homework|hw|exercise|problem|test|task|sheet|assignment|part|lab|quiz|week|unit|chapter|string|input|word)s?(?![a-z])/i;
const comment = /^\s*(#|\/\/)/;
const decoration = /^[\s,;"|]*$|^\s*(```|~~~)|^[\s|:]*[-=]{3,}[\s|:=-]*$|^\s*\|[\s|:-]*$/;
const separator = String.raw`(?:\s*(?:->|=>|→)\s*|:\s+|\s+[-–]\s+|[\s,;|]+)`;
const verdictLast = new RegExp(`^(.*?)(${separator})("[^",;]*"|[^\\s,;|]+)$`);
const verdictFirst = new RegExp(`^([^\\s,;|:]+)(${separator})(.*)$`);
const longestLine = 100_000;

function unquoted(text: string): string {
  const [, quote, inner] = /^(["`]|\*\*)(.*)\1$/.exec(text) ?? [];
  return quote ? (inner ?? "").replaceAll('""', '"') : text;
}

function testOf(string: string, verdict: string): TestCase | undefined {
  const accepted = verdicts.get(unquoted(verdict.trim()).trim().toLowerCase());
  const text = unquoted(tidyName(string));
  const isEmpty = spellsEpsilon(text.trim()) || /^(\(empty( string)?\)|'')$/i.test(text);
  return accepted === undefined ? undefined : { string: isEmpty ? "" : text, accepted };
}

/** Without a comment after it, or the empty cells that a spreadsheet adds. */
function bare(content: string): string {
  const text = content.replace(/(?<=\S)\s+(#|\/\/) .*[a-z]{2}.*$/i, (found) =>
    verdicts.has(found.split(/\s/).at(-1)?.toLowerCase() ?? "") ? found : "",
  );
  let end = text.length;
  while (end > 0 && /[\s,;|]/.test(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end).replace(/[ \u00a0]{20,}/g, " ");
}

const withoutLead = (text: string) => text.replace(/^[\s,;|]+/, "");

/** Three cells in a row are no string with a comma in it. */
function isOneCell(string: string, between: string): boolean {
  const delimiter = /[,;|\t]/.exec(between)?.[0];
  return /^".*"$/.test(string) || !(string.includes(delimiter ?? "\n") || /\t|, /.test(string));
}

function stringThenVerdict(content: string): TestCase | undefined {
  const [, before = "", between = "", verdict = ""] = verdictLast.exec(bare(content)) ?? [];
  const string = withoutLead(before);
  // In `accept 0`, the string is 0.
  if (plainVerdict.test(string) && !plainVerdict.test(verdict)) return undefined;
  return isOneCell(string, between) ? testOf(string, verdict) : undefined;
}

function verdictThenString(content: string): TestCase | undefined {
  const [, verdict = "", between = "", string = ""] =
    verdictFirst.exec(withoutLead(bare(content))) ?? [];
  return isOneCell(string, between) ? testOf(string, verdict) : undefined;
}

/** Takes off the bullets of a list, or numbers that count up from 1. */
function withoutListMarks(lines: readonly NumberedLine[]): readonly NumberedLine[] {
  const mark = /^\s*(?:[-*•]\s|(\d+)(?:[.)]\s|[,;\t]))(?=\s*[^\s,;]+[\s,;]+[^\s,;])/;
  const marks = lines.flatMap(({ content }) => [mark.exec(content)].filter((one) => one !== null));
  const isList = marks.every(([, number], at) => number === undefined || Number(number) === at + 1);
  return isList ? lines.map((one) => ({ ...one, content: one.content.replace(mark, "") })) : lines;
}

function readLines(all: readonly NumberedLine[]): Reading[] {
  const lines = withoutListMarks(all);
  const countOf = (read: typeof stringThenVerdict) =>
    lines.filter(({ content }) => read(content)).length;
  const isReversed = countOf(verdictThenString) > countOf(stringThenVerdict);
  // Where commas part the cells, no string holds one without quotes.
  const hasCells =
    lines.filter(({ content }) => /[,;]\s*\w+$/.test(bare(content))).length * 2 > lines.length;
  let heading: string | undefined;
  return lines.flatMap((one) => {
    const text = bare(one.content).trim();
    // `Accept:` may stand over a list of strings.
    const [, word] = /^(?:#+ *)?(\w+):?$/.exec(one.content.trim()) ?? [];
    if (word && plainVerdict.test(word) && (/^#|:$/.test(text) || heading || one === lines[0])) {
      heading = word;
      return [];
    }
    const isAlone = heading !== undefined && !/[\s,;]/.test(text);
    const beginsPlainly = plainVerdict.test(/\w*/.exec(text)?.[0] ?? "");
    const test =
      (isAlone ? testOf(text, heading ?? "") : undefined) ??
      (isReversed ? undefined : stringThenVerdict(one.content)) ??
      (isReversed || beginsPlainly ? verdictThenString(one.content) : undefined);
    const isSplit = hasCells && /[,;]/.test(test?.string ?? "") && !text.includes('"');
    return { ...one, test: isSplit ? undefined : test };
  });
}

/** The rows under a header that names both columns, among any others. */
function readColumns(text: string): { above: number; rows: Reading[] } | undefined {
  const columnsIn = (names: readonly string[]) =>
    [stringHeading, verdictHeading].map((heading) =>
      names.findIndex((name) => heading.test(unquoted(name.trim()).toLowerCase())),
    );
  const sheet = findSheet(text, (names) => !columnsIn(names).includes(-1));
  if (!sheet) return undefined;
  const [string = 0, verdict = 0] = columnsIn(sheet.header.cells);
  const rows: Reading[] = [];
  sheet.forEachRow(({ line, cells }) => {
    const content = cells.join(sheet.delimiter);
    if (decoration.test(content)) return;
    rows.push({ line, content, test: testOf(cells[string] ?? "", cells[verdict] ?? "") });
  });
  return { above: sheet.header.line, rows };
}

/** Whether a line above the tests is a test with a slip in it. */
function isMistyped(content: string, symbols: ReadonlySet<string>): boolean {
  const cells = withoutLead(bare(content)).split(/[\s,;|]+/);
  if (titleWord.test(content.trim())) return false;
  const isRow = /[,;\t|]\S/.test(bare(content));
  if (cells.length > 2 && !isRow) return false;
  const isString = (cell: string) => [...cell].every((symbol) => symbols.has(symbol));
  const isVerdict = (cell: string) =>
    ["accept", "reject"].some((word) => distance(cell.slice(0, 20).toLowerCase(), word) <= 2);
  // A lone digit is a count, or the points.
  if (cells.length === 1) return !/^\d$/.test(content.trim()) && cells.every(isString);
  if (isRow && verdicts.has(cells.at(-1)?.toLowerCase() ?? "")) return true;
  return cells.some((cell) => isVerdict(cell) || (cell === cells[0] && isString(cell)));
}

function symbolsOf(readings: readonly Reading[]): Set<string> {
  return new Set(readings.flatMap(({ test }) => [...(test?.string ?? "")]));
}

/** Drops the title, and refuses a line that could be the title or a test. */
function withoutTitle(readings: readonly Reading[], source: string): readonly Reading[] {
  const looksTitled = ({ test, content }: Reading) =>
    !test ||
    /^ +\d\s*$/.test(content) ||
    stringHeading.test(test.string.toLowerCase()) ||
    (titleWord.test(test.string) && (test.string.includes(" ") || /\d$/.test(bare(content))));
  const start = readings.findIndex((one) => !looksTitled(one));
  if (start < 0) return [];
  const symbols = symbolsOf(readings.slice(start));
  const isTest = ({ test, content }: Reading) =>
    test &&
    (test.string === ""
      ? /^ +\d\s*$/.test(content) && start === 1
      : [...test.string].every((symbol) => symbols.has(symbol)));
  const slip = readings
    .slice(0, start)
    .find((one) => !one.test && isMistyped(one.content, symbols));
  if (slip) return [slip];
  const kept = readings.filter((one, at) => at >= start || isTest(one));
  const [first, ...rest] = kept;
  const others = symbolsOf(rest);
  const isForeign = [...(first?.test?.string ?? "")].every((symbol) => !others.has(symbol));
  const isNumbered = isForeign && /^\s*[A-Z][A-Za-z ]+ [01]\s*$/.test(first?.content ?? "");
  const isSentence = !others.has(" ") && /^\s*[A-Z][a-z]+ \S+ /.test(first?.content ?? "");
  if (first && rest.length > 1 && (isNumbered || isSentence)) {
    const advice = "Put # before a title, or quotes around a string.";
    refuseMachine(
      source,
      `${quoted(first.content.trim())} may be a title or a test. ${advice}`,
      first.line,
    );
  }
  return kept;
}

function readingsOf(text: string, source: string): readonly Reading[] {
  const lines = [...numberedLines(text)].filter(({ content }) => !decoration.test(content));
  const long = lines.find(({ content }) => content.length > longestLine);
  if (long) refuseMachine(source, "it is longer than the limit of 100,000 characters.", long.line);
  const columns = readColumns(text);
  const all = columns
    ? [...readLines(lines.filter(({ line }) => line < columns.above)), ...columns.rows]
    : readLines(lines);
  const isComment = ({ content }: Reading) => comment.test(content);
  // Where `#` is a symbol of the alphabet, a string may begin with it.
  const hasHash = symbolsOf(all.filter((one) => !isComment(one))).has("#");
  const kept = all.filter(
    (one) => !isComment(one) || (hasHash && one.test && !/\s/.test(one.test.string)),
  );
  if (!columns) return withoutTitle(kept, source);
  const above = kept.filter(
    ({ line, test }) => line < columns.above && test && !titleWord.test(test.string),
  );
  return [
    ...above.filter(({ content }) => !/ \d\s*$/.test(bare(content))),
    ...kept.filter(({ line }) => line > columns.above),
  ];
}

/** A string and a verdict on each line, in either order or in a table, under any title. */
export function readTests(text: string, source: string): TestCase[] {
  const seen = new Map<string, boolean>();
  const cases = readingsOf(text, source).map(({ test, content, line }) => {
    if (!test) {
      const cause = `${quoted(content.trim())} is not a string and a verdict, such as "ab accept".`;
      return refuseMachine(source, `${cause} Write ε for the empty string.`, line);
    }
    if (seen.get(test.string) === !test.accepted) {
      refuseMachine(source, `${quoted(visible(test.string))} is both accepted and rejected.`, line);
    }
    seen.set(test.string, test.accepted);
    return test;
  });
  if (cases.length > 0) return cases;
  throw new InputError(
    `${source} has no tests: no line has a string and a verdict, such as "ab accept".`,
  );
}
