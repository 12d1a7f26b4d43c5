import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Match } from "../../../engine/match.ts";
import { sum } from "../../../engine/numbers.ts";
import { seededRandom } from "../../../engine/random.ts";
import { isRefused } from "../../../engine/rules.ts";
import { placeAt } from "./board.ts";
import { rules } from "./rules.ts";

/** A match, and for each image the places of its two cards. */
function begin(options) {
  const match = new Match(rules, options, "test");
  const places = match.state.images.map((image, index) => [image, placeAt(match.view, index)]);
  const pairs = Array.from({ length: match.view.pairsLeft }, (_, index) =>
    places.filter(([image]) => image === index + 1).map(([, place]) => place),
  );
  const play = (...moves) => moves.flat().flatMap((move) => match.apply(move));
  return { match, pairs, play };
}

const small = { columns: 2, rows: 2, players: ["Ann", "Bob"] };

describe("the deal", () => {
  test("is 18 pairs face down, for You and cpu:normal, unless the options say otherwise", () => {
    const { match, pairs } = begin({});
    expect(pairs.map((pair) => pair.length)).toEqual(Array(18).fill(2));
    expect(match.view.cards).toEqual(Array(36).fill({ state: "unturned", image: null }));
    expect(match.view.players.map(({ name }) => name)).toEqual(["You", "cpu:normal"]);
  });

  test("makes each of the 90 layouts of three pairs equally likely", () => {
    const each = 200;
    const counts = new Map();
    for (let seed = 0; seed < 90 * each; seed++) {
      const layout = new Match(rules, { columns: 3, rows: 2 }, String(seed)).state.images.join("");
      counts.set(layout, (counts.get(layout) ?? 0) + 1);
    }
    expect(counts.size).toBe(90);
    // With 89 degrees of freedom, a fair deal passes 136 once in a thousand.
    expect(sum([...counts.values()].map((seen) => (seen - each) ** 2 / each))).toBeLessThan(136);
  });

  test.each([{ columns: 5, rows: 5 }, { columns: -2, rows: -2 }, { players: [] }])(
    "refuses %j from a caller of the library",
    (options) => {
      expect(() => begin(options)).toThrow(expect.objectContaining({ name: "InputError" }));
    },
  );
});

describe("a turn", () => {
  test("with a pair removes it, scores one and keeps the move", () => {
    const { match, pairs, play } = begin(small);
    expect(play(pairs[0])).toContainEqual({ type: "matched", player: 0, places: pairs[0] });
    expect(match.view).toMatchObject({ turn: 0, turns: 1, players: [{ score: 1 }, { score: 0 }] });
    expect(match.view.cards.filter(({ state }) => state === "removed")).toEqual(
      Array(2).fill({ state: "removed", image: 1 }),
    );
  });

  test("with a miss shows both cards, puts them back and passes the move round", () => {
    const { match, pairs, play } = begin({ ...small, players: ["Ann", "Bob", "Cy"] });
    const { cards } = match.view;
    for (const turn of [1, 2, 0]) {
      expect(play(pairs[0][0], pairs[1][0]).filter(({ type }) => type === "turned")).toEqual([
        { type: "turned", place: pairs[0][0], image: 1 },
        { type: "turned", place: pairs[1][0], image: 2 },
      ]);
      expect(match.view).toMatchObject({ turn, cards });
    }
  });

  test("refuses the first card again, a removed card and a place off the board, at no cost", () => {
    const { match, pairs, play } = begin(small);
    play(pairs[0], pairs[1][0]);
    const { state } = match;
    expect(match.apply(pairs[1][0]).refused).toContain("already turned");
    expect(match.apply(pairs[0][0]).refused).toContain("already removed");
    for (const place of ["c1", "a3", "a0", "z999"]) {
      expect(match.apply(place).refused).toBe(`${place} is off the board (a1 to b2).`);
    }
    expect(match.state).toBe(state);
  });
});

describe("the result", () => {
  test("goes to the most pairs", () => {
    const { match, pairs, play } = begin(small);
    play(pairs[0][0], pairs[1][0], ...pairs);
    expect(match.result).toEqual({ winners: ["Bob"], scores: [0, 2], turns: 3 });
  });

  test("is a draw between equal leaders", () => {
    const { match, pairs, play } = begin({ columns: 4, rows: 2, players: ["Ann", "Bob", "Cy"] });
    play(pairs[0], pairs[1], pairs[2][0], pairs[3][0], pairs[2], pairs[3]);
    expect(match.result).toEqual({ winners: ["Ann", "Bob"], scores: [2, 2, 0], turns: 5 });
  });
});

test("a view hides every unturned card, and the scores count the removed ones", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(11), { maxLength: 80, size: "max" }), (picks) => {
      let state = rules.start({ columns: 4, rows: 3 }, seededRandom("view"));
      for (const pick of picks) {
        const played = rules.play(state, placeAt(state.view, pick));
        if (!isRefused(played)) state = played.state;
        const { cards, players } = rules.view(state);
        const inState = (wanted) => cards.filter((card) => card.state === wanted);
        expect(inState("unturned").filter(({ image }) => image !== null)).toEqual([]);
        expect(inState("turned").length).toBeLessThanOrEqual(1);
        expect(inState("removed").length).toBe(2 * sum(players.map(({ score }) => score)));
      }
    }),
    { numRuns: 30 },
  );
});

test("a move is read whatever its case and spaces, and any other text is refused", () => {
  for (const text of ["b3", " B3\r", "b 3", "b03"]) expect(rules.parseMove(text)).toBe("b3");
  for (const text of ["", "b", "3b", "b3 c4", "é1"]) {
    expect(isRefused(rules.parseMove(text))).toBe(true);
  }
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      const move = rules.parseMove(text);
      return isRefused(move) || /^[a-z]\d+$/.test(move);
    }),
  );
});
