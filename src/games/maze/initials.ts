import type { MazeLearned } from "./rules/types.ts";

export const initialsLength = 3;

/** Who made each high score, by the id of its result. The last is the latest to be entered. */
export type Initials = Map<string, string>;

/** Whether a character may be an initial. */
export function isInitial(character: string): boolean {
  return /^[\p{Lu}\p{Lo}\p{Nd}]$/u.test(character);
}

/** The first three letters or digits of a text, as capitals. */
export function asInitials(text: string): string {
  return [...text.normalize().toUpperCase()].filter(isInitial).slice(0, initialsLength).join("");
}

function isEntry(entry: unknown): entry is [string, string] {
  const [id, text] = Array.isArray(entry) ? entry : [];
  if (typeof id !== "string" || typeof text !== "string") return false;
  return [...text].length <= initialsLength && [...text].every(isInitial);
}

export function readLearned(stored: unknown): MazeLearned {
  const { initials } = Object.assign({ initials: [] }, stored);
  return { initials: Array.isArray(initials) ? initials.filter(isEntry) : [] };
}

export function initialsIn(learned: MazeLearned | undefined): Initials {
  return new Map(learned?.initials);
}

export function withInitials(learned: MazeLearned, id: string, text: string): MazeLearned {
  return { initials: [...initialsIn(learned).set(id, text)] };
}

export function mergeInitials(ours: MazeLearned, theirs: MazeLearned): MazeLearned {
  const own = initialsIn(ours);
  return { initials: [...[...initialsIn(theirs)].filter(([id]) => !own.has(id)), ...own] };
}
