import { acceptor, runLine, Simulation } from "../../machines/analysis/simulation.ts";
import { nameFinder, unknownEvent } from "../../machines/names.ts";
import { hasFinalState, type Table } from "../../machines/table.ts";
import { readLines } from "../../node/files/lines.ts";
import { complain, write } from "../../node/terminal/output.ts";

/** Exactly one line out for each line in, so that a script can pair them. */
export async function runEvents(table: Table): Promise<void> {
  const findEvent = nameFinder(table.events);
  const simulation = new Simulation(table);
  let live = simulation.start;
  for await (const line of readLines(process.stdin)) {
    const event = findEvent(line);
    if (event === undefined && line.trim() !== "") complain(unknownEvent(table.events, line));
    const before = live;
    live = event === undefined ? live : simulation.next(live, event);
    const output =
      event === undefined ? simulation.stateOutput(live) : simulation.output(before, event, live);
    await write(`${runLine(simulation.label(live), output)}\n`);
  }
}

export async function judgeStrings(table: Table): Promise<void> {
  if (!hasFinalState(table)) complain(`${table.name} has no final state, so it accepts nothing.`);
  const accepts = acceptor(table);
  for await (const line of readLines(process.stdin)) {
    await write(accepts(line) ? "accept\n" : "reject\n");
  }
}
