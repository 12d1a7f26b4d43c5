import { expect, test } from "vitest";
import { deal } from "../../../test/support/games.ts";
import { hostController, hostScreen } from "../../../test/support/screen-host.ts";
import { manifestNamed } from "../catalogue.ts";

async function open(flags, host = hostController) {
  const { game, match } = await deal(manifestNamed("typing"), flags, { face: "screen" });
  return host("typing", game, match, { flags });
}

function play({ controller }, moves) {
  for (const [at, key] of moves) controller.send({ type: "key", key }, at);
}

/** An input method turns `e` into `é` by deleting it and typing again, `wait` milliseconds later. */
const rewritten = (wait) => [
  ...[..."a caf"].map((key, index) => [200 * index, key]),
  [1000, "x"],
  [1200, "backspace"],
  [1200 + wait, "é"],
  ...[..." ok"].map((key, index) => [1600 + 200 * index, key]),
];

test.each([
  [0, 100],
  [200, 90],
])(
  "a key %i ms after Backspace has an accuracy of %i, whenever frames are drawn",
  async (wait, accuracy) => {
    for (const draws of [0, 1, 3]) {
      const round = await open({ text: "a café ok" }, hostScreen);
      for (const [at, key] of rewritten(wait)) {
        round.clock.elapsed = at;
        round.press(key === " " ? "space" : key);
        for (let drawn = 0; drawn < draws; drawn++) round.frame();
      }
      expect(round.host.result.accuracy).toBe(accuracy);
    }
  },
);

test("a key counts from when it was pressed, however late it is handled", async () => {
  const round = await open({ text: "a café ok" });
  round.clock.elapsed = 60_000;
  play(round, rewritten(0));
  expect(round.controller.model().results.figures).toMatchObject({ seconds: 2, accuracy: 100 });
});

test("a key from just before a tick is not lost", async () => {
  const round = await open({ text: "abc def", time: 15 });
  play(round, [[0, "a"]]);
  round.controller.wake(1004);
  play(round, [[998, "b"]]);
  expect(round.host.view.typed).toEqual(["ab"]);
});

test("the arrows open the same lesson of the map, at whatever size it was drawn", async () => {
  for (const size of [undefined, { width: 32, height: 8 }, { width: 60, height: 40 }]) {
    const round = await open({ map: true }, hostScreen);
    if (size) round.frame(size);
    round.press("down right enter");
    expect(round.requests[0].args[0]).toEqual({ lesson: 14 });
  }
});

test.each([
  [1500, { passed: false, accurate: false, fast: false }],
  [800, { passed: true, accurate: true, fast: false }],
  [300, { passed: true, accurate: true, fast: true }],
])("a lesson at %i ms a key earns %j, and is a record only if it passed", async (pace, stars) => {
  const round = await open({ lesson: 1 });
  play(
    round,
    [...round.host.view.text].map((key, index) => [pace * index, key]),
  );
  const { verdict, figures } = round.controller.model().results;
  expect(verdict.stars).toEqual(stars);
  expect(round.host.records.best("lesson 1")).toBe(stars.passed ? figures.wpm : undefined);
  expect(round.host.records.digest().modes).toEqual([{ name: "lesson 1", speeds: [figures.wpm] }]);
});
