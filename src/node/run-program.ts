import type { ChildProcess } from "node:child_process";
import { killGroup, launch } from "./arena/process-group.ts";

const longestErrors = 16 * 1024;
/** Longer than the `sleep(1)` that a student puts between two steps. */
const quietMilliseconds = 1500;

export interface ProgramRun {
  readonly output: string;
  /** The beginning of its standard error. */
  readonly errors: string;
  /** How it ended, if not well: `exited with status 1`. */
  readonly failure: string | undefined;
  /** Whether it had to be stopped. */
  readonly stopped: boolean;
}

export interface RunSettings {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly seconds?: number;
  /** The most output that is read, in KiB. */
  readonly kibibytes?: number;
  /** For a program that may never end: whether to stop it, now that it has fallen silent. */
  isEnough?(output: string): boolean;
}

/** C and Python hold back what they print into a pipe, and a program that is stopped loses it. */
function launchUnbuffered(command: string, settings: RunSettings): ChildProcess {
  const env = { ...(settings.env ?? process.env), PYTHONUNBUFFERED: "1" };
  if (process.platform === "win32") return launch(command, { cwd: settings.cwd, env });
  // The address sanitiser would refuse to start after the library that stdbuf loads.
  const wrapped = { ASAN_OPTIONS: "verify_asan_link_order=0", ...env, COINOP_EXEC: command };
  const shell = 'exec $(command -v stdbuf >/dev/null && echo stdbuf -o0) /bin/sh -c "$COINOP_EXEC"';
  return launch(shell, { cwd: settings.cwd, env: wrapped });
}

/** Runs a shell command to its end on some input, and leaves none of its processes behind. */
export function runProgram(
  command: string,
  input: string,
  settings: RunSettings = {},
): Promise<ProgramRun> {
  const { cwd, env, seconds = 10, kibibytes = 1024, isEnough } = settings;
  return new Promise((resolve) => {
    const child = isEnough ? launchUnbuffered(command, settings) : launch(command, { cwd, env });
    let [output, errors] = ["", ""];
    let ending: { failure: string | undefined } | undefined;
    let openStreams = 2;
    const timer = setTimeout(
      () => finish(ending ? ending.failure : `was still running after ${seconds} seconds`),
      seconds * 1000,
    );
    const quiet = setTimeout(() => isEnough?.(output) && finish(undefined), quietMilliseconds);

    function finish(failure: string | undefined, stopped = !ending): void {
      clearTimeout(timer);
      clearTimeout(quiet);
      resolve({ output, errors, failure, stopped });
      child.removeAllListeners("exit");
      killGroup(child);
    }

    function finishIfOver(): void {
      if (ending && openStreams === 0) finish(ending.failure);
    }

    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      quiet.refresh();
      if (output.length <= kibibytes * 1024) return;
      // Cut at the same place in every run, and not inside a word.
      output = output.slice(0, kibibytes * 1024);
      output = output.slice(0, Math.max(output.lastIndexOf("\n"), output.lastIndexOf(" ")));
      const limit = kibibytes === 1024 ? "1 MiB" : `${kibibytes} KiB`;
      finish(`printed more than the limit of ${limit}`, true);
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      if (errors.length < longestErrors) errors = (errors + text).slice(0, longestErrors);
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
