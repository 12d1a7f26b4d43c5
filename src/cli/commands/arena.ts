import { onExit } from "signal-exit";
import { type FlagValues, type ValuesOf, withFallbacks } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import { type Played, playAlone } from "../../node/arena/arena.ts";
import { type Conduct, cleanConduct, withdrawalOf } from "../../node/arena/conduct.ts";
import { builtInContestant, type Contestant } from "../../node/arena/contestant.ts";
import type { Fixture } from "../../node/arena/fixtures.ts";
import { keepGame, makeKeepFolder } from "../../node/arena/kept-games.ts";
import { OutsideContestant } from "../../node/arena/outside.ts";
import { addGame, confidenceInterval, emptyTally, tallyLines } from "../../node/arena/tally.ts";
import { createFiles } from "../../node/files/files.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { Progress } from "../../node/terminal/progress.ts";
import { grouped, listed, quoted } from "../../text/phrases.ts";
import { printableJson, printableLines } from "../../text/printable.ts";
import { suggest } from "../../text/suggest.ts";
import { dataFolder } from "../data-folder.ts";
import { arenaFlags } from "./arena-flags.ts";
import { type ArenaGame, loadArenaGame } from "./arena-game.ts";

type Values = ValuesOf<typeof arenaFlags>;

const mostForfeitsShown = 10;
const mostLogCharacters = 64 * 1024;

function checkBot({ botNamed, botNames }: ArenaGame, flag: string, given: string): string {
  const name = botNamed(given);
  if (name !== undefined) return name;
  const advice = suggest(given.toLowerCase(), botNames);
  throw new InputError(`${flag} cannot be ${quoted(given)}. ${advice}`);
}

function outsideContestant(command: string, conduct: Conduct): Contestant {
  let logged = 0;
  const listener = {
    // A bot's own messages help its author, up to a point.
    log(text: string) {
      if (logged >= mostLogCharacters) return;
      logged += text.length;
      process.stderr.write(printableLines(text));
      if (logged < mostLogCharacters) return;
      process.stderr.write("\n(No more of the bot's messages are shown.)\n");
    },
    warn: (mistake: string) => complain(`The bot has a fault: ${mistake}`),
  };
  const contestant = new OutsideContestant(command, listener, conduct);
  onExit(() => contestant.kill());
  return contestant;
}

function gameLine({ number, seed }: Fixture, played: Played, flags: Values): string {
  const { outcome, match, forfeit } = played;
  const result = match?.result ?? null;
  if (flags.json) return printableJson({ seed, outcome, result, forfeit });
  return `game ${number}  ${seed}  ${forfeit === undefined ? outcome : "forfeited"}`;
}

function reportForfeit(fixture: Fixture, cause: string, forfeits: number, flags: Values): void {
  const deal = flags.all ? "" : ` (--seed ${fixture.seed})`;
  if (forfeits <= mostForfeitsShown) {
    complain(`The bot forfeits game ${fixture.number}${deal}: ${cause}`);
  } else if (forfeits === mostForfeitsShown + 1) {
    complain("Further forfeits are counted but not shown.");
  }
}

export async function arenaCommand(manifest: ListedGame, given: FlagValues): Promise<void> {
  const flags = withFallbacks(arenaFlags, given) as Values;
  const loaded = await loadArenaGame(manifest, "arena");
  const { game, arena, botNames } = loaded;
  const command = flags.exec ?? "";
  if (flags.bot === undefined && command.trim() === "") {
    throw new InputError(`Name a contestant: --bot ${listed(botNames, "or")}, or --exec COMMAND.`);
  }
  const { opponents } = arena;
  if (!opponents && flags.against !== undefined) {
    throw new InputError(`${manifest.name} is played alone, so it takes no --against.`);
  }
  const bot = flags.bot === undefined ? undefined : checkBot(loaded, "--bot", flags.bot);
  const against = opponents && checkBot(loaded, "--against", flags.against ?? opponents.usual);
  const files = createFiles({ dataFolder, encoding: flags.encoding });
  const fixtures = await loaded.fixtures(given, files, against);
  if (flags.keep !== undefined) makeKeepFolder(flags.keep);

  const conduct = cleanConduct();
  const contestant = bot ? builtInContestant(bot) : outsideContestant(command, conduct);
  const tally = emptyTally();
  const progress = new Progress();
  try {
    for await (const fixture of fixtures) {
      const played = await playAlone(game, arena, contestant, fixture);
      const { outcome, match, forfeit } = played;
      addGame(tally, outcome, forfeit !== undefined);
      if (flags.each || forfeit !== undefined) progress.clear();
      if (flags.each) await print([gameLine(fixture, played, flags)]);
      if (!match) continue;
      if (flags.keep !== undefined && outcome !== "won") {
        keepGame(flags.keep, `${manifest.name}-${fixture.number}`, { game: manifest.name, match });
      }
      if (forfeit !== undefined) reportForfeit(fixture, forfeit, tally.forfeits, flags);
      if (contestant.withdrawn && tally.games < fixtures.count) {
        complain(`The bot ${withdrawalOf(conduct)}, and forfeits the rest.`);
      }
      progress.update(
        () =>
          `${grouped(tally.games)} of ${grouped(fixtures.count)} games, ${grouped(tally.wins)} won`,
      );
    }
  } finally {
    progress.clear();
    await contestant.close?.();
  }

  const opponent = against === undefined ? "" : ` against ${against}`;
  await print(
    flags.json
      ? [JSON.stringify({ ...tally, winInterval: confidenceInterval(tally.wins, tally.games) })]
      : tallyLines(tally, `${manifest.name}: ${bot ?? quoted(command)}${opponent}`),
  );
}
