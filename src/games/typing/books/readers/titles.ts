// What the title of a chapter says of it.

const chapterWords =
  "chapter|chap\\.|chapitre|cap[ií]tulo|capitolo|kapitel|kapitola|rozdział|hoofdstuk|глава|stave|canto|adventure|lecture|lesson";
const partWords =
  "part|book|volume|vol\\.|act|livre|tome|partie|libro|parte|teil|buch|часть|книга|том";
const otherWords = "letter|scene|section|appendix";

const smallNumbers =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const ordinals =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
const romanValues: Readonly<Record<string, number>> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

const roman = "(?=[clxvi])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})";
const spelt = `(?:${tens.join("|")})(?:[- ](?:${smallNumbers.slice(0, 9).join("|")}))?|${[...smallNumbers, ...ordinals].join("|")}`;
const numbered = new RegExp(
  `^(?:(?:(${chapterWords})|(${partWords})|(${otherWords}))\\s+(?:the\\s+)?)?(\\d{1,4}|${spelt}|${roman})(?=$|[\\s.:)—–-])(?!\\.\\d)`,
  "i",
);
/** As in `Erstes Kapitel`, `Capítulo primero` or `第三章`, whose numbers are not read. */
const otherwiseNumbered = new RegExp(
  `^(?:(?:${chapterWords}) (?!page)[^\\s.]+|\\S+ (?:kapitel|hoofdstuk))\\.?$|^第.{1,8}[章回](?:\\s|$)`,
  "i",
);

const frontWords =
  "(?:front )?cover(?: page)?|(?:half[- ]?)?title(?: ?page)?|(?:table of )?contents|copyright(?: page| notice| information)?|imprint|dedication|epigraph|acknowledge?ments?|(?:list of )?illustrations|notes?|couverture|page de titre|table des matières|inhalt(?:sverzeichnis)?|impressum|índice|portada|目次";
const whose = "(?:original |the |a )?(?:author|editor|translator|transcriber|publisher)";
/** The whole title must say so: `Cover of Darkness` and `About the House` are chapters. */
const beforeBody = new RegExp(
  `^(?:${whose}['’]?s? )?(?:(?:${frontWords})\\W*$|(?:foreword|preface)(?:\\W*$|[,:.]| by | to .*edition))|^(?:about (?:${whose}s?|th(?:e|is) (?:book|edition))\\W*$|also by |praise for |copyright (?:©|\\(c\\)|\\d))`,
  "i",
);
const sectionWords =
  "prologue|epilogue|introduction|conclusion|afterword|appendix|preface|foreword|contents";
const sectionNames = new RegExp(`^(?:${sectionWords})[.:]?$`, "i");

/** A pattern, to be used without regard to case, for how any numbered or named title may begin. */
export const titleOpening = [
  `(?:${chapterWords}|${partWords}|${otherWords}|${sectionWords})[\\s.:]`,
  "\\d|(?:[clxvi]{2,}|[clxv])\\s|[clxvi]+(?:[\\n.:)—–-]| +[—–-])",
  "第|\\S+\\s(?:kapitel|hoofdstuk)",
].join("|");

export interface Numbering {
  /** `bare` is a number with no word before it, and `other` is a letter, a scene or the like. */
  readonly kind: "chapter" | "part" | "other" | "bare";
  readonly number: number | undefined;
  /** What follows the number. */
  readonly rest: string;
}

const mostKnown = 5000;
const known = new Map<string, Numbering | undefined>();

function romanValue(numeral: string): number {
  const values = [...numeral].map((letter) => romanValues[letter] ?? 0);
  return values.reduce(
    (sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value),
    0,
  );
}

function wordValue(word: string): number {
  if (tens.includes(word)) return 20 + 10 * tens.indexOf(word);
  return Math.max(smallNumbers.indexOf(word), ordinals.indexOf(word)) + 1;
}

function numberValue(written: string): number {
  const lower = written.toLowerCase();
  if (/^\d/.test(lower)) return Number(lower);
  if (/^[clxvi]+$/.test(lower)) return romanValue(lower);
  return lower.split(/[- ]/).reduce((sum, word) => sum + wordValue(word), 0);
}

/** How a title is numbered, if it is. `Book one was long` and `I Go to Sea` are not. */
export function numberingOf(title: string): Numbering | undefined {
  // Finding the chapters asks about each title several times.
  if (!known.has(title)) {
    if (known.size >= mostKnown) known.clear();
    known.set(title, readNumbering(title));
  }
  return known.get(title);
}

function readNumbering(title: string): Numbering | undefined {
  const [opening, chapter, part, other, written = ""] = numbered.exec(title) ?? [];
  if (opening === undefined) {
    if (!otherwiseNumbered.test(title)) return undefined;
    return { kind: "chapter", number: undefined, rest: title.replace(otherwiseNumbered, "") };
  }
  const after = title.slice(opening.length);
  const kind = chapter ? "chapter" : part ? "part" : other ? "other" : "bare";
  const runsOn = kind === "bare" ? /^(?:\s+[^\s—–-]|-\S)/ : /^\s+[a-zß-ÿа-я]/;
  if (runsOn.test(after)) return undefined;
  return { kind, number: numberValue(written), rest: after.replace(/^[\s.:)—–-]+/, "") };
}

/** Whether it is the title of something that comes before a book's body. */
export function isFrontMatter(title: string): boolean {
  return beforeBody.test(title);
}

export function isSectionName(title: string): boolean {
  return sectionNames.test(title);
}
