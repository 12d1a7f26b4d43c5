import { catalogue } from "../games/catalogue.ts";
import { playCommand } from "./commands/play.ts";
import { reportCrashes, reportFailure } from "./crash.ts";

/** The menu, or a game by its name alone, has no flags to read and does not wait for the parser. */
async function run(args: readonly string[]): Promise<void> {
  const game = args.length === 1 && catalogue.find(({ name }) => name === args[0]);
  if (game) return playCommand(game, {});
  if (args.length === 0 && (await (await import("./commands/menu.ts")).menuCommand({}))) return;
  return (await import("./parser.ts")).parseAndRun(args);
}

reportCrashes();
run(process.argv.slice(2)).catch(reportFailure);
