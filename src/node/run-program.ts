import { killGroup, launch } from "./arena/process-group.ts";

const mostSeconds = 10;
const longestOutput = 1024 * 1024;
const longestErrors = 2000;

export interface ProgramRun {
  readonly output: string;
  /** The beginning of its standard error. */
  readonly errors: string;
  /** How it ended, if not well: `exited with status 1`. */
  readonly failure: string | undefined;
}

/** Runs a shell command to its end on some input, and leaves none of its processes behind. */
export function runProgram(command: string, input: string): Promise<ProgramRun> {
  return new Promise((resolve) => {
    const child = launch(command);
    let [output, errors] = ["", ""];
    let ending: { failure: string | undefined } | undefined;
    let openStreams = 2;
    const timer = setTimeout(
      () => finish(ending ? ending.failure : `was still running after ${mostSeconds} seconds`),
      mostSeconds * 1000,
    );

    function finish(failure: string | undefined): void {
      clearTimeout(timer);
      resolve({ output, errors, failure });
      child.removeAllListeners("exit");
      killGroup(child);
    }

    function finishIfOver(): void {
      if (ending && openStreams === 0) finish(ending.failure);
    }

    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > longestOutput) finish("printed more than the limit of 1 MiB");
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      errors = (errors + text).slice(0, longestErrors);
    });
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("end", () => {
        openStreams -= 1;
        finishIfOver();
      });
    }
    child.on("error", (error) => finish(`could not be started (${error.message})`));
    child.on("exit", (status, signal) => {
      const failure = signal ? `was killed by ${signal}` : `exited with status ${status}`;
      ending = { failure: status === 0 ? undefined : failure };
      finishIfOver();
    });
    // Writing to a program that has gone fails, and its exit is what gets reported.
    child.stdin?.on("error", () => {}).end(input);
  });
}
