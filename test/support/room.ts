// A room and its players in one process, on faked timers, with every message on record.
import { vi } from "vitest";
import { doorOf } from "../../src/rooms/door.ts";
import { Room } from "../../src/rooms/room.ts";
import { RoomClient } from "../../src/rooms/room-client.ts";
import { RoomDealer } from "../../src/rooms/room-game.ts";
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
  const platform = { storage: new MemoryStorage(clock), clock, files: () => files };
  return openContext(platform, () => {}, {});
}

/** A network to a door. A connection that is used while it is `down` goes dead, and nobody is told. */
function networkTo(door, address) {
  const held = [];
  const network = {
    down: false,
    received: [],
    stalled: false,
    /** Delivers what a stall has held up. */
    release() {
      network.stalled = false;
      for (const deliver of held.splice(0)) queueMicrotask(deliver);
    },
  };
  network.dial = (player) => {
    let dead = false;
    const towards = (listener, log) => ({
      send(text) {
        dead ||= network.down;
        if (dead) return;
        log?.push(text);
        const deliver = () => listener().message(text);
        if (network.stalled) held.push(deliver);
        else queueMicrotask(deliver);
      },
      close() {
        dead ||= network.down;
        if (!dead) queueMicrotask(() => listener().closed());
      },
    });
    const host = door(
      towards(() => player, network.received),
      address,
    );
    return towards(() => host);
  };
  return network;
}

export async function openTestRoom(game, flags = {}, options = {}) {
  const rounds = [];
  const room = new Room({
    clock,
    secureBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    dealer: await RoomDealer.open(game, flags, files),
    finished: (round) => rounds.push(round),
    failed(error) {
      throw error;
    },
    closed() {},
    ...options,
  });
  const door = doorOf(room, clock);

  async function join(name, { address = name, ...more } = {}) {
    const network = networkTo(door, address);
    const context = await newContext();
    const player = { network, context };
    player.client = new RoomClient(context, {
      ...{ dial: network.dial, code: room.code, name, watch: false, lines: false, byHand: true },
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

  async function start() {
    await room.start();
    await pass(3000);
  }

  const standings = () =>
    rounds.at(-1)?.standings.map(({ name, place, note }) => [name, place, note]);
  return { room, door, rounds, join, start, standings };
}
