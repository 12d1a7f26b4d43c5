import { InputError } from "../engine/input-error.ts";
import { causeOf, errorCode } from "../node/files/system-error.ts";
import { forgetClosedTerminal } from "../node/terminal/hang-up.ts";
import { complain } from "../node/terminal/output.ts";

/** Tells the user why the program is ending, and sets the exit status. */
export function reportFailure(error: unknown): void {
  const expected = error instanceof InputError;
  complain(expected ? error.message : `Something went wrong: ${causeOf(error).split("\n")[0]}`);
  process.exitCode = expected ? 2 : 1;
}

/** Makes errors that nothing catches end the program with a message. */
export function reportCrashes(): void {
  process.stdout.on("error", (error) => {
    // A reader or a terminal that has gone away is no failure.
    if (!["EPIPE", "EIO", "ECONNRESET"].includes(errorCode(error) ?? "")) reportFailure(error);
    process.exit();
  });
  process.on("exit", forgetClosedTerminal);
  process.on("uncaughtException", (error) => {
    // With standard error itself gone, there is nobody to tell.
    if (process.stderr.writable) reportFailure(error);
    process.exit();
  });
}
