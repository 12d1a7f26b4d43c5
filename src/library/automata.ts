import { InputError } from "../engine/input-error.ts";
import type { Machine } from "../engine/machine.ts";
import { differenceOf } from "../machines/analysis/compare.ts";
import { minimise } from "../machines/analysis/minimise.ts";
import { acceptor } from "../machines/analysis/simulation.ts";
import type { Unnamed } from "../machines/formats/builder.ts";
import { dotLines } from "../machines/formats/dot/print.ts";
import { readDot as dot } from "../machines/formats/dot/read.ts";
import { jflapLines } from "../machines/formats/jflap/print.ts";
import { readJflap as jflap } from "../machines/formats/jflap/read.ts";
import { mermaidLines } from "../machines/formats/mermaid/print.ts";
import { readMermaid as mermaid } from "../machines/formats/mermaid/read.ts";
import {
  readMachine as anyForm,
  type ReadOptions,
  readAs,
} from "../machines/formats/read-machine.ts";
import { readRegex as regex } from "../machines/formats/regex.ts";
import { tableLines } from "../machines/formats/table/print.ts";
import { readTable as table } from "../machines/formats/table/read-table.ts";
import { type Table, tableOf } from "../machines/table.ts";

/** A machine as the readers give it: plain data, with its start first in `rows`. */
export type Automaton = Table;

/** `name` is the file's name. It names the machine, and begins the message of any refusal. */
export type MachineReader = (text: string, name?: string, options?: ReadOptions) => Automaton;

function checked(read: MachineReader): MachineReader {
  return (text, name = "machine", options = {}) => {
    if (typeof text !== "string" || typeof name !== "string") {
      throw new InputError("A machine's text and its name are strings.");
    }
    if (![undefined, "stay", "reject"].includes(options?.missing)) {
      throw new InputError('The option missing is "stay" or "reject".');
    }
    return read(text, name, options ?? {});
  };
}

function readerOf(form: (text: string, source: string) => Unnamed): MachineReader {
  return checked((text, name, options) => readAs(form, text, name, options));
}

/** Reads any of the forms below, which it tells apart by the text. */
export const readMachine: MachineReader = checked(anyForm);
export const readTable: MachineReader = readerOf(table);
export const readJflap: MachineReader = readerOf(jflap);
export const readMermaid: MachineReader = readerOf(mermaid);
export const readDot: MachineReader = readerOf(dot);
export const readRegex: MachineReader = readerOf(regex);

function automatonOf(machine: Automaton | Machine): Automaton {
  if (typeof machine === "object" && machine !== null) {
    if ("rows" in machine) return machine;
    if ("target" in machine) return tableOf(machine);
  }
  throw new InputError("A machine is what readMachine or defineMachine gives.");
}

/** Whether a machine accepts a string, written as for `--accepts`, or a list of events. */
export function accepts(machine: Automaton | Machine, input: string | readonly string[]): boolean {
  if (typeof input !== "string" && !Array.isArray(input)) {
    throw new InputError("The input is a string, or a list of events.");
  }
  return acceptor(automatonOf(machine))(input);
}

export type Comparison =
  | { readonly equal: true; readonly counterexample: null }
  | { readonly equal: false; readonly counterexample: string };

/** Whether two machines accept the same strings or give the same outputs, as `--equals` says. */
export function equals(one: Automaton | Machine, other: Automaton | Machine): Comparison {
  const difference = differenceOf(automatonOf(one), automatonOf(other));
  if (!difference) return { equal: true, counterexample: null };
  return { equal: false, counterexample: difference.counterexample };
}

/** The smallest deterministic machine that behaves the same, without its dead state. */
export function minimal(machine: Automaton | Machine): Automaton {
  return minimise(automatonOf(machine));
}

const printers = { table: tableLines, mermaid: mermaidLines, dot: dotLines, jff: jflapLines };

/** A machine as a text that reads back as it. */
export function printMachine(
  machine: Automaton | Machine,
  form: "table" | "mermaid" | "dot" | "jff" = "table",
): string {
  if (!Object.hasOwn(printers, form)) {
    throw new InputError("A machine is printed as table, mermaid, dot or jff.");
  }
  return `${[...printers[form](automatonOf(machine))].join("\n")}\n`;
}
