import { type FlagValues, type ValuesOf, withFallbacks } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import { runArena } from "../../node/arena/arena.ts";
import { builtInContestant } from "../../node/arena/contestant.ts";
import { outsideContestant } from "../../node/arena/outside.ts";
import { confidenceInterval, tallyLines } from "../../node/arena/tally.ts";
import { createFiles } from "../../node/files/files.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { Progress } from "../../node/terminal/progress.ts";
import { grouped, listed, quoted } from "../../text/phrases.ts";
import { suggest } from "../../text/suggest.ts";
import { dataFolder } from "../data-folder.ts";
import { arenaFlags } from "./arena-flags.ts";

const mostForfeitsShown = 10;

function checkBot(flag: string, given: string, names: readonly string[]): string {
  const name = given.toLowerCase().replace(/^cpu:/, "");
  if (names.includes(name)) return name;
  throw new InputError(`${flag} cannot be ${quoted(given)}. ${suggest(name, names)}`);
}

/** The settings play no part here, so that a measurement is the same on every machine. */
export async function arenaCommand(manifest: ListedGame, given: FlagValues): Promise<void> {
  const flags = withFallbacks(arenaFlags, given) as ValuesOf<typeof arenaFlags>;
  const game = await manifest.load();
  const { arena, bots } = game;
  if (!arena || !bots) throw new InputError(`${manifest.name} has no arena.`);
  if (flags.bot === undefined && !flags.exec?.trim()) {
    throw new InputError(
      `Name a contestant: --bot ${listed(bots.names, "or")}, or --exec COMMAND.`,
    );
  }
  if (!arena.opposed && !arena.opponents && given.against !== undefined) {
    throw new InputError(`${manifest.name} is played alone, so it takes no --against.`);
  }
  const bot = flags.bot === undefined ? undefined : checkBot("--bot", flags.bot, bots.names);
  const against =
    arena.opposed || arena.opponents ? checkBot("--against", flags.against, bots.names) : undefined;
  const files = createFiles({ dataFolder, encoding: flags.encoding });
  const dealer = await game.setUp({
    flags: withFallbacks(manifest.flags, given),
    files,
    face: "arena",
    against,
  });
  const games = flags.all ? dealer.all?.() : flags.games;
  if (games === undefined)
    throw new InputError(
      `--all needs a list of games, and ${manifest.name} with these options has none. Use --games.`,
    );

  const contestant =
    bot === undefined ? outsideContestant(flags.exec ?? "") : builtInContestant(bot);
  const progress = new Progress();
  const tally = await runArena({
    game,
    arena,
    dealer,
    contestant,
    games,
    seed: flags.seed,
    played: (sofar, total) =>
      progress.update(
        () => `${grouped(sofar.games)} of ${grouped(total)} games, ${grouped(sofar.wins)} won`,
      ),
    forfeited(sofar, cause, seed) {
      progress.clear();
      if (sofar.forfeits <= mostForfeitsShown)
        complain(
          `The bot forfeits game ${sofar.games}${flags.all ? "" : ` (--seed ${seed})`}: ${cause}`,
        );
      if (sofar.forfeits === mostForfeitsShown + 1)
        complain("Further forfeits are counted but not shown.");
    },
  }).finally(() => contestant.close?.());
  progress.clear();

  const opponent = against === undefined ? "" : ` against ${against}`;
  await print(
    flags.json
      ? [JSON.stringify({ ...tally, winInterval: confidenceInterval(tally.wins, tally.games) })]
      : tallyLines(tally, `${manifest.name}: ${bot ?? quoted(flags.exec ?? "")}${opponent}`),
  );
}
