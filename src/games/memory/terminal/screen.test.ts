// The screen on a clock that the test moves. test/terminal/memory.test.ts plays it in a terminal.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hostScreen } from "../../../../test/support/screen-host.ts";
import { Match } from "../../../engine/match.ts";
import { Frame } from "../../../ui/terminal/frame.ts";
import { toneMask } from "../../../ui/terminal/style.ts";
import { game } from "../game.ts";
import { pace } from "../pace.ts";
import { placeAt, pointOf } from "../rules/board.ts";
import { playerHue } from "./colours.ts";
import { clickArea, layOut, leastRoom } from "./layout.ts";

const body = { width: 80, height: 22 };
const phone = { width: 44, height: 22 };
const large = { width: 200, height: 48 };

/** With this seed, a1 and b1 differ on 6×6. */
function sit(options, more) {
  return hostScreen("memory", game, new Match(game.rules, options, "2"), more);
}

/** The places of each pair in turn. */
function pairPlaces({ state: { images, view } }) {
  const indexes = [...new Set(images)].flatMap((image) => [
    images.indexOf(image),
    images.lastIndexOf(image),
  ]);
  return indexes.map((index) => placeAt(view, index));
}

function clickOn({ text, click }, label, size) {
  const rows = text(size).split("\n");
  const y = rows.findIndex((row) => row.includes(label));
  click(rows[y].indexOf(label), y, size);
}

function rowsUsed(text) {
  return text.replace(/^\n+/, "").trimEnd().split("\n").length;
}

const people = { players: ["Ann", "Bob"] };

test("a computer waits for the cards to go back, takes one at a time, and then nothing moves", () => {
  const { match, screen, press, text, wait } = sit({});
  expect(screen.wakeAt()).toBeUndefined();
  press("a 1 b 1");
  expect(text(phone)).toContain("No match. Normal computer's turn.");
  expect([wait(), match.log.length]).toEqual([pace.miss, 2]);
  expect([wait(), match.log.length]).toEqual([pace.firstCard, 3]);
  expect(text(phone)).toContain(`Normal computer turns ${match.log[2]}: `);
  expect([wait(), match.log.length]).toEqual([pace.secondCard, 4]);
  expect(wait()).toBe(pace.miss);
  expect(text(phone)).toContain("Your turn: pick a card.");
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
  expect(text(phone)).toContain(message);
});

test("a double click on the second card does not open the next turn, but a later click does", () => {
  const { match, clock, press, ...table } = sit(people);
  const y = table
    .text()
    .split("\n")
    .findIndex((row) => row.includes("b1"));
  const x = table.text().split("\n")[y].indexOf("b1");
  const click = () => table.click(x, y);
  press("a 1");
  click();
  click();
  expect(match.log).toEqual(["a1", "b1"]);
  clock.elapsed += pace.doubleClick;
  click();
  expect(match.log).toEqual(["a1", "b1", "b1"]);
});

test("the results name every player, in the least room too", () => {
  const players = ["cpu:perfect", "cpu:perfect", "cpu:perfect", "cpu:perfect"];
  const { screen, text, wait } = sit({ players });
  while (screen.wakeAt() !== undefined) wait();
  for (const size of [body, screen.minimum()]) {
    expect(text(size).match(/Perfect computer \d[ █░]+\d+ pairs?/g)).toHaveLength(4);
  }
});

test("a game on a phone needs only clicks, and its results lead to the next", () => {
  const table = sit({ ...people, columns: 4, rows: 4 });
  for (const place of pairPlaces(table.match)) clickOn(table, place, phone);
  table.wait();
  expect(table.text(phone)).toContain("Ann wins!");
  clickOn(table, "Other players", phone);
  expect(table.requests).toEqual([{ kind: "next", args: [{ players: undefined }] }]);
});

test("the head-to-head score shows during a game, and counts it at the end", () => {
  const past = { mode: "2x2 2 players", figures: {}, details: { scores: "Bob 2, Ann 0" } };
  const { match, host, text, wait } = sit({ ...people, columns: 2, rows: 2 }, { results: [past] });
  expect(text()).toMatch(/Ann.*0 wins.*Bob.*1 win/s);
  for (const place of pairPlaces(match)) host.play(place);
  wait();
  expect(text()).toContain("Games won: Bob 1, Ann 1");
});

test("the cursor has the colour of the player to move, who keeps it in another seat", () => {
  const { frame, press } = sit({ ...people, deck: "symbols" });
  const cursorTone = () => {
    const { glyphs, styles } = frame().cells;
    return styles[glyphs.indexOf("┏")] & toneMask;
  };
  expect(cursorTone()).toBe(playerHue([{ name: "Bob" }, { name: "Ann" }], 1));
  press("a 1 b 1");
  expect(cursorTone()).toBe(playerHue([{ name: "Bob" }, { name: "Ann" }], 0));
});

test("animations hold up no key, and end with the picture that is drawn without them", () => {
  const [moving, still] = [true, false].map((animated) =>
    sit({ ...people, columns: 2, rows: 2 }, { animated }),
  );
  const [first, ...rest] = pairPlaces(moving.match);
  for (const table of [moving, still]) table.press([...first].join(" "));
  expect(moving.text()).not.toBe(still.text());
  for (const table of [moving, still]) {
    table.press([...rest.join("")].join(" "));
    table.pass(pace.lastPair + 800);
  }
  expect(moving.text()).not.toBe(still.text());
  moving.pass(1000);
  expect([moving.text(), moving.screen.wakeAt()]).toEqual([still.text(), undefined]);
});

test("it shows moves that arrive later and from other people", () => {
  const { match, host, screen, press, text } = sit({ ...people, deck: "letters" });
  const sent = [];
  host.play = (move) => void sent.push(move);
  press("a 1");
  expect([sent, text()]).toEqual([["a1"], expect.stringContaining("Ann's turn: pick a card.")]);
  for (const place of ["a1", "b1", "c1"]) screen.happened(match.play(place));
  expect(text()).toMatch(/► Bob.*Find its pair/s);
});

describe.each(["2x2", "4x3", "4x4", "6x6", "8x6", "8x8", "10x10"])("on %s", (size) => {
  const [columns, rows] = size.split("x").map(Number);

  test.each(["pictures", "symbols"])("%s fill 70 in 100 of a large window's rows", (deck) => {
    const { match, host, text, wait } = sit({ ...people, columns, rows, deck });
    expect(rowsUsed(text(large))).toBeGreaterThanOrEqual(35);
    for (const place of pairPlaces(match)) host.play(place);
    wait();
    expect(rowsUsed(text(large))).toBeGreaterThanOrEqual(deck === "pictures" ? 35 : 30);
  });

  test("four players fit 80×22", () => {
    const { screen } = sit({ columns, rows, players: ["A", "B", "C", "D"] });
    expect(screen.minimum().height).toBeLessThanOrEqual(20);
  });
});

describe("the layout", () => {
  test.each([
    [4, body, 8],
    [4, { width: 80, height: 20 }, 8],
    [4, phone, 8],
    [6, body, 6],
    [6, large, 12],
    [10, large, 8],
    [8, body, undefined],
  ])("gives a side of %i cards in %j pictures of %s pixels", (side, room, pixels) => {
    const contents = { columns: side, rows: side, pictureWidth: 3, drawn: true, tallies: 2 };
    expect(layOut(contents, room).sprites?.height).toBe(pixels);
  });

  test("keeps everything inside any room that is large enough, and gives each card its own clicks", () => {
    const between = (min, max) => fc.integer({ min, max });
    const contents = fc.record({
      columns: between(1, 10),
      rows: between(1, 10),
      pictureWidth: between(2, 3),
      drawn: fc.boolean(),
      tallies: between(2, 4),
    });
    fc.assert(
      fc.property(contents, fc.nat(160), fc.nat(50), (content, wider, higher) => {
        const least = leastRoom(content);
        const room = { width: least.width + wider, height: least.height + higher };
        const layout = layOut(content, room);
        const places = Array.from({ length: content.columns * content.rows }, (_, index) =>
          placeAt(content, index),
        );
        const cards = places.map((place) => clickArea(layout, pointOf(place)));
        const frame = Frame.blank(room);
        let cells = 0;
        for (const { x, y, width, height } of [...cards, layout.scores, layout.message]) {
          frame.writeLines(x, y, Array(height).fill("#".repeat(width)));
          cells += width * height;
        }
        expect(frame.cells.glyphs.filter((glyph) => glyph === "#")).toHaveLength(cells);
      }),
      { numRuns: 300 },
    );
  });
});

test("in a room, someone else's turn takes no pick and needs no timer", () => {
  const { match, host, screen, press, text } = sit(people);
  Object.assign(host, { room: { toMove: false }, assistance: undefined });
  press("a 1 enter");
  expect([match.log, screen.wakeAt()]).toEqual([[], undefined]);
  expect(text(phone)).toContain("Ann's turn.");
  expect(screen.keys().flat()).not.toContain("hint");
});
