// The screen on a clock that the test moves. test/memory-screen.test.ts plays it in a terminal.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Match } from "../../../engine/match.ts";
import { isRefused } from "../../../engine/rules.ts";
import { Seats } from "../../../engine/seats.ts";
import { Frame } from "../../../ui/frame.ts";
import { bots } from "../bots/bots.ts";
import { rules } from "../rules/rules.ts";
import { cardArea, cardUnder, layOut, leastRoom } from "./geometry.ts";
import { pace } from "./pace.ts";
import { MemoryScreen } from "./screen.ts";

const body = { width: 80, height: 22 };

/** With this seed, a1 and b1 differ on 6×6. */
function sit(options) {
  const match = new Match(rules, options, "2");
  const seats = new Seats(match, bots);
  const clock = { now: 0 };
  const settle = (played) => (isRefused(played) ? played : screen.happened());
  const host = {
    options,
    events: match.events,
    get view() {
      return match.view;
    },
    get result() {
      return match.result;
    },
    get computerToMove() {
      return seats.computerToMove;
    },
    now: () => clock.now,
    play: (move) => settle(match.play(move)),
    playComputer: () => settle(seats.playBot()),
  };
  const screen = new MemoryScreen(host);

  function press(names) {
    for (const name of names.split(" ")) screen.input({ kind: "key", name });
  }

  function text(size = body) {
    const frame = Frame.blank(size);
    screen.draw(frame);
    return frame.cells.rows().join("\n");
  }

  /** Goes to the next wake-up, and gives how long that took. */
  function wait() {
    const waited = screen.wakeAt() - clock.now;
    clock.now += waited;
    screen.wake();
    return waited;
  }

  return { match, screen, clock, press, text, wait };
}

const people = { players: ["Ann", "Bob"] };

test("a computer waits for the cards to go back, takes one at a time, and then nothing moves", () => {
  const { match, screen, press, text, wait } = sit({});
  expect(screen.wakeAt()).toBeUndefined();
  press("a 1 b 1");
  expect(text()).toContain("No match. Normal computer's turn.");
  expect([wait(), match.log.length]).toEqual([pace.miss, 2]);
  expect([wait(), match.log.length]).toEqual([pace.firstCard, 3]);
  expect(text()).toContain(`Normal computer turns ${match.log[2]}: `);
  expect([wait(), match.log.length]).toEqual([pace.secondCard, 4]);
  expect(wait()).toBe(pace.miss);
  expect(text()).toContain("Your turn: pick a card.");
  expect(screen.wakeAt()).toBeUndefined();
});

test("in a computer's turn Tab skips the waits, and other keys leave no trace", () => {
  const { match, press } = sit({});
  press("a 1 b 1 enter down c 3 ? d");
  expect(match.log).toHaveLength(2);
  press("tab tab tab tab tab enter");
  expect(match.log.slice(4)).toEqual(["b1"]);
});

test.each([
  ["right down down enter left space", ["b3", "a3"]],
  ["up left enter", ["a1"]],
  ["A 1 enter b 1 enter", ["a1", "b1"]],
  ["c backspace 3 d enter", []],
  ["a 1 b 1 b 1", ["a1", "b1", "b1"]],
])("the keys %s pick %j", (keys, log) => {
  const { match, press } = sit(people);
  press(keys);
  expect(match.log).toEqual(log);
});

test.each([
  ["a 1", []],
  ["a 1 0", ["a10"]],
  ["a 1 enter", ["a1"]],
  ["a 1 b 2", ["a1", "b2"]],
])("on ten rows the keys %s pick %j", (keys, log) => {
  const { match, press } = sit({ ...people, columns: 10, rows: 10 });
  press(keys);
  expect(match.log).toEqual(log);
});

test.each([
  ["q", "There is no column q: the last is f."],
  ["4", "Type the column's letter first."],
  ["a 7", "a7 is off the board"],
])("the keys %s get %j", (keys, message) => {
  const { press, text } = sit(people);
  press(keys);
  expect(text()).toContain(message);
});

test("a double click on the second card does not open the next turn, but a later click does", () => {
  const { match, screen, clock, press, text } = sit(people);
  text();
  const layout = layOut({ columns: 6, rows: 6, pictureWidth: 3, tallies: 2 }, body);
  const click = () => screen.input({ ...cardArea(layout, { x: 1, y: 0 }), kind: "click" });
  press("a 1");
  click();
  click();
  expect(match.log).toEqual(["a1", "b1"]);
  clock.now += pace.doubleClick;
  click();
  expect(match.log).toEqual(["a1", "b1", "b1"]);
});

test("the results name every player, in the least room too", () => {
  const players = ["cpu:perfect", "cpu:perfect", "cpu:perfect", "cpu:perfect"];
  const { screen, text, wait } = sit({ players });
  while (screen.wakeAt() !== undefined) wait();
  for (const size of [body, screen.minimum()]) {
    expect(text(size).match(/Perfect computer \d +\d+ pairs?/g)).toHaveLength(4);
  }
});

describe("the layout", () => {
  test.each([
    [6, 3],
    [8, 2],
    [10, 2],
  ])("gives a side of %i cards %i rows each in 80×24, with four players", (side, height) => {
    const contents = { columns: side, rows: side, pictureWidth: 3, tallies: 4 };
    expect(layOut(contents, body).card.height).toBe(height);
  });

  test("keeps everything inside any room that is large enough, and finds each card by a click", () => {
    const between = (min, max) => fc.integer({ min, max });
    const contents = fc.record({
      columns: between(1, 10),
      rows: between(1, 10),
      pictureWidth: between(2, 3),
      tallies: between(2, 4),
    });
    fc.assert(
      fc.property(contents, fc.nat(120), fc.nat(50), (content, wider, higher) => {
        const least = leastRoom(content);
        const room = { width: least.width + wider, height: least.height + higher };
        const layout = layOut(content, room);
        for (const { x, y, width, height } of [layout.grid, layout.scores]) {
          expect(Math.min(x, y, room.width - x - width)).toBeGreaterThanOrEqual(0);
          expect(y + height).toBeLessThanOrEqual(layout.messageRow);
        }
        expect(layout.messageRow).toBeLessThan(room.height);
        const last = { x: content.columns - 1, y: content.rows - 1 };
        const area = cardArea(layout, last);
        expect(cardUnder(layout, area)).toEqual(last);
        expect(cardUnder(layout, { x: area.x + area.width, y: area.y })).toBeUndefined();
      }),
      { numRuns: 300 },
    );
  });
});
