import type { FlagValues } from "../../contract/flags.ts";
import type { Answers, Form } from "../../contract/form.ts";
import { InputError } from "../../engine/input-error.ts";
import type { ActiveMatch } from "../../session/active-match.ts";
import type { Session } from "../../session/session.ts";
import type { Leaving } from "./round-controller.ts";

/** How a view shows the rounds of a session. */
export interface RoundsView {
  /** The questions before a deal. Undefined if the player backs out. `change` is for `Form.flags`. */
  ask(form: Form, change: (flags: FlagValues) => void): Promise<Answers | undefined>;
  /** Says why the next game cannot be dealt. The one before is then shown again. */
  refuse(cause: string): Promise<void>;
  show(play: ActiveMatch): Promise<Leaving>;
}

class BackedOut extends Error {}

/** A form was answered with other flags than those of the deal that asked it. */
class FlagsChanged extends Error {
  readonly flags: FlagValues;
  readonly answers: Answers;

  constructor(flags: FlagValues, answers: Answers) {
    super();
    this.flags = flags;
    this.answers = answers;
  }
}

/** Plays round after round until the player goes back to the menu or out of the first form. */
export async function playRounds(session: Session, view: RoundsView): Promise<void> {
  async function ask(form: Form): Promise<Answers> {
    let changed: FlagValues | undefined;
    const answers = await view.ask(form, (flags) => {
      changed = { ...changed, ...flags };
    });
    if (!answers) throw new BackedOut();
    if (changed) throw new FlagsChanged(changed, answers);
    return answers;
  }

  /** If there is no next game, the one before stays. */
  async function deal(
    before: ActiveMatch | undefined,
    changes?: FlagValues,
    answers?: Answers,
  ): Promise<ActiveMatch | undefined> {
    try {
      return await session.deal(
        { face: "screen", ask: answers ? async () => answers : ask },
        changes,
      );
    } catch (error) {
      if (error instanceof FlagsChanged) {
        return deal(before, { ...changes, ...error.flags }, error.answers);
      }
      if (before && error instanceof InputError) await view.refuse(error.message);
      else if (!(error instanceof BackedOut)) throw error;
      return before;
    }
  }

  let play = await deal(undefined);
  while (play) {
    const leaving: Leaving = await view.show(play);
    if (leaving.to === "menu" || session.set?.isComplete) return;
    play =
      leaving.to === "restart"
        ? session.restart(leaving.options, play)
        : await deal(play, leaving.flags);
  }
}
