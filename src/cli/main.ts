import { commonFlags } from "../contract/common-flags.ts";
import { checkClashes } from "../contract/flags.ts";
import { catalogue } from "../games/catalogue.ts";
import { playCommand } from "./commands/play.ts";
import { reportCrashes, reportFailure } from "./crash.ts";
import { parseQuickly } from "./quick-parser.ts";

/** The menu, and a game whose flags are plainly right, do not wait for the list of all commands. */
async function run(args: readonly string[]): Promise<void> {
  const game = catalogue.find(({ name }) => name === args[0]);
  if (game) {
    const flags = { ...game.flags, ...commonFlags };
    const given = parseQuickly({ flags }, args.slice(1));
    if (given) {
      checkClashes(flags, given);
      return playCommand(game, given);
    }
  }
  if (args.length === 0 && (await (await import("./commands/menu.ts")).menuCommand({}))) return;
  return (await import("./parser.ts")).parseAndRun(args);
}

reportCrashes();
run(process.argv.slice(2)).catch(reportFailure);
