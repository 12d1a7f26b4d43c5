// The screen on a clock that the test moves. test/hangman-screen.test.ts plays it in a terminal.
import { expect, test } from "vitest";
import { hostScreen } from "../../../../test/support/screen-host.ts";
import { Match } from "../../../engine/match.ts";
import { game } from "../game.ts";
import { startQuiz } from "../words/quiz.ts";

const sizes = [
  { width: 44, height: 22 },
  { width: 54, height: 22 },
  { width: 80, height: 20 },
  { width: 200, height: 48 },
];
const [phone, , , large] = sizes;

function sit(options, more) {
  return hostScreen("hangman", game, new Match(game.rules, options, "seed"), more);
}

/** For each key that a click can press, a cell that does so. */
function clickable({ cells }) {
  const points = new Map();
  for (let y = 0; y < cells.height; y++) {
    for (let x = 0; x < cells.width; x++) points.set(cells.actionAt({ x, y }), { x, y });
  }
  points.delete(undefined);
  return points;
}

const clue = "A long clue, which takes more than one row of a narrow window to say.";

test.each([
  [{ word: "caña", ownLetters: "ñ" }, "cañ", 27],
  [{ word: "él", exact: true, ownLetters: "àáâäçèéêíîñóôöúüß" }, "él", 43],
  [{ word: "ёж" }, "ёж", 33],
  [{ word: "a bird in the hand is worth two in the bush", clue }, "abirdntheswou", 26],
])("%j is won by clicks alone at every size", (options, guesses, keys) => {
  for (const size of sizes) {
    const { match, screen, frame, click } = sit(options);
    expect(screen.minimum().height).toBeLessThanOrEqual(size.height);
    const points = clickable(frame(size));
    expect(points.size).toBe(keys);
    for (const letter of guesses) click(points.get(letter).x, points.get(letter).y, size);
    expect([match.result.outcome, screen.keys()[0]]).toEqual(["won", ["Enter", "next word"]]);
  }
});

test.each(["ox", "hippopotamus", "a bird in the hand", "日本"])(
  "%s fills a large window",
  (word) => {
    const rows = sit({ word }).text(large).replace(/^\n+/, "").trimEnd().split("\n");
    expect(rows.length).toBeGreaterThanOrEqual(35);
  },
);

test("each miss changes the figure, in ASCII and without colour too", () => {
  const { frame, press } = sit({ word: "ox" });
  const scenes = [..."abcdef"].map((letter) => {
    press(letter);
    return [frame(phone), frame(phone, true), frame(phone, false, false)].map(({ cells }) =>
      String(
        cells
          .rows()
          .slice(0, 10)
          .map((row) => row.slice(0, 26)),
      ),
    );
  });
  expect(new Set(scenes.flat()).size).toBe(18);
});

test("animations hold up no key, and end with the picture that is drawn without them", () => {
  const [moving, still] = [true, false].map((animated) => sit({ word: "ox" }, { animated }));
  for (const { press, clock } of [moving, still]) {
    press("a o x");
    clock.elapsed += 700;
  }
  expect(moving.match.over).toBe(true);
  expect(moving.text()).not.toBe(still.text());
  moving.clock.elapsed += 1000;
  expect([moving.text(), moving.screen.wakeAt()]).toEqual([still.text(), undefined]);
});

test("the word stands beside its large tiles only once it is won", () => {
  const { text, press } = sit({ word: "Paris" });
  press("p a r i");
  expect(text(large)).not.toContain("P a r i");
  press("s");
  expect(text(large)).toContain("P a r i s");
});

test("a quiz shows its place and clue, and after its last word a summary", () => {
  const entries = [{ word: "we" }, { word: "ox", clue: "It pulls a cart" }];
  const quiz = { number: 2, of: 2, missed: ["we"], retry: false };
  const { screen, text, press } = sit({ ...startQuiz({}, entries), ...entries[1], quiz });
  expect(text(phone)).toMatch(/Word 2 of 2.*Clue: It pulls a cart/s);
  press("o x");
  expect(text(phone)).toMatch(/You got 1 of 2 right.*Missed: we/s);
  expect(screen.keys()).toEqual([["Enter", "retry the missed"]]);
});

test("the review says when the word is not in the list, and scrolls by a click", () => {
  const { text, frame, press, click, finishSearches } = sit({
    word: "abcdefgh",
    words: ["elephant"],
  });
  press("a b c d e f g h");
  finishSearches();
  expect(text(phone)).toContain("This word is not in the solver's list.");
  expect(text(phone)).not.toContain("h hit");
  const { x, y } = clickable(frame(phone)).get("pagedown");
  click(x, y, phone);
  expect(text(phone)).toContain("h hit");
});

test("it needs no secret from the options, and waits for a move to come back", () => {
  const { match, host, screen, text, press } = sit({ word: "ox", topic: "animals" });
  Object.defineProperty(host, "options", { value: { topic: "animals" } });
  const sent = [];
  host.play = (move) => void sent.push(move);
  press("o");
  expect([sent, text()]).toEqual([["o"], expect.stringContaining("animals · 2 letters")]);
  screen.happened(match.play("o"));
  expect(text()).toMatch(/Guessed: o.*Yes, there is o/s);
});
