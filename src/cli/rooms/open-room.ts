import { randomBytes } from "node:crypto";
import { onExit } from "signal-exit";
import {
  type FlagValues,
  overlayFlags,
  type ValuesOf,
  withFallbacks,
} from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { addressesOf, servePage, stopServing } from "../../node/server/page-server.ts";
import { openResultsFile } from "../../node/server/results-file.ts";
import { acceptSockets } from "../../node/server/sockets.ts";
import { doorOf } from "../../rooms/door.ts";
import { SentFiles, takeRequests } from "../../rooms/host-requests.ts";
import { Hosting } from "../../rooms/hosting.ts";
import { localDial } from "../../rooms/local-dial.ts";
import { type FinishedRound, Room } from "../../rooms/room.ts";
import { RoomClient } from "../../rooms/room-client.ts";
import { type Ask, RoomDealer } from "../../rooms/room-game.ts";
import { sealedDoor } from "../../rooms/sealing/sealed-door.ts";
import type { Context } from "../../session/context.ts";
import { longestSeed } from "../../session/formats/match-file.ts";
import { gameDefaults } from "../../session/settings.ts";
import { count, quoted } from "../../text/phrases.ts";
import { builtPage } from "../built-page.ts";
import { hostFlags } from "../commands/room-flags.ts";
import { usualName } from "./player-name.ts";

export interface RoomRequest {
  readonly game: string;
  /** The game's flags and the host's. */
  readonly given: FlagValues;
  /** The text that `-` stands for. */
  readonly piped?: string | undefined;
  readonly ask?: Ask;
  finished?(round: FinishedRound): void;
}

export interface OpenRoom {
  readonly hosting: Hosting;
  readonly closed: Promise<void>;
  /** The host's own place in the room. */
  seatHost(mode: { lines: boolean; byHand: boolean }): RoomClient;
}

function publicAddress(url: string | undefined): URL | undefined {
  if (url === undefined) return undefined;
  if (/^https?:\/\/[^#?]+$/i.test(url) && URL.canParse(url))
    // A proxy would redirect an address without its last slash, and a WebSocket follows no redirect.
    return new URL(url.replace(/\/?$/, "/"));
  throw new InputError(
    `--url takes an address such as https://example.org/room/, not ${quoted(url)}.`,
  );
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
): Promise<OpenRoom> {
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
  const proxy = publicAddress(flags.url);
  const addResults =
    flags.results === undefined ? undefined : openResultsFile(flags.results, common.encoding);
  const server = await servePage(
    builtPage().replace("<html ", "<html data-room "),
    flags.listen,
    flags.port,
  );
  const closed = new Promise<void>((resolve) => server.once("close", resolve));
  const room = new Room({
    ...flags,
    clock: platform.clock,
    secureBytes: randomBytes,
    dealer,
    finished(round) {
      finished?.(round);
      try {
        addResults?.(round.rows);
      } catch (error) {
        warn(error);
      }
    },
    failed: warn,
    closed() {
      stopServing(server);
      release();
    },
  });
  const release = onExit(() => room.close());
  const links = (proxy ? [proxy.href] : addressesOf(server)).map(
    (address) => `${address}#${room.code}`,
  );
  const hosting = new Hosting(room, links, openDealer);
  const door = doorOf(room, platform.clock, takeRequests(hosting, sent));
  const codes = { player: room.code, host: room.hostKey };
  acceptSockets(server, sealedDoor(door, codes, platform.clock), proxy);
  return {
    hosting,
    closed,
    seatHost: (mode) =>
      new RoomClient(context, {
        ...mode,
        dial: localDial(door),
        name: flags.name ?? usualName(context),
        watch: flags.watch,
        welcomed(token) {
          hosting.token = token;
        },
      }),
  };
}
