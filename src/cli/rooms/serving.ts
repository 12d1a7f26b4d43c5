import { randomBytes } from "node:crypto";
import { onExit } from "signal-exit";
import { type FlagValues, type ValuesOf, withFallbacks } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { addressesOf, servePage, stopServing } from "../../node/server/page-server.ts";
import { acceptSockets } from "../../node/server/sockets.ts";
import { doorOf } from "../../rooms/door.ts";
import type { Gathering, GatheringOptions } from "../../rooms/gathering.ts";
import type { HostDesk } from "../../rooms/host-desk.ts";
import { type SentFiles, takeRequests } from "../../rooms/host-requests.ts";
import { localDial } from "../../rooms/local-dial.ts";
import { RoomClient } from "../../rooms/room-client.ts";
import { sealedDoor } from "../../rooms/sealing/sealed-door.ts";
import type { Context } from "../../session/context.ts";
import { quoted } from "../../text/phrases.ts";
import { builtPage } from "../built-page.ts";
import { hostFlags } from "../commands/room-flags.ts";
import { usualName } from "./player-name.ts";

export interface OpenRoom<Desk extends HostDesk = HostDesk> {
  readonly hosting: Desk;
  readonly closed: Promise<void>;
  /** The host's own place in the room. */
  seatHost(mode: { lines: boolean; byHand: boolean }): RoomClient;
}

interface RoomMakers<Held extends Gathering, Desk> {
  room(options: GatheringOptions): Held;
  desk(room: Held, links: readonly string[]): Desk;
  readonly sent?: SentFiles;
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

/** Serves the page, and lets sealed connections into a room, until the room closes. */
export async function serveRoom<Held extends Gathering, Desk extends HostDesk>(
  context: Context,
  given: FlagValues,
  make: RoomMakers<Held, Desk>,
): Promise<OpenRoom<Desk>> {
  const { clock } = context.platform;
  const flags = withFallbacks(hostFlags, given) as ValuesOf<typeof hostFlags>;
  const proxy = publicAddress(flags.url);
  const page = builtPage().replace("<html ", "<html data-room ");
  const server = await servePage(page, flags.listen, flags.port);
  const closed = new Promise<void>((resolve) => server.once("close", resolve));
  const room = make.room({
    clock,
    secureBytes: randomBytes,
    closed() {
      stopServing(server);
      release();
    },
  });
  const release = onExit(() => room.close());
  const links = (proxy ? [proxy.href] : addressesOf(server)).map(
    (address) => `${address}#${room.code}`,
  );
  const hosting = make.desk(room, links);
  const door = doorOf(room, clock, takeRequests(hosting, make.sent));
  const codes = { player: room.code, host: room.hostKey };
  acceptSockets(server, sealedDoor(door, codes, clock), proxy);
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
