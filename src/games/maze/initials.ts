export const initialsLength = 3;
/** Far more than can stand in the tables at once. */
const mostKept = 1000;

/** Who made each high score, by the id of its result. The last is the latest to be entered. */
export type Initials = Map<string, string>;

/** Whether a character may be an initial. */
export function isInitial(character: string): boolean {
  return /^[\p{Lu}\p{Lo}\p{Nd}]$/u.test(character);
}

function isEntry(entry: unknown): entry is [string, string] {
  const [id, text] = Array.isArray(entry) ? entry : [];
  if (typeof id !== "string" || typeof text !== "string") return false;
  return [...text].length <= initialsLength && [...text].every(isInitial);
}

/** The initials in the game's part of a profile, leaving out whatever is damaged. */
export function initialsIn(learned: unknown): Initials {
  const stored = (learned as { initials?: unknown } | null | undefined)?.initials;
  return new Map(Array.isArray(stored) ? stored.filter(isEntry) : []);
}

function stored(initials: Initials): unknown {
  return { initials: [...initials].slice(-mostKept) };
}

export function withInitials(learned: unknown, id: string, text: string): unknown {
  return stored(initialsIn(learned).set(id, text));
}

export function mergeInitials(ours: unknown, theirs: unknown): unknown {
  const own = initialsIn(ours);
  return stored(new Map([...[...initialsIn(theirs)].filter(([id]) => !own.has(id)), ...own]));
}
