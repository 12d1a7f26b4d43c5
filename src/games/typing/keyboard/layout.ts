/** One key. Column 0 is under the left little finger, and -1 is any key to the left of that. */
export interface Key {
  readonly row: number;
  readonly column: number;
  readonly plain: string;
  readonly shifted?: string | undefined;
  readonly altGr?: string | undefined;
}

export interface Layout {
  readonly name: string;
  readonly keys: readonly Key[];
  /** The accents that type nothing until a letter follows. */
  readonly dead: readonly string[];
}

export const rows = { digits: 0, top: 1, home: 2, bottom: 3, space: 4 } as const;

/** A key, and what is held down with it. */
export interface Press {
  readonly key: Key;
  readonly held?: "Shift" | "AltGr" | "Shift and AltGr" | undefined;
}

export const spaceBar: Key = { row: rows.space, column: 0, plain: " " };

const combiningMarks = new Map([
  ["´", "\u0301"],
  ["'", "\u0301"],
  ["`", "\u0300"],
  ["^", "\u0302"],
  ["~", "\u0303"],
  ["¨", "\u0308"],
  ['"', "\u0308"],
  ["ˇ", "\u030c"],
  ["°", "\u030a"],
  ["¸", "\u0327"],
]);

export const deadAccents: readonly string[] = [...combiningMarks.keys()];

/** What a dead accent and a letter make together, if they make one character. */
export function withAccent(letter: string, accent: string): string | undefined {
  const joined = (letter + (combiningMarks.get(accent) ?? accent)).normalize("NFC");
  return joined.length === letter.length ? joined : undefined;
}

export function keyAt({ keys }: Layout, row: number, column: number): Key | undefined {
  return keys.find((key) => key.row === row && key.column === column);
}

function singlePress({ keys }: Layout, character: string): Press | undefined {
  const plain = keys.find((key) => key.plain === character);
  if (plain) return { key: plain };
  const shifted = keys.find((key) => key.shifted === character);
  if (shifted) return { key: shifted, held: "Shift" };
  const third = keys.find((key) => key.altGr === character);
  if (third) return { key: third, held: "AltGr" };
  const fourth = keys.find((key) => key.altGr?.toUpperCase() === character);
  return fourth && { key: fourth, held: "Shift and AltGr" };
}

/** How a character is typed: with one press, with two after a dead accent, or with none at all. */
export function pressesFor(layout: Layout, character: string): Press[] {
  if (character === " ") return [{ key: spaceBar }];
  const single = singlePress(layout, character);
  if (single) return layout.dead.includes(character) ? [single, { key: spaceBar }] : [single];
  const [base = ""] = character.normalize("NFD");
  const accent = layout.dead.find((each) => withAccent(base, each) === character);
  const [first, second] = [accent && singlePress(layout, accent), singlePress(layout, base)];
  return first && second ? [first, second] : [];
}

/** The character on the key for a press. */
export function characterOf({ key, held }: Press): string {
  if (held === "Shift and AltGr") return (key.altGr ?? key.plain).toUpperCase();
  return (held === "Shift" ? key.shifted : held === "AltGr" ? key.altGr : undefined) ?? key.plain;
}
