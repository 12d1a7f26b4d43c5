import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { playRounds } from "../../app/play/play-rounds.ts";
import type { Answers, Form } from "../../contract/form.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { loadWebView } from "../../games/web-views.ts";
import type { Session } from "../../session/session.ts";
import { capitalised } from "../../text/phrases.ts";
import { tell } from "../../ui/web/dialog.tsx";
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
  done(answers: Answers): void;
}

function SetupScreen({ name, view: { Setup = FormView }, form, done }: SetupProps) {
  return (
    <Screen title={capitalised(name)} accent={name}>
      <section class="setup card stack">
        <h2>{form.title}</h2>
        <Setup form={form} done={done} />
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

  function leave(): void {
    hasLeft = true;
    session.close();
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
      ask: (form) => show((done) => <SetupScreen key={steps} {...{ name, view, form, done }} />),
      async refuse(cause) {
        await page.platform.userFiles.tried(cause);
        await tell("That cannot be played", cause);
      },
      show(play) {
        page.platform.userFiles.tried();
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
