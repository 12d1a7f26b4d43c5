// What stands around the words of a list that a person wrote: numbers, bullets, titles and remarks.

/** A word, and perhaps its clue. */
export type Row = readonly string[];

export interface Sorted {
  readonly rows: readonly Row[];
  readonly leftOut: readonly Row[];
}

// U+F0B7 is the bullet that Word puts on the clipboard.
const bullet = /^\s*(?:[-–—*+](?:\s+\[[ x]\])?\s|[•·◦▪■●○‣➢☐□✓✔\uf0b7])\s*(?=\S)/;
const numbering = /^\s*\(?(\d{1,4})(?:[.):](?:\s+|(?=\p{L}))|\s[-–]\s+)(?=\S)/u;
const bareNumbering = /^\s*(\d{1,4}) +(?=\S)/;
const lettering = /^\s*\(?([a-z])[.)]\s+(?=\S)/i;
const laterNumbering = /\s(?=\d{1,3}[.)]\s?\p{L})/u;

const numberedPart =
  /\b(?:week|wk|unit|lesson|list|term|year|grade|group|level|set|test|woche|semaine|semana|unnamed:) ?#?\d{1,2}\b/i;
const namedPart =
  /\b(?:spellings|spelling (?:list|test|bee|homework)s?|word list|week of|dictation sentences?|(?:spelling|sight|challenge|bonus|review|tricky|key|vocabulary|frequency|my|week['’]s) words)\b/i;
/** What a phonics list is about, as its heading says it: `Digraphs`, `Short a`, `Words ending in -tion`. */
const topic =
  /^(?:[\p{L}-]+ ){0,2}(?:(?:di|tri)graphs|blends|diphthongs|homophones|contractions|(?:pre|suf)fixes|vowels|consonants|plurals|phonics|vowel teams|silent letters|word families|words)(?: \(.*\))?$|^(?:short|long|silent|magic|soft|hard|bossy) [a-z](?: sounds?)?(?: \(.*\))?$|^words (?:with|ending|beginning|starting) /iu;
const schoolTalk = /\b(?:spell|test|homework|learn|practi[cs]e|words|dear|thank|good luck)/i;
const date =
  /\b\d{1,2}(?:st|nd|rd|th)? (?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)|^\d\d?[./]\d\d?[./]\d\d/i;
const formLine = /^(?:name|date|class)\s*:?\s*_/i;
const longestHeading = 400;

/** Between a word and its clue. */
export const clueMark = /\s[-–—=]\s|[–—]|[-:]\s|\s\(/;

export const listMark = /[,;]| \/ /;

/** A line's words if it has many between commas, and otherwise the line itself. */
export function entriesIn(line: string): string[] {
  if (!listMark.test(line)) return [line];
  const items = line.split(listMark, 200).filter((item) => item.trim() !== "");
  const areShort = items.length > 4 && most(items, (item) => countWords(item) <= 2);
  return areShort && !clueMark.test(items[0] ?? "") ? items : [line];
}

export function countWords(text: string): number {
  return text.trim().split(/\s+/, 20).length;
}

export function most<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  const sample = items.slice(0, 500);
  return 2 * sample.filter(holds).length > sample.length;
}

/** Whether a text names a list or a part of one: `Week 3`, `Challenge words`. */
export function namesList(text: string): boolean {
  return numberedPart.test(text) || namedPart.test(text);
}

function isHeading(text: string): boolean {
  if (text.length > longestHeading || !/[\s:\d]/.test(text)) return false;
  const [head = ""] = text.split(clueMark, 1);
  return /\p{Lu}.*:$/u.test(text) || formLine.test(text) || namesList(head.split(",", 1).join());
}

function isRemark(text: string): boolean {
  if (!text.includes(" ") || clueMark.test(text) || /^\S+,/.test(text)) return false;
  return date.test(text) || (schoolTalk.test(text) && /^\(?\p{Lu}.*[.!,]\)?$/u.test(text));
}

function isAlone([, ...rest]: Row): boolean {
  return rest.every((cell) => cell.trim() === "");
}

const firstCell = ([first = ""]: Row) => first;

/** A worksheet sets its numbered words in columns: `1. mill   6. tide`. */
export function inOneColumn(lines: readonly string[]): readonly string[] {
  const joined = lines.map((line) => line.replace(/^(\s*(?:\d+[.)]|[^\p{L}\d\s]))\t/u, "$1 "));
  const split = joined.flatMap((line) =>
    numbering.test(line) ? line.trimStart().split(laterNumbering) : line,
  );
  if (split.length === lines.length) return joined;
  // A number inside a clue is out of step with the others.
  const numberOf = (line: string) => Number(numbering.exec(line)?.[1] ?? 0);
  const numbers = split.map(numberOf).filter(Boolean);
  const isWhole = numbers.toSorted((a, b) => a - b).every((number, index) => number === index + 1);
  return isWhole ? split.map((line) => line.trim()) : joined;
}

/** Whether the first two marks of a kind count up, as 1 and 2 or a and b do. */
function countsUp(rows: readonly Row[], mark: RegExp): boolean {
  const marks = rows.slice(0, 100).flatMap((row) => mark.exec(firstCell(row))?.[1] ?? []);
  return /^(?:1,2|a,b)$/i.test(marks.slice(0, 2).join());
}

/** The items of a numbered or bulleted list, if it is one. Its other lines are no words. */
function markedItems(rows: readonly Row[]): Sorted | undefined {
  const counter = [numbering, bareNumbering, lettering].find((mark) => countsUp(rows, mark));
  const marks = [counter ?? numbering, bullet];
  const markOf = (row: Row) => marks.find((mark) => mark.test(firstCell(row)));
  const marked = rows.filter(markOf);
  if (marked.length === 0) return undefined;
  const others = rows.filter((row) => !markOf(row));
  const looksLikeWord = (text: string) => countWords(text) <= 2 && !isHeading(text.trim());
  if (!counter && others.map(firstCell).filter(looksLikeWord).length > marked.length) {
    return undefined;
  }
  // A bullet that is set in beneath a numbered word is a remark on it.
  const indentOf = (row: Row = []) => firstCell(row).search(/\S/);
  const indent = counter ? indentOf(marked.find((row) => markOf(row) === counter)) : Infinity;
  const isItem = (row: Row) => markOf(row) && (markOf(row) !== bullet || indentOf(row) <= indent);
  return {
    rows: rows
      .filter(isItem)
      .map((row) => row.with(0, firstCell(row).replace(markOf(row) ?? "", ""))),
    leftOut: rows.filter((row) => !isItem(row)),
  };
}

const isSmallWord = (row: Row) => /^\s*\p{Ll}\S*(?:\s*$|[,:]|\s[-–—])/u.test(firstCell(row));

/** A line that stands apart at the top, and looks unlike the small words beneath it. */
function isTitle([top = [], ...body]: readonly Row[], standsApart: boolean): boolean {
  const text = firstCell(top).trim();
  if (body.length < 2 || !/^\p{Lu}/u.test(text)) return false;
  if (/^(?:words?|spellings?|vocabulary)$/i.test(text)) return true;
  if (!standsApart || clueMark.test(text)) return false;
  return countWords(text) > 1 ? most(body, isSmallWord) : body.every(isSmallWord);
}

/** `ap, ag` or `-ight` names the letters that the words beneath it have. */
function namesLetters(text: string, beneath: readonly Row[]): boolean {
  if (!/^-?\p{L}{1,4}-?(?:(?: ?[,/&] ?| and )-?\p{L}{1,4}-?){0,5}$/u.test(text)) return false;
  const letters = text
    .toLowerCase()
    .split(/ and |\P{L}+/u)
    .filter(Boolean);
  if (letters.length === 1 && !text.includes("-")) return false;
  const words = beneath.flatMap((row) => firstCell(row).toLowerCase().split(listMark));
  const hasThem = (word: string) => letters.some((some) => word.includes(some));
  // `at, an` above `cat, man` is the first line of a list between commas.
  const isLikeTheRest = letters.length > 1 && words.length === letters.length * beneath.length;
  return words.length > 1 && !isLikeTheRest && most(words, hasThem);
}

/** Parts a list's entries from its titles and remarks. `standsApart` is whether a gap follows its first row. */
export function sortRows(rows: readonly Row[], standsApart: boolean): Sorted {
  const items = markedItems(rows);
  if (items) return items;
  const hasTitle = isTitle(rows.slice(0, 500), standsApart);
  const entries = rows.slice(0, 500).map(firstCell).flatMap(entriesIn);
  // In a list of sentences, one about school is an entry like any other.
  const isOfWords = most(entries, (entry) => countWords(entry) <= 2);
  const namesTopic = (text: string, index: number) => {
    if (index >= 500) return false;
    const beneath = rows.slice(index + 1, index + 4);
    const isTopic = /^\p{Lu}/u.test(text) && topic.test(text) && most(beneath, isSmallWord);
    return isTopic || namesLetters(text, beneath);
  };
  const [kept, leftOut]: [Row[], Row[]] = [[], []];
  for (const [index, row] of rows.entries()) {
    const text = firstCell(row).trim();
    const isAside =
      (index === 0 && hasTitle) ||
      (text.length <= longestHeading &&
        (isHeading(text) || namesTopic(text, index) || (isOfWords && isRemark(text))));
    if (isAside && isAlone(row)) leftOut.push(row);
    else kept.push(bullet.test(text) ? row.with(0, text.replace(bullet, "")) : row);
  }
  return kept.length > 0 ? { rows: kept, leftOut } : { rows, leftOut: [] };
}

/** Without the stars and dots with which a teacher points a word out, or Markdown's bold. */
export function withoutEmphasis(word: string): string {
  return /^\*{0,2}(\p{L}[\p{L}\p{M}'’ -]*)(?:\*{1,3}|[•†])?$/u.exec(word)?.[1]?.trimEnd() ?? word;
}
