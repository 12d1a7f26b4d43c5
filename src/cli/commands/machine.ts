import { existsSync } from "node:fs";
import { parse } from "node:path";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { builtInTables, builtInTablesNamed, listLines } from "../../machines/built-in.ts";
import { dotLines } from "../../machines/formats/dot.ts";
import { markdownLines } from "../../machines/formats/markdown.ts";
import { mermaidLines } from "../../machines/formats/mermaid.ts";
import { readTable } from "../../machines/formats/read-table.ts";
import { type Table, tidyName } from "../../machines/table.ts";
import { pipeName, readPipedText, readText } from "../../node/files/text.ts";
import { withStandardLines } from "../../node/pipes/standard-lines.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { listed, quoted } from "../../text/phrases.ts";
import { suggest } from "../../text/suggest.ts";
import { loadContext, wantsFullScreen } from "../context.ts";
import { inFullScreen } from "../full-screen.ts";
import { machineTools } from "./machine-flags.ts";
import { printCheck, printLines, runEvents, stepInLines } from "./machine-lines.ts";

type Tool = keyof typeof machineTools;

const tools: Record<Tool, (table: Table) => Promise<void>> = {
  table: (table) => printLines(markdownLines(table)),
  mermaid: (table) => printLines(mermaidLines(table)),
  dot: (table) => printLines(dotLines(table)),
  check: printCheck,
  run: runEvents,
};

/** A built-in name wins over a file's, which `./` then reaches. */
async function findTable(named: string, encoding: string | undefined): Promise<Table> {
  if (named === "-") {
    return { name: "machine", ...readTable(await readPipedText(encoding), pipeName) };
  }
  const builtIn = await builtInTablesNamed(named);
  if (builtIn.length === 1 && builtIn[0]) return builtIn[0];
  if (existsSync(named) || /[\\/]/.test(named)) {
    return { name: tidyName(parse(named).name), ...readTable(readText(named, encoding), named) };
  }
  const names = (builtIn.length > 0 ? builtIn : await builtInTables()).map(({ name }) => name);
  throw new InputError(
    builtIn.length > 0
      ? `${named} has several machines. Choose ${listed(names, "or")}.`
      : `There is no machine or file called ${quoted(named)}. ${suggest(named, names)}`,
  );
}

export async function runMachineCommand(given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  const tool = (Object.keys(machineTools) as Tool[]).find((name) => given[name]);
  if (given.machine === undefined) {
    if (tool)
      throw new InputError(`--${tool} needs a machine or a file. coinop machine lists them.`);
    context.warnings.forEach(complain);
    return print(listLines(await builtInTables(), Infinity));
  }
  const named = String(given.machine);
  if (named === "-" && (tool === undefined || tool === "run")) {
    throw new InputError("A piped table leaves no input for the events. Give a file instead.");
  }
  const table = await findTable(named, context.common.encoding);
  if (!tool && wantsFullScreen(context)) {
    const { stepThrough } = await import("../../scenes/machine/machine-scene.ts");
    return inFullScreen(context, (ui) => stepThrough(ui, table));
  }
  context.warnings.forEach(complain);
  return tool
    ? tools[tool](table)
    : withStandardLines(process.stdin, (terminal) => stepInLines(table, terminal));
}
