#!/usr/bin/env node
import { InputError } from "../engine/input-error.ts";
import { causeOf, errorCode } from "../files/system-error.ts";
import { complain } from "../terminal/output.ts";
import { runProgram } from "./program.ts";

function report(error: unknown): void {
  const expected = error instanceof InputError;
  complain(expected ? error.message : `Something went wrong: ${causeOf(error).split("\n")[0]}`);
  process.exitCode = expected ? 2 : 1;
}

process.stdout.on("error", (error) => {
  // A reader or a terminal that has gone away is no failure.
  if (!["EPIPE", "EIO", "ECONNRESET"].includes(errorCode(error) ?? "")) report(error);
  process.exit();
});
process.on("uncaughtException", (error) => {
  // With standard error itself gone, there is nobody to tell.
  if (process.stderr.writable) report(error);
  process.exit();
});

runProgram(process.argv.slice(2)).catch(report);
