import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { files } from "../../test/support/games.ts";
import { clock, newContext, openTestRoom, pass } from "../../test/support/room.ts";
import { movesFor } from "../../test/support/typist.ts";
import { readHistory } from "../session/records/history.ts";
import { playRoomInJson } from "./json-player.ts";
import { keptSeat } from "./kept-seat.ts";
import { RoomDealer } from "./room-game.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => vi.useRealTimers());

const text = "the quick brown fox jumps";
const historyOf = ({ context }) => readHistory(context.store.storage, context.store.warn);

async function race() {
  const opened = await openTestRoom("typing", { text });
  const ann = await opened.join("Ann");
  await opened.start();
  return { ...opened, ann, noteOfAnn: () => opened.standings()[0][2] };
}

describe("the time check", () => {
  test("allows for a network that stalls over the last keys", async () => {
    const { ann, noteOfAnn } = await race();
    const moves = movesFor(text, 200);
    await ann.play(moves.slice(0, 12), 200);
    ann.network.stalled = true;
    await ann.play(moves.slice(12), 200);
    await pass(5000);
    ann.network.release();
    await pass();
    expect(noteOfAnn()).toContain("wpm");
  });

  test("allows for a clock that stood still in a short sleep", async () => {
    const { join, start, standings } = await openTestRoom("typing", { text });
    const ann = await join("Ann");
    let slept = 0;
    ann.context.platform.clock = { ...clock, now: () => Date.now() - slept };
    await start();
    for (const [index, move] of movesFor(text).entries()) {
      if (index === 10) {
        slept = 6000;
        await pass(6000);
      }
      await ann.play([move.replace(/^\d+/, ann.client.round.now())], 200);
    }
    expect(standings()[0][2]).toContain("wpm");
  });

  test("excuses nothing that comes long after a break", async () => {
    const { ann, noteOfAnn } = await race();
    ann.network.down = true;
    await pass(20_000);
    ann.network.down = false;
    await pass(10_000);
    await ann.play(movesFor(text, 100), 400);
    expect(noteOfAnn()).toContain("contradicts");
  });

  test("is not softened by honest moves before the first key", async () => {
    const { ann, noteOfAnn } = await race();
    const ticks = Array.from({ length: 100 }, (_, second) => `${second * 1000} tick`);
    await ann.play(ticks, 1000);
    await ann.play(movesFor(text, 100, 100_000), 200);
    expect(noteOfAnn()).toContain("contradicts");
  });
});

test("a race without one right word wins nothing", async () => {
  const { ann, standings } = await race();
  await ann.play(movesFor("x x x x x ", 200), 200);
  expect(standings()).toEqual([["Ann", null, "no word was right"]]);
});

describe("a player who is away", () => {
  test("at the deal is seated on coming back", async () => {
    const { join, start, standings } = await openTestRoom("hangman", { word: "cat" });
    const [ann, ben] = [await join("Ann"), await join("Ben")];
    ben.network.down = true;
    await pass(12_000);
    await start();
    ben.network.down = false;
    await pass(7000);
    await ben.play([..."cat"], 100);
    await ann.play([..."cat"]);
    expect(standings().map(([name]) => name)).toEqual(["Ben", "Ann"]);
  });

  test("until the next round has begun still gets their result, once", async () => {
    const { join, start } = await openTestRoom("hangman", { word: "cat" });
    const [ann, ben] = [await join("Ann"), await join("Ben")];
    await start();
    await ben.play([..."cat"]);
    ben.network.down = true;
    await ann.play([..."cat"]);
    await start();
    for (const down of [false, true, false]) {
      ben.network.down = down;
      await pass(18_000);
    }
    expect(historyOf(ben)).toMatchObject([{ outcome: "won" }]);
    expect(ben.client.round).toMatchObject({ number: 2, seated: true });
  });

  test("keeps a race that they finished after the host had ended it", async () => {
    const { ann, room } = await race();
    ann.network.down = true;
    await ann.play(movesFor(text, 200), 200);
    room.endRound();
    ann.network.down = false;
    await pass(15_000);
    expect(historyOf(ann)).toMatchObject([{ game: "typing" }]);
  });

  test("for long holds no seat", async () => {
    const { join } = await openTestRoom("memory", { players: "cpu:easy,cpu:easy,cpu:easy" });
    (await join("Ann")).network.down = true;
    await pass(30_000);
    expect((await join("Ben")).refusal).toContain("full");
    await pass(70_000);
    expect((await join("Ben")).client.me.name).toBe("Ben");
  });
});

test("those who have finished keep their results when the host closes the room", async () => {
  const { join, start, room, standings } = await openTestRoom("hangman", { word: "cat" });
  const [ann] = [await join("Ann"), await join("Ben")];
  await start();
  await ann.play([..."cat"]);
  room.close();
  await pass();
  expect(historyOf(ann)).toHaveLength(1);
  expect(standings()[1]).toEqual(["Ben", 2, "did not finish"]);
});

test("one who is removed leaves the standings, and a locked room lets in only its own", async () => {
  const { join, start, room, standings } = await openTestRoom("hangman", { word: "cat" });
  const [ann, rude] = [await join("Ann"), await join("Rude")];
  await start();
  await rude.play([..."cat"]);
  room.remove(room.roster.all[1]);
  const seatOf = ({ token }) => ({ seat: { tokens: [token], takeOver: true } });
  expect((await join("Rude", seatOf(rude))).refusal).toContain("removed you");
  room.setLocked(true);
  expect((await join("Other")).refusal).toContain("locked");
  await (await join("Ann", seatOf(ann))).play([..."cat"]);
  expect(standings().map(([name]) => name)).toEqual(["Ann"]);
});

test.each([
  ["a race", "typing", { text }, movesFor(text, 200)],
  ["a word that they won", "hangman", { word: "cat" }, [..."cat"]],
  ["a word that they lost", "hangman", { word: "cat", tries: 1 }, ["x"]],
])("one who leaves at once after %s keeps it, once", async (_, game, flags, moves) => {
  const { join, start, room, standings } = await openTestRoom(game, flags);
  const [ann] = [await join("Ann"), await join("Ben")];
  await start();
  await ann.play(moves.slice(0, -1), 200);
  ann.client.play(moves.at(-1));
  ann.client.leave();
  await pass();
  expect(ann).toHaveProperty("farewell", undefined);
  expect(historyOf(ann)).toHaveLength(1);
  room.endRound();
  await join("Ann", { context: ann.context, seat: { tokens: [ann.token] } });
  expect(historyOf(ann)).toHaveLength(1);
  expect(standings().find(([name]) => name === "Ann")[2]).not.toBe("did not finish");
});

test("two people of one name on one computer each get their seat back", async () => {
  const { join, room } = await openTestRoom("hangman");
  const context = await newContext();
  const joinAs = (name) => join(name, { context, ...keptSeat(context, room.code, { name }) });
  let visits = [await joinAs("Sam"), await joinAs("Sam")];
  for (const [names, seats] of [
    [
      ["Sam", "Sam"],
      ["Sam", "Sam 2"],
    ],
    [
      ["Sam 2", "Sam"],
      ["Sam 2", "Sam"],
    ],
  ]) {
    for (const { client } of visits) client.leave();
    await pass();
    visits = [await joinAs(names[0]), await joinAs(names[1])];
    expect(visits.map(({ client }) => client.me.name)).toEqual(seats);
  }
  expect(room.roster.all).toHaveLength(2);
});

test("after a removal the places close up, and the name stays out on any device", async () => {
  const { join, start, room } = await openTestRoom("hangman", { word: "a" });
  const players = [await join("Ann"), await join("Rude"), await join("Cy")];
  await start();
  for (const player of players) await player.play(["a"], 100);
  room.remove(room.roster.all[1]);
  expect((await join(" rude")).refusal).toContain("removed you");
  expect(players[0].client.room.standings.map(({ place }) => place)).toEqual([1, 2]);
});

describe("memory", () => {
  test("gives a full table's seat back, though its last connection has not been missed yet", async () => {
    const { join, start } = await openTestRoom("memory", { players: "cpu:easy,cpu:easy,cpu:fair" });
    const ann = await join("Ann");
    await start();
    ann.network.down = true;
    await pass(4000);
    const back = await join("Ann", { seat: { tokens: [ann.token], takeOver: false } });
    expect(back.client.round.seated).toBe(true);
  });

  test("names a computer on the podium", async () => {
    const { join, start, room } = await openTestRoom("memory", { players: "cpu:fair" });
    const ann = await join("Ann");
    await start();
    room.endRound();
    await pass();
    expect(ann.client.room.standings.map(({ name }) => name)).toEqual(["Ann", "Fair computer"]);
  });

  test("gives no turn to the computer because the others were slow", async () => {
    const { join, start } = await openTestRoom("memory", {}, { seed: "slow" });
    const [ann, ben] = [await join("Ann"), await join("Ben")];
    await start();
    await pass(70_000);
    await ann.play(["a1"], 70_000);
    await ann.play(["b1"], 10_000);
    expect(ben.client.round).toMatchObject({ toMove: true, view: { turns: 1 } });
  });

  test("seats first those who sat out", async () => {
    const { join, start, room, rounds } = await openTestRoom("hangman");
    for (const name of "ABCDEF") await join(name);
    room.changeGame(await RoomDealer.open("memory", {}, files));
    for (const _ of [1, 2]) {
      await start();
      room.endRound();
    }
    const seated = rounds.map(({ standings }) => standings.map(({ name }) => name).sort());
    expect(seated.map((names) => names.join(""))).toEqual(["ABCD", "ABEF"]);
  });
});

describe("a JSON player", () => {
  async function scripted(moves) {
    const opened = await openTestRoom("hangman", { word: "cat" });
    const bot = await opened.join("Bot");
    const lines = [];
    async function* input() {
      yield* moves;
      await new Promise(() => {});
    }
    playRoomInJson(bot.client, input(), (line) => lines.push(JSON.parse(line)));
    return { ...opened, bot, lines };
  }

  test("is told when a round is ended early", async () => {
    const { start, room, lines } = await scripted(["c"]);
    await start();
    room.endRound();
    await pass();
    expect(lines.map(({ toMove }) => toMove)).toEqual([true, true, false]);
  });

  test("goes on when the answer to a refused move was lost", async () => {
    const { start, room, bot, lines } = await scripted([..."c?at"]);
    const move = room.take.bind(room);
    room.take = (member, message) => {
      bot.network.down = message.move === "?";
      move(member, message);
      bot.network.down = false;
    };
    await start();
    await pass(15_000);
    expect(lines.at(-1).result).toEqual({ outcome: "won", word: "cat" });
  });
});

test("a host who types the secret watches, and seats those who join meanwhile", async () => {
  const secret = {};
  const ask = () => new Promise((resolve) => Object.assign(secret, { resolve }));
  const { join, room, hosting } = await openTestRoom("typing", {}, { ask });
  const host = await join("Host", { role: "host" });
  hosting.token = host.token;
  await join("Ann");
  await hosting.changeGame("hangman", { "two-player": true });
  await expect(hosting.obey({ type: "watch", watch: false })).rejects.toThrow(
    "You type the secret",
  );
  const started = room.start();
  const late = await join("Late");
  secret.resolve({ secret: "cat" });
  await started;
  await pass(3000);
  expect([host.client.round.seated, late.client.round.seated]).toEqual([false, true]);
  room.endRound();
  await hosting.changeGame("typing");
  await pass();
  expect(host.client.me.watching).toBe(false);
});
