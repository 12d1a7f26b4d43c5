import { allBuiltIn } from "../../app/find-machine.ts";
import { InputError } from "../../engine/input-error.ts";
import { listLines } from "../../machines/built-in.ts";
import { machineEndings } from "../../machines/names.ts";
import type { Table } from "../../machines/table.ts";
import { baseName } from "../../text/paths.ts";
import { choose, tell } from "../common/dialogs.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { stepThrough } from "./machine-scene.ts";

const widestLabel = 68;

/** Undefined if the player backs out, or once they have been told why the file does not open. */
async function ownMachine(ui: UiContext): Promise<Table | undefined> {
  const { pickFile } = await import("../files/file-picker.ts");
  const { readMachine } = await import("../../machines/formats/read-machine.ts");
  const { platform, common } = ui.context;
  try {
    const path = await pickFile(ui, { title: "Open a machine", endings: machineEndings });
    if (path === undefined) return undefined;
    const text = await platform.files({ encoding: common.encoding }).text(path);
    return readMachine(text, baseName(path));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    await tell(ui.stack, "That file does not open", error.message);
    return undefined;
  }
}

/** Lets the player step through one machine after another: a built-in one, or their own. */
export async function browseMachines(ui: UiContext): Promise<void> {
  const tables = await allBuiltIn();
  const labels = [
    ...listLines(tables, widestLabel),
    "Open a file: a table, JFLAP, Mermaid or DOT…",
  ];
  const choices = labels.map((label, index) => ({ label, answer: index }));
  let first = 0;
  for (;;) {
    const index = await choose(ui.stack, { title: "Machines", choices, first });
    if (index === undefined) return;
    first = index;
    const table = tables[index] ?? (await ownMachine(ui));
    if (table) await stepThrough({ ...ui, hasMenu: true }, table);
  }
}
