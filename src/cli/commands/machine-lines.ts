import { acceptor, runLine, Simulation } from "../../machines/analysis/simulation.ts";
import { nameFinder } from "../../machines/names.ts";
import { Stepper } from "../../machines/stepper.ts";
import { hasFinalState, type Table } from "../../machines/table.ts";
import { readLines } from "../../node/files/lines.ts";
import { withStandardLines } from "../../node/pipes/standard-lines.ts";
import { complain, print, write } from "../../node/terminal/output.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { InputEnded, Prompter } from "../../session/prompter.ts";
import { listed, quoted } from "../../text/phrases.ts";
import { suggest } from "../../text/suggest.ts";

function unknownEvent({ events }: Table, text: string): string {
  const advice = events.length > 0 ? suggest(text.trim(), events) : "The machine has none.";
  return `${quoted(text.trim())} is not an event. ${advice}`;
}

/** Exactly one line out for each line in, so that a script can pair them. */
export async function runEvents(table: Table): Promise<void> {
  const findEvent = nameFinder(table.events);
  const simulation = new Simulation(table);
  let live = simulation.start;
  for await (const line of readLines(process.stdin)) {
    const event = findEvent(line);
    if (event === undefined && line.trim() !== "") complain(unknownEvent(table, line));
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

function stateLines({ label, isAccepting, live, output, about }: Stepper): string[] {
  const states = live.length > 1 ? "current states" : "current state";
  return [
    ...(output === "" ? [] : [`output: ${output}`]),
    `${states}: ${label}${isAccepting ? " (final)" : ""}`,
    ...(about === undefined ? [] : [`  ${about}`]),
  ];
}

async function readString(stepper: Stepper, text: string): Promise<void> {
  stepper.load(text);
  while (stepper.advance()) {
    await print([`read ${stepper.last?.symbol.text}`, ...stateLines(stepper)]);
  }
  if (hasFinalState(stepper.table)) await print([stepper.isAccepting ? "accepted" : "rejected"]);
}

async function askForEvents(stepper: Stepper, terminal: LineTerminal): Promise<void> {
  const { table } = stepper;
  const findEvent = nameFinder(table.events);
  const prompter = new Prompter(terminal);
  try {
    for (;;) {
      const line = await prompter.line("Event: ");
      const event = findEvent(line);
      const symbols = event === undefined ? stepper.symbolsOf(line) : [{ event }];
      const events = symbols.flatMap((symbol) => symbol.event ?? []);
      if (events.length === 0 || events.length < symbols.length) {
        await print([unknownEvent(table, line), ...stateLines(stepper)]);
        continue;
      }
      for (const each of events) {
        stepper.fire(each);
        await print(stateLines(stepper));
      }
    }
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  }
}

/** The stepper of plain mode. */
export async function stepInLines(table: Table, input: string | undefined): Promise<void> {
  const stepper = new Stepper(table);
  const request = input === undefined ? ` Type an event: ${listed(table.events, "or")}.` : "";
  await print([`The machine ${table.name}.${request}`, ...stateLines(stepper)]);
  if (input !== undefined) return readString(stepper, input);
  return withStandardLines(process.stdin, (terminal) => askForEvents(stepper, terminal));
}
