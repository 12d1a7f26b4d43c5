import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parentPort } from "node:worker_threads";
import type { Arena } from "../../contract/arena.ts";
import { type FlagValues, type ValuesOf, withFallbacks } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { parseEntrants } from "../../node/arena/entrants.ts";
import type { Fixture } from "../../node/arena/fixtures.ts";
import { makeKeepFolder } from "../../node/arena/kept-games.ts";
import { serveSeries } from "../../node/arena/series-thread.ts";
import { standingsCsv, standingsLines } from "../../node/arena/standings.ts";
import { runTournament } from "../../node/arena/tournament.ts";
import { createFiles } from "../../node/files/files.ts";
import { complain, print, say, write } from "../../node/terminal/output.ts";
import { Progress } from "../../node/terminal/progress.ts";
import { count, grouped } from "../../text/phrases.ts";
import { printableJson } from "../../text/printable.ts";
import { dataFolder } from "../data-folder.ts";
import { tournamentFlags } from "./arena-flags.ts";
import { loadArenaGame } from "./arena-game.ts";

function aboutScore({ opponents, scoring }: Arena<GameTypes>): string {
  if (opponents) return "A win scores 1, and a draw a half.";
  return `The score is the average of ${scoring?.about ?? "1 for a win and 0 for a loss"}.`;
}

export async function tournamentCommand(manifest: ListedGame, given: FlagValues): Promise<void> {
  const loaded = await loadArenaGame(manifest, "tournament");
  const { game, arena } = loaded;
  // Each of a tournament's threads is started with this same command.
  if (parentPort) return serveSeries(parentPort, game, arena);
  const threadStart = { file: join(__dirname, "coinop.cjs"), args: ["tournament", manifest.name] };

  const flags = withFallbacks(tournamentFlags, given) as ValuesOf<typeof tournamentFlags>;
  if (flags.entrants === undefined) {
    throw new InputError(
      "List the bots with --entrants FILE, a table with the columns name and command.",
    );
  }
  const files = createFiles({ dataFolder, encoding: flags.encoding });
  const entrants = parseEntrants(await files.text(flags.entrants), flags.entrants, loaded.botNamed);
  const paired = arena.opponents !== undefined;
  if (paired && entrants.length < 2) {
    throw new InputError(
      `In ${manifest.name} the bots play each other, and ${flags.entrants} lists only one.`,
    );
  }
  const dealt = await loaded.fixtures(given, files, arena.opponents?.usual);
  if (dealt.count > tournamentFlags.games.most) {
    const limit = count(tournamentFlags.games.most, "game");
    throw new InputError(`--all is over a tournament's limit of ${limit}. Use --games.`);
  }
  const fixtures: Fixture[] = [];
  for await (const fixture of dealt) fixtures.push(fixture);
  if (flags.keep !== undefined) makeKeepFolder(flags.keep);

  const progress = new Progress();
  const standings = await runTournament({
    plan: { gameName: manifest.name, fixtures, keep: flags.keep },
    entrants,
    paired,
    threads: flags.jobs ?? availableParallelism(),
    threadStart,
    progressed: (played, total) =>
      progress.update(() => `${grouped(played)} of ${grouped(total)} games`),
    warn(message) {
      progress.clear();
      complain(message);
    },
  }).finally(() => progress.clear());

  if (flags.json) return print([printableJson({ standings })]);
  if (flags.csv) return write(standingsCsv(standings));
  const games = `${count(fixtures.length, "game")} ${paired ? "for each pair" : "each"}`;
  await say([`${manifest.name}: ${count(entrants.length, "bot")}, ${games}`, aboutScore(arena)]);
  await print(["", ...standingsLines(standings, paired ? 1 : 2)]);
}
