import type { FlagValues } from "../../contract/flags.ts";
import type { Answers, Form } from "../../contract/form.ts";
import { InputError } from "../../engine/input-error.ts";
import type { ActiveMatch } from "../../session/active-match.ts";
import type { Session } from "../../session/session.ts";
import { tell } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { type Leaving, PlayScene } from "./play-scene.ts";

class BackedOut extends Error {}

/** Plays round after round until the player goes back to the menu or out of the first form. */
export async function playFullScreen(ui: UiContext, session: Session): Promise<void> {
  const { stack } = ui;
  const { name } = session.manifest;

  async function ask(form: Form): Promise<Answers> {
    const answers = await showForm(stack, name, form);
    if (!answers) throw new BackedOut();
    return answers;
  }

  /** If there is no next game, the one before stays. */
  async function deal(
    before: ActiveMatch | undefined,
    changes?: FlagValues,
  ): Promise<ActiveMatch | undefined> {
    try {
      return await session.deal({ face: "screen", ask }, changes);
    } catch (error) {
      if (before && error instanceof InputError)
        await tell(stack, "That cannot be played", error.message);
      else if (!(error instanceof BackedOut)) throw error;
      return before;
    }
  }

  let play = await deal(undefined);
  while (play) {
    const shown: ActiveMatch = play;
    const leaving: Leaving = await stack.show((close) => new PlayScene(ui, session, shown, close));
    if (leaving.to === "menu") return;
    play =
      leaving.to === "restart"
        ? session.restart(leaving.options, shown)
        : await deal(shown, leaving.flags);
  }
}
