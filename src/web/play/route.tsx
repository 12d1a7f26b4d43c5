import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { savedGameQuestion } from "../../app/home/saves.ts";
import { playRounds } from "../../app/play/play-rounds.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { Answers, Form } from "../../contract/form.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { loadWebView } from "../../games/web-views.ts";
import type { ActiveMatch } from "../../session/active-match.ts";
import type { Session } from "../../session/session.ts";
import { capitalised } from "../../text/phrases.ts";
import { choose, tell } from "../../ui/web/dialog.tsx";
import { FormView } from "../../ui/web/form.tsx";
import type { WebView } from "../../ui/web/game-view.ts";
import type { Page, Route, Shown } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { openSession } from "./opening.ts";
import { type RoundProps, RoundScreen } from "./round-screen.tsx";

interface SetupProps {
  readonly name: string;
  readonly view: WebView;
  readonly form: Form;
  change(flags: FlagValues): void;
  done(answers: Answers): void;
}

function SetupScreen({ name, view: { Setup = FormView }, ...asking }: SetupProps) {
  return (
    <Screen title={capitalised(name)} accent={name}>
      <section class="setup card stack">
        <h2>{asking.form.title}</h2>
        <Setup {...asking} />
      </section>
    </Screen>
  );
}

/** What stands around a session's rounds, and what follows the last. */
interface Framing {
  Round(props: RoundProps): ComponentChildren;
  ended(): void;
}

/** Shows a session's forms and rounds in turn. It is ready once the first of them is. */
export function showSession(
  page: Page,
  session: Session,
  view: WebView,
  { Round, ended }: Framing = {
    Round: RoundScreen,
    ended: () => page.goTo({ command: "", given: {} }),
  },
): Promise<Shown> {
  const { name } = session.manifest;
  const step = signal<ComponentChildren>(undefined);
  const Step = () => step.value;
  let steps = 0;
  let hasLeft = false;
  let mayReplaceSave = page.request.replacesSave === true;

  function leave(): void {
    hasLeft = true;
    session.close();
  }

  /** A save stays until the new game's first move, so the player can still go back to it. */
  async function offerSave({ saveName }: ActiveMatch): Promise<void> {
    const answer = await choose(savedGameQuestion(capitalised(name)));
    if (hasLeft) return;
    if (answer === "new") mayReplaceSave = true;
    else if (answer === "resume") await page.goTo({ command: name, given: {}, saveName });
    else ended();
  }

  return new Promise((ready, failed) => {
    function show<Answer>(next: (done: (answer: Answer) => void) => ComponentChildren) {
      return new Promise<Answer>((done) => {
        if (hasLeft) return;
        steps += 1;
        step.value = next(done);
        ready({ view: <Step />, leave });
      });
    }

    playRounds(session, {
      ask: (form, change) =>
        show((done) => <SetupScreen key={steps} {...{ name, view, form, change, done }} />),
      async refuse(cause) {
        await page.platform.userFiles.tried(cause);
        await tell("That cannot be played", cause);
      },
      show(play) {
        page.platform.userFiles.tried();
        if (play.replacesSave && !mayReplaceSave && !hasLeft) offerSave(play);
        return show((leave) => <Round turn={steps} {...{ session, view, play, leave }} />);
      },
    }).then(
      () => (hasLeft ? undefined : ended()),
      (error) => (steps === 0 ? failed(error) : page.fail("The game has stopped", error)),
    );
  });
}

export const route: Route = async (page, request, context) => {
  const manifest = manifestNamed(request.command);
  const view = await loadWebView(manifest.name);
  return showSession(page, await openSession(context, manifest, request), view);
};
