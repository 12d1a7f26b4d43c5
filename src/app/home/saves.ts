import type { Question } from "../../contract/form.ts";
import type { Manifest } from "../../contract/manifest.ts";
import { catalogue } from "../../games/catalogue.ts";
import type { Context } from "../../session/context.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import { addDays, isDate, localDate } from "../../text/calendar.ts";

const isDaily = ({ slot = "" }: StoredSave) => isDate(slot);

/** The one played last first. A daily game is offered while it can count toward a streak. */
export function savesOnOffer({ store, platform }: Context): StoredSave[] {
  const yesterday = addDays(localDate(platform.clock.date()), -1);
  return store
    .saves()
    .filter(({ game }) => catalogue.some(({ name }) => name === game))
    .filter((save) => !isDaily(save) || (save.slot ?? "") >= yesterday);
}

export function ordinarySave(saves: readonly StoredSave[], { name }: Manifest) {
  return saves.find((save) => save.game === name && !isDaily(save));
}

export function continuation(save: StoredSave): string {
  return `Go on with your ${isDaily(save) ? "daily " : ""}game of ${save.game}`;
}

export function savedGameQuestion(title: string): Question<"resume" | "new"> {
  return {
    title,
    text: "You have a saved game. A new one replaces it.",
    choices: [
      { label: "Continue it", answer: "resume" },
      { label: "Start a new game", answer: "new" },
    ],
  };
}
