import { itemAt } from "../../engine/lists.ts";
import { builtInTables, listLines } from "../../machines/built-in.ts";
import { choose } from "../common/dialogs.ts";
import type { Theatre } from "../play/play-scene.ts";
import { stepThrough } from "./machine-scene.ts";

const widestLabel = 68;

/** Lets the player step through one built-in machine after another. */
export async function browseMachines(theatre: Theatre): Promise<void> {
  const tables = await builtInTables();
  const choices = listLines(tables, widestLabel).map((label, index) => ({ label, answer: index }));
  let first = 0;
  for (;;) {
    const index = await choose(theatre.stage, { title: "Machines", choices, first });
    if (index === undefined) return;
    first = index;
    await stepThrough({ ...theatre, hasMenu: true }, itemAt(tables, index));
  }
}
