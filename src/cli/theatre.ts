import type { ReadStream } from "node:tty";
import { Notices } from "../faces/screen/notices.ts";
import type { Theatre } from "../faces/screen/play-scene.ts";
import { Stage } from "../faces/screen/stage.ts";
import { complain } from "../terminal/output.ts";
import { Terminal } from "../terminal/terminal.ts";
import type { Context } from "./context.ts";

/** Runs some work in full screen, where warnings go to the footer. */
export async function inTheatre(
  { store, common, warnings }: Context,
  work: (theatre: Theatre) => Promise<void>,
  keyboard?: ReadStream,
): Promise<void> {
  const stage = new Stage(new Terminal(common, keyboard));
  const notices = new Notices();
  const said = [...warnings];
  for (const warning of warnings) notices.add(warning);
  store.warn = (message) => {
    said.push(message);
    notices.add(message);
  };
  try {
    await stage.run(() => work({ stage, notices, hasMenu: false, inspecting: common.inspect }));
  } finally {
    store.warn = complain;
    // The footer cuts a long path short, and goes with the screen.
    said.forEach(complain);
  }
}
