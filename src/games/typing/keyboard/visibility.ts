// Whether the on-screen keyboard shows. Lessons and other rounds each remember their own answer.
import * as v from "valibot";

export interface KeyboardChoices {
  readonly lessons?: boolean | undefined;
  readonly rounds?: boolean | undefined;
  readonly switches?: number | undefined;
}

interface Remembered {
  readonly keyboard?: KeyboardChoices | undefined;
}

export function readKeyboardChoices(stored: unknown): KeyboardChoices | undefined {
  if (stored === undefined) return undefined;
  const shown = v.optional(v.boolean());
  const schema = v.looseObject({ lessons: shown, rounds: shown, switches: v.optional(v.number()) });
  return v.is(schema, stored) ? stored : undefined;
}

function choiceName(inLesson: boolean): "lessons" | "rounds" {
  return inLesson ? "lessons" : "rounds";
}

/** How often the player has switched it. A change tells that they have overruled a flag. */
export function switchesIn(profile: Remembered | undefined): number {
  return profile?.keyboard?.switches ?? 0;
}

export function shownIn(profile: Remembered | undefined, inLesson: boolean): boolean | undefined {
  return profile?.keyboard?.[choiceName(inLesson)];
}

export function withShown<Whole extends Remembered>(
  profile: Whole,
  inLesson: boolean,
  shown: boolean,
): Whole {
  const switches = switchesIn(profile) + 1;
  return { ...profile, keyboard: { ...profile.keyboard, [choiceName(inLesson)]: shown, switches } };
}
