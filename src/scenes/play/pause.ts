import type { Choice } from "../../contract/form.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Help } from "../../ui/terminal/game-view.ts";
import type { Action } from "../../ui/terminal/input.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { choose } from "../common/dialogs.ts";
import { showHelp } from "../common/help.ts";
import type { SceneStack } from "../stack/scene-stack.ts";

export type PauseAction = Action | "continue" | "menu";

export function showGameHelp(
  stack: SceneStack,
  name: string,
  { about, keys }: Help,
): Promise<void> {
  const keysEverywhere: KeyHint[] = [
    ["Esc", "pause, with a menu of the keys below"],
    ...stack.hintFor("new", "new game"),
    ...stack.hintFor("help", "this help"),
    ...stack.hintFor("inspect", "the state machines beside the game"),
    ...stack.hintFor("suspend"),
    ...stack.hintFor("quit"),
  ];
  return showHelp(stack, name, {
    about,
    keys: [...stack.ownHints(keys), ["", ""], ...keysEverywhere],
  });
}

/** Offers all that the shared keys do, since terminals steal some of them. */
export async function showPauseMenu(
  stack: SceneStack,
  { inspecting, hasMenu }: { inspecting: boolean; hasMenu: boolean },
  menuName: string,
): Promise<PauseAction> {
  function offer(answer: Action, label: string, letter?: string): Choice<PauseAction>[] {
    const keys = stack.display.shortcuts[answer];
    return keys
      ? [{ label, answer, note: keys.label, shortcut: letter ?? itemAt(keys.keys, 0) }]
      : [];
  }

  const toMenu: Choice<PauseAction>[] = hasMenu
    ? [{ label: `Back to ${menuName}`, answer: "menu", note: "M", shortcut: "m" }]
    : [];
  const action = await choose<PauseAction>(stack, {
    title: "Paused",
    choices: [
      { label: "Continue", answer: "continue", note: "Esc" },
      ...offer("new", "New game"),
      ...offer("help", "Help"),
      ...offer("inspect", inspecting ? "Hide the inspector" : "Show the inspector"),
      ...offer("suspend", "Suspend"),
      ...toMenu,
      ...offer("quit", "Quit", "q"),
    ],
  });
  return action ?? "continue";
}
