import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { damaged } from "../../test/support/readers.ts";
import { newContext, openTestRoom, pass } from "../../test/support/room.ts";
import { parseHostMessage } from "./messages.ts";
import { RoomClient } from "./room-client.ts";
import { tidyName } from "./roster.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => vi.useRealTimers());

/** A connection that sends whatever it is given. */
function knock(door) {
  const visitor = { heard: [], closed: false };
  const listener = door(
    {
      send: (text) => visitor.heard.push(parseHostMessage(text)),
      close: () => Object.assign(visitor, { closed: true }),
    },
    "player",
  );
  visitor.send = (message) =>
    listener.message(typeof message === "string" ? message : JSON.stringify(message));
  return visitor;
}

const joining = { type: "join", name: "Raw", watch: false, lines: false };

test("one who floods the room is dropped, and the rest play on", async () => {
  const { door, join, start, rounds } = await openTestRoom("hangman", { word: "cat" });
  const ann = await join("Ann");
  const flooder = knock(door);
  flooder.send(joining);
  await start();
  for (let count = 0; count < 4000; count++) flooder.send({ type: "pong" });
  expect(flooder.heard.at(-1).reason).toContain("limit of 100 messages a second");
  await ann.play([..."cat"]);
  expect(rounds).toHaveLength(1);
});

test("any name becomes short text that is not empty", () => {
  const property = fc.property(fc.string({ unit: "binary", maxLength: 80 }), (given) => {
    expect(tidyName(given)).toMatch(/^[^\p{Cc},:]{1,130}$/u);
  });
  fc.assert(property);
});

const moves = fc.constantFrom(
  "a1",
  "b1",
  "a2",
  "b2",
  "c",
  "a",
  "t",
  "0 h",
  "200 i",
  "?",
  "undo",
  "",
);
const actions = fc.oneof(
  { weight: 6, arbitrary: fc.record({ who: fc.nat(3), move: moves }) },
  { weight: 3, arbitrary: fc.record({ wait: fc.constantFrom(50, 3000, 16_000) }) },
  { weight: 2, arbitrary: fc.record({ host: fc.constantFrom("start", "start", "endRound") }) },
  fc.record({ who: fc.nat(3), down: fc.boolean() }),
  fc.record({ who: fc.nat(3), leave: fc.constant(true) }),
  fc.record({ raw: damaged('{"type":"move","round":1,"move":"a1"}') }),
);

test.each([
  ["hangman", { word: "cat" }],
  ["memory", { size: "2x2" }],
  ["typing", { text: "hi" }],
])("whatever players of %s do, those who stay agree with the host", async (game, flags) => {
  const property = fc.asyncProperty(
    fc.array(actions, { minLength: 15, maxLength: 40 }),
    async (script) => {
      const { room, door, join, start, rounds } = await openTestRoom(game, flags);
      const players = [
        await join("A"),
        await join("B"),
        await join("C"),
        await join("D", { watch: true }),
      ];
      const raw = knock(door);
      raw.send(joining);
      await start();
      for (const { who, move, wait, host, down, leave, raw: text } of script) {
        if (move !== undefined) players[who].client.play(move);
        if (host && room.roster.players.length > 1) await room[host]();
        if (down !== undefined) players[who].network.down = down;
        if (leave) players[who].client.leave();
        if (text) raw.send(text);
        await vi.advanceTimersByTimeAsync(wait ?? 0);
      }
      for (const { network } of players) network.down = false;
      await pass(25_000);
      for (const player of players.filter((each) => !("farewell" in each))) {
        if (player.refusal?.startsWith("The host is gone")) continue;
        expect(player.refusal).toBeUndefined();
        expect(player.client.room).toMatchObject({
          state: room.state,
          members: room.roster.summaries(),
        });
        expect((await player.context.store.history()).length).toBeLessThanOrEqual(rounds.length);
      }
      room.close();
      await pass();
      vi.clearAllTimers();
    },
  );
  await fc.assert(property, { numRuns: 15 });
});

test.each([
  ["hangman", { word: "cat" }, [..."cat"]],
  ["memory", { size: "2x2", players: "cpu:easy" }, ["a1", "b1"]],
  ["typing", { text: "hi" }, ["0 h", "200 i"]],
])(
  "a damaged message from a host of %s ends the visit with a message, or does no harm",
  async (game, flags, played) => {
    const { join, start } = await openTestRoom(game, flags);
    const ann = await join("Ann");
    await start();
    await ann.play(played, 200);
    const sent = [...ann.network.received];
    const spoilt = fc
      .nat(sent.length - 1)
      .chain((index) => damaged(sent[index]).map((text) => sent.with(index, text)));
    const property = fc.asyncProperty(spoilt, async (messages) => {
      const dial = (listener) => {
        for (const text of messages) queueMicrotask(() => listener.message(text));
        return { send() {}, close() {} };
      };
      const client = new RoomClient(await newContext(), { dial, name: "Ann" });
      const ending = client.ended.then(
        () => "left",
        (error) => error.name,
      );
      client.connect();
      await pass();
      client.leave();
      await pass(2000);
      expect(["left", "InputError"]).toContain(await ending);
    });
    await fc.assert(property, { numRuns: 60 });
  },
);
