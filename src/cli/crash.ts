import { InputError } from "../engine/input-error.ts";
import { causeOf, errorCode } from "../node/files/system-error.ts";
import { forgetClosedTerminal } from "../node/terminal/hang-up.ts";
import { complain } from "../node/terminal/output.ts";
import { sourceStack } from "./source-stack.ts";

function crashMessage(error: unknown): string {
  const summary = `Something went wrong: ${causeOf(error).split("\n")[0]}`;
  if (["", "0"].includes(process.env.COINOP_DEBUG ?? "")) {
    return `${summary}\nTo see where, run it again with COINOP_DEBUG=1 in the environment.`;
  }
  const stack = error instanceof Error ? error.stack : undefined;
  try {
    return stack === undefined ? summary : `${summary}\n${sourceStack(stack)}`;
  } catch {
    // Without the table of source lines, the stack is still worth having.
    return `${summary}\n${stack}`;
  }
}

/** Tells the user why the program is ending, and sets the exit status. */
export function reportFailure(error: unknown): void {
  const expected = error instanceof InputError;
  complain(expected ? error.message : crashMessage(error));
  process.exitCode = expected ? 2 : 1;
}

function endWhenOutputFails(): void {
  process.stdout.on("error", (error) => {
    // A reader or a terminal that has gone away is no failure.
    if (!["EPIPE", "EIO", "ECONNRESET"].includes(errorCode(error) ?? "")) reportFailure(error);
    process.exit();
  });
}

/** Makes errors that nothing catches end the program with a message. */
export function reportCrashes(): void {
  endWhenOutputFails();
  process.on("exit", forgetClosedTerminal);
  process.on("uncaughtException", (error) => {
    // With standard error itself gone, there is nobody to tell.
    if (process.stderr.writable) reportFailure(error);
    process.exit();
  });
}
