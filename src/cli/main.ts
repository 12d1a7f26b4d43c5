import { InputError } from "../engine/input-error.ts";
import { catalogue } from "../games/catalogue.ts";
import { causeOf, errorCode } from "../node/files/system-error.ts";
import { complain } from "../node/terminal/output.ts";
import { playCommand } from "./commands/play.ts";

/** The menu, or a game by its name alone, has no flags to read and does not wait for the parser. */
async function run(args: readonly string[]): Promise<void> {
  const game = args.length === 1 && catalogue.find(({ name }) => name === args[0]);
  if (game) return playCommand(game, {});
  if (args.length === 0 && (await (await import("./commands/menu.ts")).menuCommand({}))) return;
  return (await import("./parser.ts")).parseAndRun(args);
}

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

run(process.argv.slice(2)).catch(report);
