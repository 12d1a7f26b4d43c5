import { ProgramCheck, printedLines, sentLines } from "../../classroom/programs.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import type { Table } from "../../machines/table.ts";
import { print } from "../../node/terminal/output.ts";
import { Progress } from "../../node/terminal/progress.ts";
import { type Failure, firstFailure, programsAtOnce } from "../../node/try-program.ts";
import { alignColumns, truncate } from "../../text/layout.ts";
import { capitalised, count } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";

const widestLine = 60;
const errorLinesShown = 10;

function comparison({ trial: { events, lines }, run }: Failure): string[] {
  const printed = printedLines(run).slice(0, events.length + 1);
  const shown = (line = "(nothing)") =>
    truncate(printable(line.replaceAll("\t", "\\t")), widestLine);
  const rows = Array.from({ length: Math.max(events.length, printed.length) }, (_, at) => [
    events[at] ?? "",
    shown(lines[at]),
    shown(printed[at]),
    lines[at] === printed[at] ? "" : "<- wrong",
  ]);
  return [
    ...(rows.length > 0 ? alignColumns([["Event", "Expected", "Printed"], ...rows]) : []),
    ...(run.failure === undefined ? [] : [`The program ${run.failure}.`]),
  ];
}

function report(check: ProgramCheck, failure: Failure): string[] {
  const { trial, run } = failure;
  const errors = run.errors.split("\n").filter(Boolean).slice(0, errorLinesShown);
  return [
    trial.events.length > 0
      ? `Wrong on: ${trial.events.join(" ")}`
      : "Wrong before the first event.",
    ...(check.loose ? [`${capitalised(check.explanation(trial, run))}.`] : comparison(failure)),
    ...errors.map((line) => `  ${truncate(line, 200)}`),
  ];
}

/** The command and the rules that `--exec`, `--send` and `--loose` give. */
export function execFlags(given: FlagValues, events: readonly string[]) {
  const command = String(given.exec);
  if (command.trim() === "") throw new InputError("--exec needs the command that runs a program.");
  const send =
    given.send === undefined ? new Map<string, string>() : sentLines(String(given.send), events);
  return { command, send, loose: given.loose === true };
}

export async function checkProgram(table: Table, given: FlagValues): Promise<void> {
  const { command, ...rules } = execFlags(given, table.events);
  const check = new ProgramCheck(table, rules);
  const sequences = count(check.trials.length, "sequence");
  const progress = new Progress();
  const failure = await firstFailure(check, command, {
    atOnce: programsAtOnce(),
    onProgress: (done) => progress.update(() => `${done} of ${sequences}`),
  });
  progress.clear();
  if (!failure) return print([`Right on all ${sequences}, which take every transition.`]);
  process.exitCode = 1;
  return print(report(check, failure));
}
