import type { FlagValues } from "../../contract/flags.ts";
import type { Answers, Form } from "../../contract/form.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Play } from "../../session/active-match.ts";
import type { Sitting } from "../../session/session.ts";
import { tell } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import { type Leaving, PlayScene, type Theatre } from "./play-scene.ts";

class BackedOut extends Error {}

/** Plays round after round until the player goes back to the menu or out of the first form. */
export async function playFullScreen(theatre: Theatre, sitting: Sitting): Promise<void> {
  const { stage } = theatre;
  const { name } = sitting.manifest;

  async function ask(form: Form): Promise<Answers> {
    const answers = await showForm(stage, name, form);
    if (!answers) throw new BackedOut();
    return answers;
  }

  /** If there is no next game, the one before stays. */
  async function deal(before: Play | undefined, changes?: FlagValues): Promise<Play | undefined> {
    try {
      return await sitting.deal({ face: "screen", ask }, changes);
    } catch (error) {
      if (before && error instanceof InputError)
        await tell(stage, "That cannot be played", error.message);
      else if (!(error instanceof BackedOut)) throw error;
      return before;
    }
  }

  let play = await deal(undefined);
  while (play) {
    const shown: Play = play;
    const leaving: Leaving = await stage.show(
      (close) => new PlayScene(theatre, sitting, shown, close),
    );
    if (leaving.to === "menu") return;
    play =
      leaving.to === "restart"
        ? sitting.restart(leaving.options, shown.match)
        : await deal(shown, leaving.flags);
  }
}
