import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openTestRoom, pass } from "../../../test/support/room.ts";
import { version } from "../messages.ts";
import { basePointOf, Exchange } from "./keys.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => vi.useRealTimers());

const sealedRoom = () => openTestRoom("hangman", { word: "cat" }, { sealed: true });

/** What the host says to a first message that is not sealed. */
function answersTo(outerDoor, ...messages) {
  const answers = [];
  const wire = { send: (bytes) => answers.push(JSON.parse(Buffer.from(bytes))), close() {} };
  const listener = outerDoor(wire, "somewhere");
  for (const message of messages) listener.message(Buffer.from(JSON.stringify(message)));
  return answers;
}

test("only the same code gives the same keys, and a length does not tell one move from another", () => {
  function pair(one, other) {
    const [player, host] = [
      new Exchange(basePointOf(one), "dialling"),
      new Exchange(basePointOf(other), "answering"),
    ];
    return [player.finish(host.share), host.finish(player.share)];
  }
  const [player, host] = pair("k7qf m2xo", "K7QFM2X0");
  const [short, long] = [player.seal("9 a"), player.seal("1000 space")];
  expect(short.length).toBe(long.length);
  expect([host.open(short).trim(), host.open(long).trim()]).toEqual(["9 a", "1000 space"]);
  // A message that is sent back to its writer does not open.
  expect(player.open(short)).toBeUndefined();
  const [guesser, guessed] = pair("K7QFM2X1", "K7QFM2X0");
  expect(guessed.open(guesser.seal("a"))).toBeUndefined();
});

test("a guesser is sent nothing that is sealed, and a share that would fix the key is refused", async () => {
  const { outerDoor } = await sealedRoom();
  const hello = { type: "join", version, role: "player", share: "0".repeat(64) };
  expect(answersTo(outerDoor, hello, "anything")).toMatchObject([
    { type: "share" },
    { type: "farewell", wrongCode: true },
  ]);
});

test("another version is told which one the host runs", async () => {
  const { outerDoor } = await sealedRoom();
  const [{ reason }] = answersTo(outerDoor, { type: "join", version: "9.0.0" });
  expect(reason).toContain(`The host runs coinop ${version}, and you run 9.0.0`);
});

const tamperings = {
  changed: (bytes) => [bytes.with(5, bytes[5] ^ 1)],
  repeated: (bytes) => [bytes, bytes],
  "out of order": () => [],
};

test.each(Object.keys(tamperings).flatMap((how) => ["host", "player"].map((to) => [how, to])))(
  "a message that is %s on its way to the %s ends that connection, and no move is lost",
  async (how, to) => {
    const { join, start, standings } = await sealedRoom();
    const ann = await join("Ann");
    await start();
    ann.network.tamper = (bytes, towards) => {
      if (towards !== to) return [bytes];
      ann.network.tamper = (later) => [later];
      return tamperings[how](bytes);
    };
    await ann.play([..."ca"]);
    expect(ann.client.isLost).toBe(true);
    await pass(1000);
    await ann.play(["t"]);
    expect(standings()).toEqual([["Ann", 1, expect.stringContaining("0 misses")]]);
  },
);

test("a class behind one address gets in past sixteen wrong codes, which are answered slowly", async () => {
  const { join } = await sealedRoom();
  const [wrong, right] = [[], []];
  for (let count = 0; count < 16; count++)
    wrong.push(await join("Typo", { address: "school", code: "AAAAAAAA" }));
  for (let count = 0; count < 30; count++) right.push(await join("Pupil", { address: "school" }));
  expect(wrong.filter(({ refusal }) => refusal)).toHaveLength(1);
  expect((await join("Elsewhere")).client.me).toBeDefined();
  await pass(2000);
  expect(wrong.filter(({ refusal }) => refusal.includes("not this room's code"))).toHaveLength(16);
  expect(right.filter(({ client }) => client.me)).toHaveLength(30);
});

test("the room's code gives none of the host's powers, and the private key gives them", async () => {
  const { join, room } = await sealedRoom();
  const lock = { type: "order", id: 1, order: { type: "lock", locked: true } };
  expect((await join("Pupil", { role: "host" })).refusal).toContain("not this room's code");
  const pupil = await join("Ann");
  pupil.client.send(lock);
  await pass();
  expect([pupil.refusal, pupil.client.desk]).toEqual(["Only the host can do that.", undefined]);
  expect(room.roster.isLocked).toBe(false);
  const host = await join("Host", { role: "host", code: room.hostKey });
  host.client.send(lock);
  await pass();
  expect(host.client.desk.isLocked).toBe(true);
});
