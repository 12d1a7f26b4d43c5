import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openTestRoom, pass } from "../../test/support/room.ts";
import { movesFor } from "../../test/support/typist.ts";
import { seededRandom } from "../engine/random.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => vi.useRealTimers());

const text = "the quick brown fox jumps over the dog";
const step = 500;
const rounds = 2;

/** The next move of a player who has made so many in this round. */
const games = {
  typing: [
    { text },
    (round, made) => movesFor(text)[made]?.replace(/^\d+/, Math.round(round.now())),
  ],
  hangman: [
    { category: "animals", tries: 8 },
    ({ view }, _, random) =>
      random.pick([..."abcdefghijklmnopqrstuvwxyz"].filter((each) => !view.guessed.includes(each))),
  ],
  memory: [
    { size: "4x2" },
    ({ view }, _, random) =>
      random.pick(
        view.cards.flatMap(({ state }, index) =>
          state === "unturned" ? ["abcd"[index % 4] + (1 + Math.floor(index / 4))] : [],
        ),
      ),
  ],
};

const cases = Object.keys(games).flatMap((game) => [1, 2, 3, 4, 5].map((seed) => [game, seed]));

test.each(cases)(
  "through drops, delays and reloads, each result at %s is ranked and kept once (seed %i)",
  async (game, seed) => {
    const random = seededRandom(`${game} ${seed}`);
    const [flags, nextMove] = games[game];
    const opened = await openTestRoom(game, flags, { seed: String(seed), sealed: seed === 1 });
    const { room, join } = opened;
    const players = [];
    for (const name of ["Ann", "Ben", "Cy"])
      players.push({ name, visit: await join(name), backAt: 0 });
    let troubles = 0;

    async function trouble(player) {
      const { network, context, token, client } = player.visit;
      network.down = Date.now() < player.backAt;
      network.delay = () => random.integer(0, 300);
      if (network.down || client.isLost || random.integer(1, 8) > 1) return;
      troubles += 1;
      // A reload forgets the keys that have not left, so a typist only loses the network.
      if (game === "typing" || random.integer(0, 1) === 0) {
        player.backAt = Date.now() + random.integer(500, 30_000);
        return;
      }
      network.down = true;
      player.visit = await join(player.name, {
        context,
        seat: { tokens: [token], takeOver: true },
      });
    }

    for (let number = 1; number <= rounds; number++) {
      const made = new Map();
      await opened.start();
      for (let steps = 0; room.state === "playing" && steps < 3000; steps++) {
        for (const player of players) {
          await trouble(player);
          const { round } = player.visit.client;
          if (round?.number !== number || !round.toMove) continue;
          player.visit.client.play(nextMove(round, made.get(player) ?? 0, random));
          made.set(player, (made.get(player) ?? 0) + 1);
        }
        await vi.advanceTimersByTimeAsync(step);
      }
      for (const player of players) player.visit.network.down = false;
      await pass(31_000);
    }

    expect(troubles).toBeGreaterThan(0);
    for (const { name, visit } of players) {
      const own = opened.rounds.map(({ standings }) =>
        standings.filter((each) => each.name === name),
      );
      const finished = {
        result: expect.anything(),
        note: expect.not.stringMatching(/finish|clock/),
      };
      expect(own).toMatchObject(Array(rounds).fill([finished]));
      expect(await visit.context.store.history()).toHaveLength(rounds);
    }
  },
);
