import type { ReadStream } from "node:tty";
import { complain } from "../node/terminal/output.ts";
import { Terminal } from "../node/terminal/terminal.ts";
import type { UiContext } from "../scenes/play/play-scene.ts";
import { Notices } from "../scenes/stack/notices.ts";
import { SceneStack } from "../scenes/stack/scene-stack.ts";
import type { Context } from "./context.ts";

/** Runs some work in full screen, where warnings go to the footer. */
export async function inFullScreen(
  { store, common, warnings }: Context,
  work: (ui: UiContext) => Promise<void>,
  keyboard?: ReadStream,
): Promise<void> {
  const stack = new SceneStack(new Terminal(common, keyboard));
  const notices = new Notices();
  const said = [...warnings];
  for (const warning of warnings) notices.add(warning);
  store.warn = (message) => {
    said.push(message);
    notices.add(message);
  };
  try {
    await stack.run(() => work({ stack, notices, hasMenu: false, inspecting: common.inspect }));
  } finally {
    store.warn = complain;
    // The footer cuts a long path short, and goes with the screen.
    said.forEach(complain);
  }
}
