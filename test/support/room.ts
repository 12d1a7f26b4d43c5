// A room and its players in one process, on faked timers, with every message on record.
import { vi } from "vitest";
import { doorOf } from "../../src/rooms/door.ts";
import { SentFiles, takeRequests } from "../../src/rooms/host-requests.ts";
import { Hosting } from "../../src/rooms/hosting.ts";
import { Room } from "../../src/rooms/room.ts";
import { RoomClient } from "../../src/rooms/room-client.ts";
import { RoomDealer } from "../../src/rooms/room-game.ts";
import { sealedDial } from "../../src/rooms/sealing/sealed-dial.ts";
import { sealedDoor } from "../../src/rooms/sealing/sealed-door.ts";
import { openContext } from "../../src/session/context.ts";
import { MemoryStorage } from "../../src/session/memory-storage.ts";
import { files } from "./games.ts";

export const clock = {
  now: () => Date.now(),
  date: () => Date.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
  soon: queueMicrotask,
};

/** Lets time pass, and whatever was sent arrive. */
export async function pass(milliseconds = 0) {
  await vi.advanceTimersByTimeAsync(milliseconds);
  await vi.dynamicImportSettled();
  await vi.advanceTimersByTimeAsync(0);
}

export function newContext() {
  const platform = {
    storage: new MemoryStorage(clock),
    clock,
    files: () => files,
    attend: () => () => {},
  };
  return openContext(platform, () => {}, {});
}

/** A network to a door. A connection that is used while it is `down` goes dead, and nobody is told. */
function networkTo(door, from) {
  const held = [];
  const network = {
    down: false,
    received: [],
    stalled: false,
    /** The milliseconds that the next message takes. None overtakes another. */
    delay: () => 0,
    /** What arrives in place of a message. */
    tamper: (content) => [content],
    /** Delivers what a stall has held up. */
    release() {
      network.stalled = false;
      for (const deliver of held.splice(0)) queueMicrotask(deliver);
    },
  };
  network.dial = (player) => {
    let dead = false;
    function towards(listener, log) {
      const queue = [];
      function later(deliver) {
        const delay = network.delay();
        queue.push(deliver);
        const next = () => queue.shift()();
        if (network.stalled) held.push(next);
        else if (delay > 0) setTimeout(next, delay);
        else queueMicrotask(next);
      }
      return {
        send(content) {
          dead ||= network.down;
          if (dead) return;
          log?.push(content);
          for (const each of network.tamper(content, log ? "player" : "host"))
            later(() => listener().message(each));
        },
        close() {
          dead ||= network.down;
          if (!dead) later(() => listener().closed());
        },
      };
    }
    const host = door(
      towards(() => player, network.received),
      from,
    );
    return towards(() => host);
  };
  return network;
}

export const secureBytes = (length) => crypto.getRandomValues(new Uint8Array(length));

export function waysInto(hosting, sealed = false, sent = undefined) {
  const { room } = hosting;
  const door = doorOf(room, clock, takeRequests(hosting, sent));
  const outerDoor = sealed && sealedDoor(door, { player: room.code, host: room.hostKey }, clock);

  /** Sealing is slow, and hides what was sent, so a room has it only if it asks. */
  async function join(name, { address = name, role = "player", code = room.code, ...more } = {}) {
    const network = outerDoor ? networkTo(outerDoor, address) : networkTo(door, role);
    const dial = outerDoor ? sealedDial(network.dial, code, role) : network.dial;
    const context = more.context ?? (await newContext());
    const player = { network, context };
    player.client = new RoomClient(context, {
      ...{ dial, name, watch: false, lines: false, byHand: true },
      welcomed: (token) => Object.assign(player, { token }),
      ...more,
    });
    player.client.ended.then(
      (farewell) => Object.assign(player, { farewell }),
      (error) => Object.assign(player, { refusal: error.message }),
    );
    player.play = async (moves, interval = 0) => {
      for (const move of moves) {
        player.client.play(move);
        await pass(interval);
      }
    };
    player.client.connect();
    await pass();
    return player;
  }

  return { door, outerDoor, join };
}

export async function openTestRoom(game, flags = {}, options = {}) {
  const rounds = [];
  const room = new Room({
    clock,
    secureBytes,
    dealer: await RoomDealer.open(game, flags, files),
    finished: (round) => rounds.push(round),
    failed(error) {
      throw error;
    },
    closed() {},
    ...options,
  });
  const sent = new SentFiles();
  const openDealer = (name, chosen) => RoomDealer.open(name, chosen, sent.over(files), options.ask);
  const hosting = new Hosting(room, [`http://room/#${room.code}`], openDealer);

  async function start() {
    await room.start();
    await pass(3000);
  }

  const standings = () =>
    rounds.at(-1)?.standings.map(({ name, place, note }) => [name, place, note]);
  return { room, hosting, rounds, start, standings, ...waysInto(hosting, options.sealed, sent) };
}
