import { type Flags, type FlagValues, parseFlag } from "../../contract/flags.ts";

/** Flags as text, in which they are checked again like the command line's. */
export type StoredFlags = Readonly<Record<string, string>>;

export function formatFlags(values: FlagValues): StoredFlags {
  const set = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(set.map(([name, value]) => [name, String(value)]));
}

/** Stored flags that still parse. One that no longer does is not worth stopping a game for. */
export function parseFlags(flags: Flags, stored: StoredFlags): FlagValues {
  const entries = Object.entries(flags).flatMap(([name, flag]) => {
    const text = stored[name];
    try {
      return text === undefined ? [] : [[name, parseFlag(flag, text, name)] as const];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries);
}
