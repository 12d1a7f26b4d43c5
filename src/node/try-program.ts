import { availableParallelism } from "node:os";
import type { ProgramCheck } from "../classroom/programs.ts";
import type { Trial } from "../machines/analysis/trials.ts";
import { type ProgramRun, type RunSettings, runProgram } from "./run-program.ts";

export interface Failure {
  readonly trial: Trial;
  readonly run: ProgramRun;
}

interface Trying extends Pick<RunSettings, "cwd" | "env"> {
  readonly atOnce: number;
  onProgress?(done: number): void;
}

export function programsAtOnce(): number {
  return Math.min(4, availableParallelism());
}

/** A program that never ends is stopped when it has said enough, or fallen silent in the right state. */
function looseSettings(check: ProgramCheck, trial: Trial): RunSettings {
  return {
    kibibytes: 64 + trial.events.length,
    isEnough: (output) =>
      check.passes(trial, { output, failure: undefined, stopped: true }) &&
      (trial.events.length === 0 || output !== ""),
  };
}

/** Runs a program afresh on each trial, and stops at the first that it gets wrong. */
export async function firstFailure(
  check: ProgramCheck,
  command: string,
  { atOnce, onProgress, ...where }: Trying,
): Promise<Failure | undefined> {
  const { trials } = check;
  async function attempt(trial: Trial): Promise<Failure> {
    const settings = { ...where, ...(check.loose && looseSettings(check, trial)) };
    return { trial, run: await runProgram(command, check.input(trial), settings) };
  }
  // The first runs alone, in case the command builds something.
  for (let done = 0, size = 1; done < trials.length; done += size, size = atOnce) {
    onProgress?.(done);
    const runs = await Promise.all(trials.slice(done, done + size).map(attempt));
    const wrong = runs.find(({ trial, run }) => !check.passes(trial, run));
    if (wrong) return wrong;
  }
  return undefined;
}
