// Whether the on-screen keyboard shows. Lessons and other rounds each remember their own answer.
import { partOf } from "../stored.ts";

function choiceName(inLesson: boolean): string {
  return inLesson ? "lessons" : "rounds";
}

/** How often the player has switched it. A change tells that they have overruled a flag. */
export function switchesIn(profile: unknown): number {
  const switches = partOf(partOf(profile, "keyboard"), "switches");
  return typeof switches === "number" ? switches : 0;
}

export function shownIn(profile: unknown, inLesson: boolean): boolean | undefined {
  const shown = partOf(partOf(profile, "keyboard"), choiceName(inLesson));
  return typeof shown === "boolean" ? shown : undefined;
}

export function withShown(profile: unknown, inLesson: boolean, shown: boolean): unknown {
  const keyboard = {
    [choiceName(!inLesson)]: shownIn(profile, !inLesson),
    [choiceName(inLesson)]: shown,
    switches: switchesIn(profile) + 1,
  };
  return { ...(typeof profile === "object" ? profile : {}), keyboard };
}
