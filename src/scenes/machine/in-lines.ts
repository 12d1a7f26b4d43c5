import { Stepper } from "../../app/stepper.ts";
import { nameFinder, unknownEvent } from "../../machines/names.ts";
import { hasFinalState, type Table } from "../../machines/table.ts";
import type { LineTerminal } from "../../session/line-terminal.ts";
import { InputEnded, Prompter } from "../../session/prompter.ts";
import { listed } from "../../text/phrases.ts";

function stateLines({ label, isAccepting, live, output, about }: Stepper): string[] {
  const states = live.length > 1 ? "current states" : "current state";
  return [
    ...(output === "" ? [] : [`output: ${output}`]),
    ...(about === undefined ? [] : [`${label}: ${about}`]),
    `${states}: ${label}${isAccepting ? " (final)" : ""}`,
  ];
}

async function readString(stepper: Stepper, text: string, terminal: LineTerminal): Promise<void> {
  stepper.send({ type: "load", line: text });
  while (!stepper.isAtEnd) {
    stepper.send({ type: "forward" });
    await terminal.say([`read ${stepper.last?.symbol.text}`, ...stateLines(stepper)]);
  }
  if (hasFinalState(stepper.table))
    await terminal.say([stepper.isAccepting ? "accepted" : "rejected"]);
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
        await terminal.say([unknownEvent(table.events, line), ...stateLines(stepper)]);
        continue;
      }
      for (const each of events) {
        stepper.send({ type: "fire", event: each });
        await terminal.say(stateLines(stepper));
      }
    }
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
  }
}

/** The stepper of plain mode. */
export async function stepInLines(
  table: Table,
  terminal: LineTerminal,
  input?: string,
): Promise<void> {
  const stepper = new Stepper(table);
  const request = input === undefined ? ` Type an event: ${listed(table.events, "or")}.` : "";
  await terminal.say([`The machine ${table.name}.${request}`, ...stateLines(stepper)]);
  if (input !== undefined) return readString(stepper, input, terminal);
  return askForEvents(stepper, terminal);
}
