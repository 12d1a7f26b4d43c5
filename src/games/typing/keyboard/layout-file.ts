// Reads a layout that is written as rows of text. The built-in layouts are written the same way.
import { InputError } from "../../../engine/input-error.ts";
import { graphemes } from "../../../text/graphemes.ts";
import { quoted } from "../../../text/phrases.ts";
import { printable } from "../../../text/printable.ts";
import { longestLayout } from "../rules/teaching-options.ts";
import { deadAccents, type Key, type Layout, rows } from "./layout.ts";

/** A line of the file. Each of its groups is a key's character, and perhaps a second one. */
interface Written {
  readonly line: number;
  readonly groups: readonly (readonly string[])[];
}

type Fault = (line: number, cause: string) => InputError;

type Casing = Record<"small" | "capital", (letter: string) => string>;

const usualCasing: Casing = {
  small: (letter) => letter.toLowerCase(),
  capital: (letter) => letter.toUpperCase(),
};
/** Here the capital of `i` is `İ`, and `I` is that of `ı`. */
const turkish: Casing = {
  small: (letter) => letter.toLocaleLowerCase("tr"),
  capital: (letter) => letter.toLocaleUpperCase("tr"),
};

const keysInRow = { least: 7, most: 14 };
/** A row with this many keys has one to the left of the little finger's. */
const lengthWithOuterKey = [13, Infinity, Infinity, 11];
const usualShifts = "`~ 1! 2@ 3# 4$ 5% 6^ 7& 8* 9( 0) -_ =+ [{ ]} \\| ;: '\" ,< .> /?";

/** Characters that are run together, more than two of them, are a key each. */
function groupsIn(text: string): string[][] {
  return text
    .split(/\s+/)
    .map((word) => graphemes(word))
    .flatMap((word) => (word.length > 2 ? word.map((one) => [one]) : [[...word]]))
    .filter((group) => group.length > 0);
}

/** A row may begin with the key `#`, but then all of it looks like keys. */
function isComment(text: string): boolean {
  const words = text.split(/\s+/);
  const looksLikeKeys = words.length >= 10 && words.every((word) => word.length <= 2);
  return /^(#(?!1)|\/\/)/.test(text) && !looksLikeKeys;
}

function lettersOf({ groups }: Written): string {
  return groups.join("").replace(/\P{L}/gu, "").toLowerCase();
}

/** Six or eight rows give the shifted keys too: each under its own row, or all after the others. */
function withShiftedRows(written: readonly Written[], fault: Fault): readonly Written[] {
  if (written.length !== 6 && written.length !== 8) return written;
  const half = written.length / 2;
  const alternate = new Set(written.slice(-2).map(lettersOf)).size === 1;
  const isPlain = (index: number) => (alternate ? index % 2 === 0 : index < half);
  const shifted = written.filter((_, index) => !isPlain(index));
  return written
    .filter((_, index) => isPlain(index))
    .map(({ line, groups }, index) => {
      const above = shifted[index];
      if (above?.groups.length !== groups.length) {
        throw fault(above?.line ?? line, `a shifted row needs as many keys as line ${line}.`);
      }
      return { line, groups: groups.map((group, at) => [...group, ...(above.groups[at] ?? [])]) };
    });
}

function keysOf({ line, groups }: Written, row: number, casing: Casing, fault: Fault): Key[] {
  const { least, most } = keysInRow;
  if (groups.length < least || groups.length > most) {
    throw fault(line, `a row has ${least} to ${most} keys, and this one has ${groups.length}.`);
  }
  const hasOuterKey =
    groups.length >= (lengthWithOuterKey[row] ?? Infinity) ||
    (row === rows.digits && groups[1]?.includes("1"));
  return groups.map(([first = "", shifted], index) => ({
    row,
    column: hasOuterKey ? index - 1 : index,
    plain: casing.small(first).length === first.length ? casing.small(first) : first,
    shifted,
  }));
}

/** A capital, or else what Shift gives on a US keyboard, unless another key has that. */
function usualShift(
  plain: string,
  taken: ReadonlySet<string | undefined>,
  casing: Casing,
): string | undefined {
  const capital = casing.capital(plain);
  const isCased = capital !== plain && capital.length === plain.length;
  const usual = isCased ? capital : usualShifts.split(" ").find(([key]) => key === plain)?.[1];
  return taken.has(usual) ? undefined : usual;
}

function keysIn(written: readonly Written[], fault: Fault): Key[] {
  const lines = new Map<string, number>();
  const casing = written.some(({ groups }) => /[ıİ]/.test(groups.join(""))) ? turkish : usualCasing;
  const keys = written.flatMap((each, index) => {
    const row = keysOf(each, index + rows.space - written.length, casing, fault);
    for (const { plain } of row) {
      const before = lines.get(plain);
      if (before) throw fault(each.line, `${quoted(plain)} is already a key on line ${before}.`);
      lines.set(plain, each.line);
    }
    return row;
  });
  const taken = new Set(keys.flatMap(({ plain, shifted }) => [plain, shifted]));
  return keys.map((key) => ({
    ...key,
    shifted: key.shifted ?? usualShift(key.plain, taken, casing),
  }));
}

function withAltGr(keys: readonly Key[], { line, groups }: Written, fault: Fault): Key[] {
  const stray = groups.find(([plain, third]) => !third || !keys.some((key) => key.plain === plain));
  if (stray) {
    throw fault(line, `${quoted(stray.join(""))} is not a key and its character, such as "e€".`);
  }
  return keys.map((key) => ({
    ...key,
    altGr: groups.find(([plain]) => plain === key.plain)?.[1] ?? key.altGr,
  }));
}

function deadIn({ line, groups }: Written, fault: Fault): string[] {
  const stray = groups.flat().find((accent) => !deadAccents.includes(accent));
  if (stray === undefined) return groups.flat();
  throw fault(line, `${quoted(stray)} is not one of the accents ${deadAccents.join(" ")}.`);
}

/** `path` is what messages call the text. */
export function readLayout(text: string, name: string, path = name): Layout {
  if (text.length > longestLayout) {
    throw new InputError(`${path} is no layout: it has over ${longestLayout} characters.`);
  }
  const fault: Fault = (line, cause) => new InputError(`${path}, line ${line}: ${cause}`);
  const found = { rows: [] as Written[], dead: [] as Written[], altgr: [] as Written[] };
  for (const [index, whole] of text.normalize("NFC").split("\n").entries()) {
    const content = printable(whole.replaceAll("\t", " ")).trim();
    if (content === "" || isComment(content)) continue;
    const [, label = "", rest = content] = /^([a-z]{3,6}) ?:(\s.*|)$/is.exec(content) ?? [];
    const kind = label.toLowerCase() || "rows";
    if (kind === "name") continue;
    if (kind !== "rows" && kind !== "dead" && kind !== "altgr") {
      throw fault(index + 1, `a line is a row of keys, "dead:" or "altgr:", not "${label}:".`);
    }
    found[kind].push({ line: index + 1, groups: groupsIn(rest) });
  }

  const written = withShiftedRows(found.rows, fault);
  if (written.length < 3 || written.length > 4) {
    const line = (written[4] ?? written.at(-1))?.line ?? 1;
    const wanted = "a layout has three rows of keys, or four with the digits";
    throw fault(line, `${wanted}, and this one has ${written.length}.`);
  }
  const keys = found.altgr.reduce(
    (before, each) => withAltGr(before, each, fault),
    keysIn(written, fault),
  );
  return { name, keys, dead: found.dead.flatMap((each) => deadIn(each, fault)) };
}
