import { availableParallelism } from "node:os";
import { InputError } from "../../engine/input-error.ts";
import { type Trial, trialsOf } from "../../machines/analysis/trials.ts";
import type { Table } from "../../machines/table.ts";
import { type ProgramRun, runProgram } from "../../node/run-program.ts";
import { print } from "../../node/terminal/output.ts";
import { Progress } from "../../node/terminal/progress.ts";
import { alignColumns, truncate } from "../../text/layout.ts";
import { count } from "../../text/phrases.ts";
import { printable } from "../../text/printable.ts";

const mostAtOnce = 4;
const widestLine = 60;
const errorLinesShown = 10;

function printedLines({ output }: ProgramRun): string[] {
  const text = output.trimEnd();
  return text === "" ? [] : text.split("\n").map((line) => line.trimEnd());
}

function passes({ lines }: Trial, run: ProgramRun): boolean {
  return run.failure === undefined && printedLines(run).join("\n") === lines.join("\n");
}

function report({ events, lines }: Trial, run: ProgramRun): string[] {
  const printed = printedLines(run).slice(0, events.length + 1);
  const shown = (line = "(nothing)") =>
    truncate(printable(line.replaceAll("\t", "\\t")), widestLine);
  const rows = Array.from({ length: Math.max(events.length, printed.length) }, (_, at) => [
    events[at] ?? "",
    shown(lines[at]),
    shown(printed[at]),
    lines[at] === printed[at] ? "" : "<- wrong",
  ]);
  const errors = run.errors.split("\n").filter(Boolean).slice(0, errorLinesShown);
  return [
    events.length > 0 ? `Wrong on: ${events.join(" ")}` : "Wrong before the first event.",
    ...(rows.length > 0 ? alignColumns([["Event", "Expected", "Printed"], ...rows]) : []),
    ...(run.failure === undefined ? [] : [`The program ${run.failure}.`]),
    ...errors.map((line) => `  ${line}`),
  ];
}

/** Runs a program afresh on each trial, and stops at the first that it gets wrong. */
export async function checkProgram(table: Table, command: string): Promise<void> {
  if (command.trim() === "") throw new InputError("--exec needs the command that runs a program.");
  const trials = trialsOf(table);
  const atOnce = Math.min(mostAtOnce, availableParallelism());
  const progress = new Progress();
  async function attempt(trial: Trial) {
    const input = trial.events.map((event) => `${event}\n`).join("");
    return { trial, run: await runProgram(command, input) };
  }
  // The first runs alone, in case the command builds something.
  for (let done = 0, size = 1; done < trials.length; done += size, size = atOnce) {
    progress.update(() => `${done} of ${count(trials.length, "sequence")}`);
    const runs = await Promise.all(trials.slice(done, done + size).map(attempt));
    const wrong = runs.find(({ trial, run }) => !passes(trial, run));
    if (!wrong) continue;
    progress.clear();
    process.exitCode = 1;
    return print(report(wrong.trial, wrong.run));
  }
  progress.clear();
  return print([`Right on all ${count(trials.length, "sequence")}, which take every transition.`]);
}
