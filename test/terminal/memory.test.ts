// Memory in a real terminal. With the seed 1, the 6×6 board of symbols has stars at a1 and a hill at b2.
import { expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { placeAt } from "../../src/games/memory/rules/board.ts";
import { rules } from "../../src/games/memory/rules/rules.ts";
import { keys, open } from "../support/terminal.ts";

async function start(flags, options) {
  const deck = flags.includes("--deck") ? [] : ["--deck", "symbols"];
  const session = open(["memory", "--seed", "1", ...deck, ...flags.split(" ")], options);
  await session.until("pick a card");
  return session;
}

/** The keys that take each pair in turn. */
function pairKeys(columns, rows) {
  const { images, view } = new Match(rules, { columns, rows }, "1").state;
  const places = (image) => [images.indexOf(image), images.lastIndexOf(image)];
  return [...new Set(images)].map((image) =>
    places(image)
      .map((index) => placeAt(view, index))
      .join(""),
  );
}

/** Waits until the program has written something, which may be gone from the screen again. */
function written(session, text) {
  return session.until(() => session.output.includes(text));
}

test("Enter on the setup screen plays You against the normal computer, whose turn can be followed", async () => {
  const session = open(["memory", "--seed", "1", "--deck", "symbols", "--no-animation"]);
  await session.until("Who is playing?");
  await session.press(keys.enter, "Your turn: pick a card.");
  expect(session.text).toMatch(/► You +0.*Normal computer +0/s);
  await session.press(keys.enter, /┃ \*\*\* ┃.*Find its pair: stars./s);
  session.send(keys.right + keys.down + keys.enter);
  await written(session, "/^\\");
  await written(session, "Normal computer's");
  await session.until("Your turn: pick a card.");
  expect(session.text).not.toContain("***");
});

test("the setup screen takes names and levels, and names a repeated name", async () => {
  const session = open(["memory"]);
  await session.until("Who is playing?");
  await session.press(`3${keys.down}Ann${keys.down}Ann${keys.enter}`, '"Ann" is repeated');
  await session.press(`Bob${keys.down}${keys.left}${keys.enter}`, "Ann's turn");
  expect(session.text).toMatch(/Ann +0.*Bob +0.*Easy computer +0/s);
});

test("a card does not match itself, and of three picks in one read the third opens a turn", async () => {
  const session = await start("--players Ann,Bob");
  await session.press("a1a1", "a1 is already turned");
  await session.press("b2", /► Bob/);
  await session.press("a1b2a1", /► Ann.*Find its pair: stars/s);
  expect(session.text).not.toContain("/^\\");
});

test("a click turns a card, and a hint moves the cursor", async () => {
  const session = await start("--players Ann");
  const { x, y } = session.find("┏");
  await session.press(keys.click(x + 3, y + 1), "Find its pair: stars.");
  await session.press("?", /Hint: [a-f]\d/);
  expect(session.find("┏")).not.toEqual({ x, y });
  await session.press(keys.enter, /Turns +1/);
});

test("a pair is doubly edged, and then leaves the table", async () => {
  const session = await start("--players Ann,Bob");
  session.send(pairKeys(6, 6)[0]);
  await session.until(/Ann +1.*pick a card/s);
  expect(session.output).toMatch(/╔═════╗/);
  expect(session.text.match(/[╭┏]/g)).toHaveLength(35);
  expect(session.text).toContain("17 pairs left");
});

test("the results stay up under a stray key, and P asks for other players", async () => {
  const session = await start("--players Ann --size 4x2 --no-animation");
  await session.press(`${pairKeys(4, 2).join("")}p${keys.enter}`, "Cleared in 4 turns!");
  expect(session.text).toContain("A perfect memory averages 5.9.");
  expect(session.text).toContain("Your first record: 4 turns");
  expect(session.text).toContain("><>");
  // Typed keys count only once the hands have stopped, so a key that came too soon is sent again.
  const retry = setInterval(() => session.send("p"), 900);
  await session.until("Who is playing?").finally(() => clearInterval(retry));
});

test.each([8, 10])("a side of %i fits 80×24 with four players, every card whole", async (side) => {
  const session = await start(`--size ${side}x${side} --players Ann,Bob,Cy,Di`);
  await session.until("Esc menu");
  expect(session.text.match(/╭───╮|┏━━━┓/g)).toHaveLength(side * side);
  expect(session.text.match(/[│┃]░░░[│┃]/g)).toHaveLength(side * side);
});

test("in ASCII without colour the cursor and the pictures still stand out", async () => {
  const session = await start("--players Ann --deck emoji --ascii", { env: { NO_COLOR: "1" } });
  await session.press(`a1${keys.right}`, "| *** | #:::::#");
  expect(session.output).not.toMatch(/[^\0-~]/);
  const { x, y } = session.find("***");
  expect(session.cell(x, y).colour).toBeUndefined();
});

test("emoji keep the cards in line", async () => {
  const session = await start("--players Ann --deck emoji");
  await session.press("a1", "┃ 🎸 ┃");
  const { x, y } = session.find("┓");
  expect(session.cell(x, y + 1).text).toBe("┃");
});

test("a turned card survives the inspector, a narrow window, a tiny one and kill -9", async () => {
  const session = await start("--players Ann,Bob");
  await session.press(`a1${keys.f2}`, "a1: turned");
  await session.press(keys.f2, (shown) => !shown.text.includes("a1: turned"));
  session.resize(40, 24);
  await session.until(/^ *1 ┃\*\*\*┃/m);
  session.resize(40, 3);
  await session.until((shown) => !shown.text.includes("░"));
  session.resize(80, 24);
  await session.until("┃ *** ┃");
  session.kill();
  await session.exited();
  await open(["resume"], { home: session.home }).until("┃ *** ┃");
});

test("the usual game at 80×24 has pictures, and a click on a card's place turns it", async () => {
  const session = open(["memory", "--seed", "1", "--players", "Ann,Bob"]);
  await session.until("f6");
  const { x, y } = session.find("b1");
  await session.press(keys.click(x, y), "Find its pair:");
  await session.until((shown) => !shown.text.includes("b1"));
  expect(session.cell(x, y).text).toMatch(/[▀█]/);
});
