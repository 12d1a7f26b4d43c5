import { itemAt } from "../../engine/lists.ts";
import { faultsOf } from "../../machines/analysis/check.ts";
import { eventFinder, nextState, stateName, type Table } from "../../machines/table.ts";
import { readLines } from "../../node/files/lines.ts";
import { complain, print, write, writeAll } from "../../node/terminal/output.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { InputEnded, Prompter } from "../../session/prompter.ts";
import { count, listed, quoted } from "../../text/phrases.ts";
import { suggest } from "../../text/suggest.ts";

export function printLines(lines: Iterable<string>): Promise<void> {
  return writeAll(lines, "\n");
}

export async function printCheck(table: Table): Promise<void> {
  const { unreachable, stuck } = faultsOf(table);
  const faults = [
    ...unreachable.map((name) => `unreachable: ${name}`),
    ...stuck.map((name) => `no way out: ${name}`),
  ];
  if (faults.length > 0) process.exitCode = 1;
  const size = `${count(table.rows.length, "state")} and ${count(table.events.length, "event")}`;
  const found = faults.length > 0 ? count(faults.length, "fault") : "No faults";
  await printLines([...faults, `${found} in ${size}.`]);
}

function unknownEvent({ events }: Table, text: string): string {
  return `${quoted(text.trim())} is not an event. ${suggest(text.trim(), events)}`;
}

/** Exactly one line out for each line in, so that a script can pair them. */
export async function runEvents(table: Table): Promise<void> {
  const findEvent = eventFinder(table);
  let state = 0;
  for await (const line of readLines(process.stdin)) {
    const event = findEvent(line);
    if (event === undefined && process.stdin.isTTY) complain(unknownEvent(table, line));
    state = nextState(table, state, event);
    await write(`${stateName(table, state)}\n`);
  }
}

/** The stepper of the plain face. */
export async function stepInLines(table: Table, terminal: LineTerminal): Promise<void> {
  const findEvent = eventFinder(table);
  const prompter = new Prompter(terminal);
  await print([`The machine ${table.name}. Type an event: ${listed(table.events, "or")}.`]);
  try {
    for (let state = 0; ; ) {
      const { name, final } = itemAt(table.rows, state);
      await print([`current state: ${name}${final ? " (final)" : ""}`]);
      const line = await prompter.line("Event: ");
      const event = findEvent(line);
      if (event === undefined) await print([unknownEvent(table, line)]);
      state = nextState(table, state, event);
    }
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  }
}
