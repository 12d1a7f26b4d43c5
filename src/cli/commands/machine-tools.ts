import type { FlagValues } from "../../contract/flags.ts";
import { findingsOf } from "../../machines/analysis/check.ts";
import { differenceOf } from "../../machines/analysis/compare.ts";
import { type Language, programLines } from "../../machines/code/program.ts";
import { dotLines } from "../../machines/formats/dot/print.ts";
import { jflapLines } from "../../machines/formats/jflap/print.ts";
import { mermaidLines } from "../../machines/formats/mermaid/print.ts";
import { tableLines } from "../../machines/formats/table/print.ts";
import { visible } from "../../machines/strings.ts";
import { hasFinalState, isBare, outputKind, type Table } from "../../machines/table.ts";
import { complain, print, write, writeAll } from "../../node/terminal/output.ts";
import { count, listed } from "../../text/phrases.ts";
import { printableJson } from "../../text/printable.ts";
import type { Tool } from "./machine-flags.ts";
import { judgeStrings, runEvents } from "./machine-lines.ts";

type Find = (named: string) => Promise<Table>;

function printLines(lines: Iterable<string>): Promise<void> {
  return writeAll(lines, "\n");
}

function printCheck(table: Table): Promise<void> {
  const { unreachable, stuck, traps, hopeless } = findingsOf(table);
  const faults = [
    ...unreachable.map((name) => `unreachable: ${name}`),
    ...stuck.map((name) => `no way out: ${name}`),
  ];
  const notes = traps.map((name) => `note: ${name} is a trap state, which has no way out`);
  if (hopeless.length > 0) {
    notes.push(`note: no final state can be reached from ${listed(hopeless, "or")}`);
  }
  if (faults.length > 0) process.exitCode = 1;
  const size = `${count(table.rows.length, "state")} and ${count(table.events.length, "event")}`;
  const found = faults.length > 0 ? count(faults.length, "fault") : "No faults";
  return printLines([...faults, ...notes, `${found} in ${size}.`]);
}

async function compare(table: Table, given: FlagValues, find: Find): Promise<void> {
  const other = await find(String(given.equals));
  const difference = differenceOf(table, other);
  const both = [table, other];
  if (difference) process.exitCode = 1;
  if (given.json) {
    const counterexample = difference?.counterexample ?? null;
    return write(`${printableJson({ equal: !difference, counterexample })}\n`);
  }
  if (!difference) {
    if (both.every(isBare)) return print(["Equal: both go through the same states."]);
    const alike = both.every(outputKind) ? "give the same outputs" : "accept the same strings";
    return print([`Equal: both ${alike}.`]);
  }
  const [first, second] = difference.behaviours;
  return print([
    `They differ on: ${visible(difference.counterexample)}`,
    `${given.machine === "-" ? "The piped machine" : given.machine} ${first}, but ${given.equals === "-" ? "the piped one" : given.equals} ${second}.`,
  ]);
}

async function printExpression(table: Table): Promise<void> {
  const { expressionOf } = await import("../../machines/convert/to-expression.ts");
  const expression = expressionOf(table);
  if (!hasFinalState(table)) complain(`${table.name} has no final state, so it accepts nothing.`);
  return printLines([expression]);
}

type Run = (table: Table, given: FlagValues, find: Find) => Promise<void>;

export const tools: Readonly<Record<Tool, Run>> = {
  table: (table) => printLines(tableLines(table)),
  mermaid: (table) => printLines(mermaidLines(table)),
  dot: (table) => printLines(dotLines(table)),
  jff: (table) => printLines(jflapLines(table)),
  svg: async (table) => printLines((await import("../../machines/formats/svg.ts")).svgLines(table)),
  tikz: async (table) =>
    printLines((await import("../../machines/formats/tikz.ts")).tikzLines(table)),
  regex: printExpression,
  code: (table, { code }) => printLines(programLines(table, code as Language)),
  run: runEvents,
  accepts: judgeStrings,
  equals: compare,
  check: printCheck,
  exec: async (table, given) => (await import("./machine-exec.ts")).checkProgram(table, given),
};
