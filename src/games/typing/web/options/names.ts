// The options in a player's words.

import { baseName } from "../../../../text/paths.ts";
import { capitalised } from "../../../../text/phrases.ts";
import { isLayoutName, type LayoutName } from "../../layout-names.ts";
import type { Kind } from "../../mode.ts";

export const modeNames: Record<Kind, string> = {
  passage: "Passage",
  time: "Time",
  count: "Words",
  drill: "Drill",
  code: "Code",
  learn: "Course",
};

const layouts: Record<LayoutName, string> = {
  qwerty: "QWERTY (US)",
  uk: "QWERTY (UK)",
  qwertz: "QWERTZ (Deutsch)",
  azerty: "AZERTY (Français)",
  spanish: "QWERTY (Español)",
  czech: "QWERTZ (Čeština)",
  russian: "ЙЦУКЕН (Русский)",
  dvorak: "Dvorak",
  colemak: "Colemak",
  "colemak-dh": "Colemak-DH",
  workman: "Workman",
};

const choices: Record<string, string> = {
  "layout beneath": "Beneath the text",
  "layout over": "Over the text",
  "list small": "Common",
  "list medium": "More",
  "list large": "Most",
  "pace best": "Your best run",
  "goal 0": "No goal",
};

const units: Record<string, string> = { pace: "wpm", target: "wpm", goal: "minutes" };

/** What a choice of one of the form's fields is called. A language goes by its own name. */
export function choiceName(field: string, choice: string): string {
  if (field === "keyboard") return isLayoutName(choice) ? layouts[choice] : baseName(choice);
  if (field === "language") {
    return capitalised(new Intl.DisplayNames(choice, { type: "language" }).of(choice) ?? choice);
  }
  const unit = /^\d/.test(choice) ? units[field] : undefined;
  return choices[`${field} ${choice}`] ?? (unit ? `${choice} ${unit}` : capitalised(choice));
}
