import { playRounds } from "../../app/play/play-rounds.ts";
import { loadTerminalView } from "../../games/terminal-views.ts";
import type { Session } from "../../session/session.ts";
import { tell } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { PlayScene } from "./play-scene.ts";

/** Plays a session's rounds in full screen. */
export async function playFullScreen(ui: UiContext, session: Session): Promise<void> {
  const { stack } = ui;
  const { name } = session.manifest;
  const view = await loadTerminalView(name);
  await playRounds(session, {
    ask: (form) => showForm(stack, name, form),
    refuse: (cause) => tell(stack, "That cannot be played", cause),
    show: (play) => stack.show((close) => new PlayScene(ui, { session, view, play }, close)),
  });
}
