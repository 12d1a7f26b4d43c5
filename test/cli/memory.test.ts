// Memory through pipes: JSON mode, plain mode and the arena.
import { describe, expect, test } from "vitest";
import { jsonLines, run, runJson, scratchFile, scratchFolder } from "../support/run.ts";

function memory(flags) {
  return ["memory", "--seed", "1", ...flags.split(" ").filter(Boolean)];
}

/** The moves of a game on 2×2 without a miss, found by looking at the cards in another. */
function cleanSweep() {
  const places = ["a1", "b1", "a2", "b2"];
  const imageAt = (place) => runJson(memory("--size 2x2"), [place])[1].events[0].image;
  const images = places.map(imageAt);
  return [1, 2].flatMap((image) => places.filter((_, index) => images[index] === image));
}

describe("JSON mode", () => {
  test("starts You against cpu:normal, and answers once the computer has moved", () => {
    const [start, first, second, ...rest] = runJson(memory(""), ["a1", "b2"]);
    expect(rest).toEqual([]);
    expect(start).toMatchObject({ events: [], result: null });
    expect(start.view).toMatchObject({
      columns: 6,
      rows: 6,
      cards: Array(36).fill({ state: "unturned", image: null }),
      players: [
        { name: "You", score: 0 },
        { name: "cpu:normal", score: 0 },
      ],
      turn: 0,
    });
    const { image } = first.view.cards[0];
    expect(first.events).toContainEqual({ type: "turned", place: "a1", image });
    expect(second.events.filter(({ type }) => type === "turned")).toHaveLength(3);
    expect(second.view).toMatchObject({ turn: 0, turns: 2, cards: start.view.cards });
  });

  test("refuses a1, a1: a card does not match itself", () => {
    const [, first, again] = runJson(memory(""), ["a1", "a1"]);
    expect(again).toEqual({ ...first, events: [], error: "a1 is already turned: pick another." });
  });

  test("resolves two of three picks in one read, and opens the next turn with the third", () => {
    const { view } = runJson(memory("--players Ann,Bob"), ["a1", "c1", "b1"]).at(-1);
    expect(view.turn).toBe(1);
    expect(view.cards.slice(0, 3).map(({ state }) => state)).toEqual([
      "unturned",
      "turned",
      "unturned",
    ]);
  });

  test("gives as a hint the partner that has been seen", () => {
    const [one, partner, other] = cleanSweep();
    const lines = runJson(memory("--size 2x2 --players Ann"), [one, other, partner, "?"]);
    expect(lines.at(-1)).toMatchObject({ hint: one, events: [], view: lines.at(-2).view });
  });

  test("plays computers alone to the end on the first line", () => {
    const [only, ...rest] = runJson(memory("--players cpu:easy,cpu:easy"), ["a1"]);
    expect(rest).toEqual([]);
    expect(only.view.players.map(({ name }) => name)).toEqual(["cpu:easy 1", "cpu:easy 2"]);
    expect(only.result.scores[0] + only.result.scores[1]).toBe(18);
  });

  test("records a replay that holds the computer's moves", () => {
    const file = scratchFile("game.jsonl", "");
    const played = runJson([...memory(""), "--record", file], ["a1", "b2"]);
    const replayed = runJson(["replay", file]);
    expect(replayed).toHaveLength(5);
    expect(replayed.at(-1).view).toEqual(played.at(-1).view);
  });
});

describe("plain mode", () => {
  test("asks for the players, again after a repeated name, and names the winner", () => {
    const input = ["2", "Ann", "ann", "Bob", ...cleanSweep()];
    const { status, stdout } = run(memory("--size 2x2"), { input });
    expect(status).toBe(0);
    expect(stdout).toContain('The name "Ann" is repeated');
    expect(stdout).toContain("A pair! Ann goes again.");
    expect(stdout).toContain("Final score: Ann has 2, Bob has 0.\nAnn wins!");
  });

  test("takes empty answers as You against cpu:normal, and tells the computer's cards", () => {
    const { stdout } = run(memory(""), { input: ["", "", "", "a1", "b2"] });
    expect(stdout).toContain("You turn a1: heart.");
    expect(stdout.match(/^Normal computer turns [a-f]\d: \w+\.$/gm)).toHaveLength(2);
  });

  test("scores solitaire against the expected turns, and keeps a best unless a hint was taken", () => {
    const home = scratchFolder();
    const moves = cleanSweep();
    const play = (input) => run(memory("--size 2x2 --players Ann"), { input, home }).stdout;
    expect(play(["?", ...moves])).toContain("No record: played with help");
    expect(play([moves[0], moves[2], ...moves])).toContain("Your first record: 3 turns");
    const best = play(moves);
    expect(best).toContain("Cleared in 2 turns!\nA perfect memory averages 2.7.");
    expect(best).toContain("New best!");
    expect(runJson(["stats", "memory"], [], { home })[0].games).toBe(3);
  });

  test("prints the card's transitions with --inspect, and no escape sequence from a name", () => {
    const args = [...memory("--inspect --players"), "\x1b[2JAnn\x1b]0;x\x07"];
    const { stdout } = run(args, { input: ["a1"] });
    expect(stdout).toMatch(/memory\.card.*a1.*unturned.*turned/);
    expect(stdout).toContain("Ann turns a1");
    expect(stdout).not.toContain("\x1b");
  });
});

test.each([
  ["--size 5x5", "25 cards, an odd number"],
  ["--players Ann,Ann", '"Ann" is repeated'],
  ["--deck emojis", "emoji"],
])("%s is a wrong call that says %j", (flags, cause) => {
  const { status, stdout, stderr } = run(memory(flags));
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(cause);
});

describe("the arena", () => {
  function arena(...flags) {
    return jsonLines(run(["arena", "memory", "--json", ...flags]).stdout)[0];
  }

  test("alternates the seats, which on 2×2 would otherwise give the second two games in three", () => {
    const { wins, losses } = arena("--bot", "greedy", "--size", "2x2", "--games", "2000");
    expect(wins + losses).toBe(2000);
    expect(Math.abs(wins - 1000)).toBeLessThan(70);
  });

  test("gives the model of a child an even game against fair", () => {
    const child = `"${process.execPath}" examples/bots/memory-child.js`;
    const { wins, losses } = arena("--exec", child, "--games", "100", "--against", "fair");
    expect(Math.abs(wins / (wins + losses) - 0.5)).toBeLessThan(0.2);
  });

  test("lets the model of a child beat easy, and not normal", () => {
    const child = [
      "--exec",
      `"${process.execPath}" examples/bots/memory-child.js`,
      "--games",
      "40",
    ];
    const [easy, normal] = ["easy", "normal"].map((level) => arena(...child, "--against", level));
    expect(easy.forfeits + normal.forfeits).toBe(0);
    expect(easy.wins).toBeGreaterThan(easy.losses);
    expect(normal.wins).toBeLessThan(normal.losses);
  });
});

test("a pipe that opens with a place is not asked for the players", () => {
  const { stdout } = run(["memory", "--seed", "1"], { input: ["a1", "b1"] });
  expect(stdout).toContain("You have 1, Normal computer has 0.");
});

test("--spoken gives the news first, and names the cards that are gone in a sentence", () => {
  const [one, other] = cleanSweep();
  const { stdout } = run(memory("--size 2x2 --players Ann,Bob --spoken"), { input: [one, other] });
  expect(stdout).toMatch(
    /A pair! Ann goes again.\nAnn has 1, Bob has 0. 1 pair left.\nThe cards left/,
  );
  expect(stdout).not.toContain("Row 1");
});

test("after two children's game, the statistics and the next game know them", () => {
  const { home } = run(memory("--size 2x2 --players Ann,Bob"), { input: cleanSweep() });
  expect(run(["stats", "memory"], { home }).stdout).toMatch(/Ann +won 1 of 1.*Bob +won 0 of 1/s);
  expect(run(["memory"], { home, input: ["", "", ""] }).stdout).toContain("\nBob's turn.");
  expect(run(["memory"], { home, input: ["a1"] }).stdout).toContain("You turn a1");
});
