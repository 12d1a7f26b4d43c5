import type { Arena } from "../../contract/arena.ts";
import type { Files } from "../../contract/files.ts";
import { type FlagValues, type ValuesOf, withFallbacks } from "../../contract/flags.ts";
import type { Game } from "../../contract/game.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { type Fixtures, fixturesOf } from "../../node/arena/fixtures.ts";
import { longestSeed } from "../../session/formats/match-file.ts";
import { fixtureFlags } from "./arena-flags.ts";

/** A game that bots can play. */
export interface ArenaGame {
  readonly game: Game;
  readonly arena: Arena<GameTypes>;
  readonly botNames: readonly string[];
  /** The built-in bot that some text names, if it names one. */
  botNamed(text: string): string | undefined;
  /** The settings play no part here, so that the games are the same on every machine. */
  fixtures(given: FlagValues, files: Files, against: string | undefined): Promise<Fixtures>;
}

export async function loadArenaGame(manifest: ListedGame, command: string): Promise<ArenaGame> {
  const game = await manifest.load();
  const { arena, bots } = game;
  if (!arena || !bots) throw new InputError(`${manifest.name} has no ${command}.`);
  const prefix = arena.opponents?.prefix ?? "";
  return {
    game,
    arena,
    botNames: bots.names,
    botNamed: (text) =>
      bots.names.find((name) => [name, prefix + name].includes(text.toLowerCase())),
    async fixtures(given, files, against) {
      const chosen = withFallbacks(fixtureFlags, given) as ValuesOf<typeof fixtureFlags>;
      if (given.keep !== undefined && chosen.seed.length > longestSeed) {
        throw new InputError(`--seed is longer than the limit of ${longestSeed} characters.`);
      }
      const flags = withFallbacks(manifest.flags, given);
      const dealer = await game.setUp({ flags, files, face: "arena", against });
      const games = chosen.all ? dealer.all?.() : chosen.games;
      if (games !== undefined) return fixturesOf(dealer, games, chosen.seed);
      throw new InputError(
        `--all needs a list of games, and ${manifest.name} with these options has none. Use --games.`,
      );
    },
  };
}
