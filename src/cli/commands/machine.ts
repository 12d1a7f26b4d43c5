import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { builtInTables, listLines } from "../../machines/built-in.ts";
import type { Missing, Table } from "../../machines/table.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";
import { type Tool, toolNames } from "./machine-flags.ts";
import { findMachine, otherMachines, type Reading } from "./machine-source.ts";

function checkCall(given: FlagValues, tool: Tool | undefined): void {
  const flag = tool ?? ["minimal", "input", "missing"].find((name) => given[name]);
  if (given.machine === undefined && flag) {
    throw new InputError(`--${flag} needs a machine or a file. coinop machine lists them.`);
  }
  if (given.json && tool !== "equals") throw new InputError("--json goes only with --equals.");
  if (given.machine !== "-") return;
  if (given.equals === "-") throw new InputError("Only one of the two machines can be piped.");
  if (tool === "run" || tool === "accepts" || (!tool && given.input === undefined)) {
    throw new InputError("A piped table leaves no input for the events. Give a file instead.");
  }
}

async function chosenMachine(given: FlagValues, reading: Reading): Promise<Table> {
  const table = await findMachine(String(given.machine), reading);
  if (!given.minimal) return table;
  return (await import("../../machines/analysis/minimise.ts")).minimise(table);
}

export async function runMachineCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  const tool = toolNames.find((name) => given[name] !== undefined && given[name] !== false);
  checkCall(given, tool);
  if (given.machine === undefined) {
    context.warnings.forEach(complain);
    return print(listLines(await builtInTables(otherMachines), Infinity));
  }
  const missing = given.missing as Missing | undefined;
  const reading = { encoding: context.common.encoding, missing };
  const table = await chosenMachine(given, reading);
  const input = given.input as string | undefined;
  if (!tool && wantsFullScreen(context)) {
    const { stepThrough } = await import("../../scenes/machine/machine-scene.ts");
    return inFullScreen(context, (ui) => stepThrough(ui, table, input));
  }
  context.warnings.forEach(complain);
  if (tool) return (await import("./machine-tools.ts")).tools[tool](table, given, reading);
  return (await import("./machine-lines.ts")).stepInLines(table, input);
}
