import { itemAt } from "../../engine/lists.ts";
import { builtInTables, listLines } from "../../machines/built-in.ts";
import { choose } from "../common/dialogs.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { stepThrough } from "./machine-scene.ts";

const widestLabel = 68;

/** Lets the player step through one built-in machine after another. */
export async function browseMachines(ui: UiContext): Promise<void> {
  const tables = await builtInTables();
  const choices = listLines(tables, widestLabel).map((label, index) => ({ label, answer: index }));
  let first = 0;
  for (;;) {
    const index = await choose(ui.stack, { title: "Machines", choices, first });
    if (index === undefined) return;
    first = index;
    await stepThrough({ ...ui, hasMenu: true }, itemAt(tables, index));
  }
}
