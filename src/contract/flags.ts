import { InputError } from "../engine/input-error.ts";
import { quoted } from "../text/phrases.ts";
import { suggest } from "../text/suggest.ts";

export type FlagValue = string | number | boolean;
export type FlagValues = Readonly<Record<string, FlagValue | undefined>>;

interface FlagBase {
  /** One line for `--help`, without a full stop. */
  readonly about: string;
  /** Flags that cannot go with this one. From the command line, it also sets their defaults aside. */
  readonly excludes?: readonly string[];
  /** Offers the flag in the menu, with these values. "" leaves it unset and is shown as `unset`. */
  readonly menu?: {
    readonly label: string;
    readonly values: readonly string[];
    readonly unset?: string;
    /** Values in a player's words, where they need it: `{ es: "Spanish" }`. */
    readonly names?: Readonly<Record<string, string>>;
    /** A sentence for the form, where `about` speaks of the command line. */
    readonly note?: string;
    /** For a `path` flag, which also offers the file picker: the endings of its files. */
    readonly endings?: readonly string[];
  };
  /** Whether it gives the user's own words, text or map, with which no game is the daily one. */
  readonly material?: boolean;
  /** Whether a value chosen on screen, such as a lesson or a book, lasts for this session only. */
  readonly sessionOnly?: boolean;
  /** Flags whose last choice on screen was meant for other material, and lapses when this one is given. */
  readonly outdates?: readonly string[];
  /** Whether `stats GAME` takes it too. */
  readonly statistics?: boolean;
}

export type Flag = FlagBase &
  (
    | { readonly kind: "switch" }
    | { readonly kind: "text"; readonly value: string; readonly fallback?: string }
    | {
        readonly kind: "choice";
        readonly value: string;
        readonly choices: readonly string[];
        readonly fallback?: string;
      }
    | {
        readonly kind: "integer";
        readonly value: string;
        readonly least: number;
        readonly most: number;
        readonly fallback?: number;
      }
    /** A user's file or folder, or else one of some built-in `names`. */
    | {
        readonly kind: "path";
        readonly value: string;
        readonly names?: readonly string[];
        readonly fallback?: string;
      }
    /** The one value given without a flag. `path` says that it is a file or a folder. */
    | { readonly kind: "argument"; readonly value: string; readonly path?: boolean }
  );

/** Flags by their names on the command line, without the dashes. */
export type Flags = Readonly<Record<string, Flag>>;

type ValueOf<Some extends Flag> = Some extends { kind: "switch" }
  ? boolean
  : Some extends { kind: "integer" }
    ? number
    : Some extends { choices: readonly (infer Choice)[] }
      ? Choice
      : string;

/** The values that a game's setup gets for its flags. */
export type ValuesOf<Some extends Flags> = {
  readonly [Name in keyof Some]:
    | ValueOf<Some[Name]>
    | (Some[Name] extends { kind: "switch" } | { fallback: unknown } ? never : undefined);
};

const switchWords = new Map([
  ["true", true],
  ["on", true],
  ["yes", true],
  ["false", false],
  ["off", false],
  ["no", false],
]);

/** Reads a flag's value wherever it was written. `label` is what the user called it there. */
export function parseFlag(flag: Flag, text: string, label: string): FlagValue {
  const word = text.trim().toLowerCase();
  switch (flag.kind) {
    case "switch": {
      const on = switchWords.get(word);
      if (on === undefined) throw new InputError(`${label} is true or false, not ${quoted(text)}.`);
      return on;
    }
    case "choice":
      if (flag.choices.includes(word)) return word;
      throw new InputError(`${label} cannot be ${quoted(text)}. ${suggest(word, flag.choices)}`);
    case "integer": {
      const value = Number(word);
      if (/^\d+$/.test(word) && value >= flag.least && value <= flag.most) return value;
      throw new InputError(
        `${label} takes a whole number from ${flag.least} to ${flag.most}, not ${quoted(text)}.`,
      );
    }
    case "path":
      return flag.names?.includes(word) ? word : text;
    default:
      return text;
  }
}

/** Whether a flag's value is the path of a user's file or folder. */
export function namesFile(flag: Flag, value: FlagValue): boolean {
  if (flag.kind === "path") return !flag.names?.includes(String(value));
  return flag.kind === "argument" && flag.path === true;
}

/** Whether two flags cannot go together. */
export function clash(flags: Flags, one: string, other: string): boolean {
  return Boolean(flags[one]?.excludes?.includes(other) || flags[other]?.excludes?.includes(one));
}

function isSet(value: FlagValue | undefined): boolean {
  return value !== undefined && value !== false;
}

export function bringsMaterial(flags: Flags, values: FlagValues): boolean {
  return Object.entries(flags).some(([name, flag]) => flag.material && isSet(values[name]));
}

/** Refuses flags that were given together and cannot go together. */
export function checkClashes(flags: Flags, values: FlagValues): void {
  const set = Object.keys(flags).filter((name) => isSet(values[name]));
  const label = (name: string) => (flags[name]?.kind === "argument" ? `a ${name}` : `--${name}`);
  for (const one of set) {
    const other = set.find((name) => clash(flags, one, name));
    if (other) throw new InputError(`Give ${label(one)} or ${label(other)}, not both.`);
  }
}

/**
 * Lays each layer over those before it. A flag that is set above sets aside those below that it
 * clashes with, and one that is present but undefined unsets itself.
 */
export function overlayFlags(flags: Flags, ...layers: readonly FlagValues[]): FlagValues {
  return layers.reduce((lower, upper) => {
    const set = Object.keys(upper).filter((name) => isSet(upper[name]));
    const kept = Object.entries(lower).filter(
      ([name]) => !set.some((other) => clash(flags, name, other)),
    );
    return { ...Object.fromEntries(kept), ...upper };
  }, {});
}

/** A value for every flag: the one chosen, or its fallback. */
export function withFallbacks(flags: Flags, chosen: FlagValues): FlagValues {
  const entries = Object.entries(flags).map(([name, flag]) => {
    const fallback = "fallback" in flag ? flag.fallback : undefined;
    return [name, chosen[name] ?? (flag.kind === "switch" ? false : fallback)] as const;
  });
  return Object.fromEntries(entries);
}
