import type { Help } from "../../contract/screen.ts";
import type { KeyHint } from "../../ui/widgets.ts";
import { type Choice, choose } from "../common/dialogs.ts";
import { showHelp } from "../common/help.ts";
import type { SceneStack } from "../stack/scene-stack.ts";

export type PauseAction = "continue" | "new" | "help" | "inspect" | "suspend" | "menu" | "quit";

const keysEverywhere: readonly KeyHint[] = [
  ["Esc", "pause, with a menu of the keys below"],
  ["Ctrl+N", "new game"],
  ["F1 F2", "this help; the state machines beside the game"],
  ["Ctrl+Z", "suspend"],
  ["Ctrl+Q", "quit (Ctrl+C too)"],
];

export function showGameHelp(
  stack: SceneStack,
  name: string,
  { about, keys }: Help,
): Promise<void> {
  return showHelp(stack, name, { about, keys: [...keys, ["", ""], ...keysEverywhere] });
}

/** Offers all that the shared keys do, since terminals steal some of them. */
export async function showPauseMenu(
  stack: SceneStack,
  { inspecting, hasMenu }: { inspecting: boolean; hasMenu: boolean },
): Promise<PauseAction> {
  const toMenu: Choice<PauseAction>[] = hasMenu
    ? [{ label: "Back to the arcade", answer: "menu", note: "M", shortcut: "m" }]
    : [];
  const action = await choose<PauseAction>(stack, {
    title: "Paused",
    choices: [
      { label: "Continue", answer: "continue", note: "Esc" },
      { label: "New game", answer: "new", note: "Ctrl+N", shortcut: "ctrl+n" },
      { label: "Help", answer: "help", note: "F1", shortcut: "f1" },
      {
        label: inspecting ? "Hide the inspector" : "Show the inspector",
        answer: "inspect",
        note: "F2",
        shortcut: "f2",
      },
      { label: "Suspend", answer: "suspend", note: "Ctrl+Z", shortcut: "ctrl+z" },
      ...toMenu,
      { label: "Quit", answer: "quit", note: "Ctrl+Q", shortcut: "q" },
    ],
  });
  return action ?? "continue";
}

export function confirmNewGame(stack: SceneStack): Promise<boolean | undefined> {
  return choose(stack, {
    title: "New game?",
    text: "This game is unfinished. Starting another loses its save.",
    choices: [
      { label: "Keep playing", answer: false, note: "N", shortcut: "n" },
      { label: "Start a new game", answer: true, note: "Y", shortcut: "y" },
    ],
  });
}
