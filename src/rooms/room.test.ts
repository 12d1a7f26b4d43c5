import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { files } from "../../test/support/games.ts";
import { openTestRoom, pass } from "../../test/support/room.ts";
import { movesFor } from "../../test/support/typist.ts";
import { readHistory } from "../session/records/history.ts";
import { RoomDealer } from "./room-game.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => vi.useRealTimers());

const text = "the quick brown fox jumps over the lazy dog";
const historyOf = ({ context }) => readHistory(context.store.storage, context.store.warn);

describe("a race at typing", () => {
  test("is won by speed, and goes into each player's own history with a replay", async () => {
    const { join, start, standings, room } = await openTestRoom("typing", { text });
    const [ann, ben] = [await join("Ann"), await join("Ben")];
    await start();
    await ann.play(movesFor(text, 200), 200);
    expect([...ben.client.round.lanes.values()]).toMatchObject([
      { done: 1, over: true },
      { done: 0 },
    ]);
    await ben.play(movesFor(text, 100), 100);
    expect(standings()).toEqual([
      ["Ben", 1, "122.9 wpm, 100%"],
      ["Ann", 2, "61.4 wpm, 100%"],
    ]);
    expect(room.roster.all.map(({ score }) => score)).toEqual([1, 2]);
    expect(historyOf(ann)).toMatchObject([{ game: "typing", figures: { wpm: 61.43 } }]);
    expect(ben.context.store.replays()).toHaveLength(1);
  });

  test.each([
    ["claims to be faster than it was", movesFor(text, 50), 200, "clock contradicts"],
    ["sends a whole round at once", movesFor(text, 100), 0, "clock contradicts"],
    ["pastes", ["0 paste", ...movesFor(text, 100)], 100, "pasted"],
    ["types as no hand can", movesFor(text, 20), 20, "over 350 wpm"],
  ])("gives nothing to one who %s", async (_, moves, interval, note) => {
    const { join, start, standings, rounds } = await openTestRoom("typing", { text });
    const [ann, cheat] = [await join("Ann"), await join("Cheat")];
    await start();
    await cheat.play(moves, interval);
    await ann.play(movesFor(text, 300), 300);
    expect(standings()).toMatchObject([
      ["Ann", 1, expect.any(String)],
      ["Cheat", 2, expect.stringContaining(note)],
    ]);
    expect(rounds[0].standings[1].points).toBe(0);
    expect(historyOf(cheat)[0].unranked).toBeDefined();
  });

  test("loses no key to a minute without a network", async () => {
    const { join, start, standings } = await openTestRoom("typing", { text });
    const [ann] = [await join("Ann"), await join("Ben")];
    await start();
    const moves = movesFor(text, 200);
    await ann.play(moves.slice(0, 10), 200);
    ann.network.down = true;
    await ann.play(moves.slice(10), 200);
    await pass(55_000);
    expect(ann.client.isLost).toBe(true);
    ann.network.down = false;
    await pass(70_000);
    expect(standings()).toEqual([
      ["Ann", 1, "61.4 wpm, 100%"],
      ["Ben", 2, "did not finish"],
    ]);
  });

  test("is typed as one line by a player in plain mode", async () => {
    const { join, start, standings } = await openTestRoom("typing", { time: 15 });
    const ann = await join("Ann", { lines: true });
    await start();
    const { text: words } = ann.client.round.view;
    expect(words.split(" ")).toHaveLength(10);
    await pass(12_000);
    await ann.play([`12000 line ${words}`]);
    expect(standings()).toEqual([["Ann", 1, expect.stringContaining("100%")]]);
  });
});

describe("hangman", () => {
  test("is won by the fewest misses and then the quickest, and no secret leaves before the end", async () => {
    const { join, start, standings } = await openTestRoom(
      "hangman",
      { word: "zyzzyva", tries: 2 },
      { seed: "otter" },
    );
    const [ann, ben, cy, loser] = [
      await join("Ann"),
      await join("Ben"),
      await join("Cy"),
      await join("Di"),
    ];
    const watcher = await join("Eve", { watch: true });
    await start();
    await loser.play([..."qx"], 100);
    await ann.play([..."jzyva"], 100);
    await ben.play([..."zyva"], 100);
    await cy.play([..."zyv"], 100);
    for (const { network } of [cy, loser, watcher])
      expect(network.received.join()).not.toMatch(/zyzzyva|otter/);
    for (const { network } of [loser, watcher])
      expect(network.received.join()).not.toMatch(/"[jzyva]"/);
    await cy.play(["a"]);
    expect(standings().map(([name, place]) => [name, place])).toEqual([
      ["Ben", 1],
      ["Cy", 2],
      ["Ann", 3],
      ["Di", 4],
    ]);
    expect(loser.client.round.result).toEqual({ outcome: "lost", word: "zyzzyva" });
    expect(historyOf(loser)).toMatchObject([{ outcome: "lost" }]);
    expect(loser.context.store.saves()).toEqual([]);
  });

  test("gives a seat back only for its token", async () => {
    const { join, start, room } = await openTestRoom("hangman", { word: "cat" });
    const ann = await join("Ann");
    await start();
    await ann.play(["c"]);
    const namesake = await join("ann", { seat: { tokens: ["guess"], takeOver: true } });
    expect(namesake.client.me.name).toBe("ann 2");
    expect(namesake.client.round.seated).toBe(false);
    const reloaded = await join("Ann", { seat: { tokens: [ann.token], takeOver: true } });
    expect(reloaded.client.round).toMatchObject({ seated: true, view: { pattern: "c__" } });
    expect(ann.farewell).toContain("somewhere else");
    expect(room.roster.all).toHaveLength(2);
  });

  test("does not wait for one who has left, and a minute for one who is away", async () => {
    const { join, start, rounds } = await openTestRoom("hangman", { word: "cat" });
    const [ann, ben, cy] = [await join("Ann"), await join("Ben"), await join("Cy")];
    await start();
    ben.client.leave();
    cy.network.down = true;
    await ann.play([..."cat"]);
    await pass(59_000);
    expect(rounds).toHaveLength(0);
    await pass(2000);
    expect(rounds).toHaveLength(1);
    cy.network.down = false;
    await pass(7000);
    expect(cy.client.room).toMatchObject({ state: "results" });
    expect(cy.client.me).toMatchObject({ name: "Cy", presence: "here" });
  });
});

describe("memory", () => {
  /** Turns cards as one who forgets nothing would. */
  function nextCard({ view, events }) {
    const known = new Map(
      events.filter(({ type }) => type === "turned").map(({ place, image }) => [place, image]),
    );
    const places = view.cards.flatMap(({ state }, index) =>
      state === "unturned"
        ? [`${"abcd"[index % view.columns]}${Math.floor(index / view.columns) + 1}`]
        : [],
    );
    const twinOf = (place) =>
      places.find(
        (other) => other !== place && known.has(place) && known.get(other) === known.get(place),
      );
    const wanted = view.picked.length === 1 ? twinOf(view.picked[0]) : places.find(twinOf);
    return wanted ?? places.find((place) => !known.has(place));
  }

  async function playOut(players, rounds) {
    for (let step = 0; rounds.length === 0 && step < 400; step++) {
      const mover = players.find(({ client }) => client.round.toMove);
      await (mover ? mover.play([nextCard(mover.client.round)]) : pass(500));
    }
  }

  test("seats people and computers at one board, in turn", async () => {
    const { join, start, rounds } = await openTestRoom("memory", {
      size: "4x3",
      players: "cpu:easy",
    });
    const [ann, ben] = [await join("Ann"), await join("cpu:Ben")];
    await start();
    const errors = [];
    ben.client.listen(({ error }) => error && errors.push(error));
    await ben.play(["a1"]);
    expect(errors).toEqual(["It is not your turn."]);
    expect(ben.network.received.join()).not.toMatch(/"seed"|"image":\d/);
    await playOut([ann, ben], rounds);
    expect(rounds[0].standings.map(({ name }) => name).sort()).toEqual([
      "Ann",
      "cpu:easy",
      "cpu_ Ben",
    ]);
    expect(historyOf(ann)[0].details).toEqual(historyOf(ben)[0].details);
  });

  test("plays on for one who has gone, and is full at four", async () => {
    const { join, start, rounds } = await openTestRoom("memory", { size: "4x3" });
    const players = [await join("A"), await join("B"), await join("C"), await join("D")];
    expect((await join("E")).refusal).toContain("The room is full");
    await start();
    players[0].network.down = true;
    players[1].client.leave();
    await playOut(players.slice(2), rounds);
    expect(rounds[0].standings).toHaveLength(4);
  });
});

test("a room starts by itself, seats a late arrival next time, and closes after its rounds", async () => {
  const { join, rounds, room } = await openTestRoom(
    "hangman",
    { tries: 1 },
    { seats: 1, rounds: 2 },
  );
  const ann = await join("Ann");
  await pass(3001);
  const late = await join("Late");
  expect(late.client.play("e")).toEqual({ refused: "You are watching this round." });
  room.endRound();
  await pass(8001);
  expect(late.client.round).toMatchObject({ number: 2, seated: true });
  room.endRound();
  await pass();
  expect(rounds.map(({ standings }) => standings.length)).toEqual([1, 2]);
  expect([ann.farewell, late.farewell]).toEqual(
    Array(2).fill("That was the last round. The room is closed."),
  );
});

test("the host changes the game between rounds, and removes a player", async () => {
  const { join, start, room } = await openTestRoom("hangman");
  const [ann, ben] = [await join("Ann"), await join("Ben")];
  room.changeGame(await RoomDealer.open("typing", { count: 5 }, files));
  room.remove(room.roster.all[1]);
  await start();
  expect(ben.farewell).toContain("removed you");
  expect(ann.client.round.view.text.split(" ")).toHaveLength(5);
});
