import type { Context } from "../../session/context.ts";
import { type Art, artReader } from "../../ui/terminal/art.ts";
import type { Display } from "../../ui/terminal/display.ts";
import { Notices } from "./notices.ts";
import { SceneStack } from "./scene-stack.ts";

/** What every scene shares, from one round to the next. */
export interface UiContext {
  readonly context: Context;
  readonly stack: SceneStack;
  readonly notices: Notices;
  /** The sprites of a file in `data/art`. */
  readonly art: (name: string) => Art;
  /** Whether there is a menu to go back to. */
  readonly hasMenu: boolean;
  inspecting: boolean;
}

export function isAnimated({ context }: UiContext): boolean {
  return !context.common["no-animation"];
}

/** Runs some work on a display. Meanwhile warnings go to the footer, and to `context.warnings`. */
export async function runScenes(
  context: Context,
  display: Display,
  work: (ui: UiContext) => Promise<void>,
): Promise<void> {
  const { platform, store, common, warnings } = context;
  const stack = new SceneStack(display, platform.clock);
  const notices = new Notices(platform.clock);
  for (const warning of warnings) notices.add(warning);
  const art = artReader((path) => platform.files().data(path));
  const { warn } = store;
  store.warn = (message) => {
    warnings.push(message);
    notices.add(message);
  };
  try {
    await stack.run(() =>
      work({ context, stack, notices, art, hasMenu: false, inspecting: common.inspect }),
    );
  } finally {
    store.warn = warn;
  }
}
