import {
  type FlagValues,
  overlayFlags,
  type ValuesOf,
  withFallbacks,
} from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { openResultsFile } from "../../node/server/results-file.ts";
import { SentFiles } from "../../rooms/host-requests.ts";
import { Hosting } from "../../rooms/hosting.ts";
import { type FinishedRound, Room } from "../../rooms/room.ts";
import { type Ask, RoomDealer } from "../../rooms/room-game.ts";
import type { Context } from "../../session/context.ts";
import { longestSeed } from "../../session/formats/match-file.ts";
import { gameDefaults } from "../../session/settings.ts";
import { count } from "../../text/phrases.ts";
import { hostFlags } from "../commands/room-flags.ts";
import { type OpenRoom, serveRoom } from "./serving.ts";

export interface RoomRequest {
  readonly game: string;
  /** The game's flags and the host's. */
  readonly given: FlagValues;
  /** The text that `-` stands for. */
  readonly piped?: string | undefined;
  readonly ask?: Ask;
  finished?(round: FinishedRound): void;
}

function checkFlags({ seats, seed = "" }: ValuesOf<typeof hostFlags>, dealer: RoomDealer): void {
  if (seats !== undefined && dealer.hostKnows)
    throw new InputError("You start each round by typing its secret, so leave --seats out.");
  if (seats !== undefined && seats > dealer.seats.most) {
    throw new InputError(
      `--seats cannot be ${seats}: this game has room for ${count(dealer.seats.most, "person", "people")}.`,
    );
  }
  if (seed.length > longestSeed)
    throw new InputError(`--seed is longer than the limit of ${longestSeed} characters.`);
}

/** Deals the game, and only then listens, so that nothing listens for a game that cannot be played. */
export async function openRoom(
  context: Context,
  { game, given, piped, ask, finished }: RoomRequest,
): Promise<OpenRoom<Hosting>> {
  const { platform, settings, store, common } = context;
  const flags = withFallbacks(hostFlags, given) as ValuesOf<typeof hostFlags>;
  const files = platform.files({ encoding: common.encoding, piped });
  const sent = new SentFiles();

  function openDealer(name: string, chosen: FlagValues): Promise<RoomDealer> {
    const manifest = manifestNamed(name);
    const own = Object.fromEntries(
      Object.entries(chosen).filter(([flag]) => flag in manifest.flags),
    );
    return RoomDealer.open(
      name,
      overlayFlags(manifest.flags, gameDefaults(settings, manifest), own),
      Object.values(own).some((value) => sent.has(String(value))) ? sent.over(files) : files,
      ask,
    );
  }

  function warn(error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    store.warn(error.message);
  }

  const dealer = await openDealer(game, given);
  checkFlags(flags, dealer);
  const addResults =
    flags.results === undefined ? undefined : openResultsFile(flags.results, common.encoding);

  function noteRound(round: FinishedRound): void {
    finished?.(round);
    try {
      addResults?.(round.rows);
    } catch (error) {
      warn(error);
    }
  }

  return serveRoom(context, given, {
    room: (options) =>
      new Room({ ...flags, ...options, dealer, finished: noteRound, failed: warn }),
    desk: (room, links) => new Hosting(room, links, openDealer),
    sent,
  });
}
