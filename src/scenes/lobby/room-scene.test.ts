import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openTestRoom, pass } from "../../../test/support/room.ts";
import { movesFor } from "../../../test/support/typist.ts";
import { keyNamed } from "../../ui/terminal/input.ts";
import { runScenes } from "../stack/ui-context.ts";
import { visitOnScreen } from "./visit.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => vi.useRealTimers());

/** Shows a player's visit, and keeps the text of the last paint. */
async function onScreen({ client, context }, size = { width: 80, height: 24 }, visit = {}) {
  const screen = { text: "" };
  const display = {
    size,
    shortcuts: {},
    open: ({ input }) => Object.assign(screen, { press: (name) => input(keyNamed(name)) }),
    paint: (cells) => Object.assign(screen, { text: cells.rows().join("\n") }),
    close() {},
  };
  client.connect = () => {};
  const still = { ...context, common: { ...context.common, "no-animation": true } };
  runScenes(still, display, (ui) => visitOnScreen(ui, client, visit)).then(
    () => Object.assign(screen, { closed: true }),
    (error) => Object.assign(screen, { error }),
  );
  await pass();
  return screen;
}

test("one who has finished a race sees their results, and again behind the podium", async () => {
  const { join, start } = await openTestRoom("typing", { text: "so we go on" });
  const [ann, ben] = [await join("Ann"), await join("Ben")];
  const screen = await onScreen(ann);
  await start();
  await ann.play(movesFor("so we go on", 200), 200);
  expect(screen.text).toMatch(/Done\. Waiting for Ben.*Raw speed/s);
  await ben.play(movesFor("so we go on", 100), 100);
  await pass(1500);
  expect(screen.text).toMatch(/2nd +Ann.*Tab your game/s);
  screen.press("tab");
  await pass();
  expect(screen.text).toContain("Raw speed");
});

test("the last round's podium is shown before the visit ends", async () => {
  const { join, start } = await openTestRoom("hangman", { word: "a" }, { rounds: 1 });
  const ann = await join("Ann");
  const screen = await onScreen(ann);
  await start();
  await ann.play(["a"], 3000);
  expect(screen.text).toMatch(/1st +Ann.*That was the last round/s);
  expect(screen.closed).toBeUndefined();
  await pass(2100);
  expect(screen.closed).toBe(true);
});

test("the news of a removal outlasts the keys of one who is still typing", async () => {
  const { join, start, room } = await openTestRoom("typing", { text: "so we go on" });
  const screen = await onScreen(await join("Ann"), undefined, { stays: true });
  await start();
  room.remove(room.roster.all[0]);
  await pass(2000);
  for (const key of ["s", "space", "enter"]) screen.press(key);
  await pass();
  expect([screen.text.includes("removed you"), screen.closed]).toEqual([true, undefined]);
  screen.press("escape");
  await pass();
  expect(screen.closed).toBe(true);
});

test("a projector shows all fifty places", async () => {
  const { join, start, room } = await openTestRoom("hangman", { word: "a" });
  const players = [];
  for (let number = 1; number <= 50; number++) players.push(await join(`Pupil ${number}`));
  const screen = await onScreen(await join("Wall", { watch: true }), { width: 160, height: 45 });
  await start();
  expect(screen.text.match(/Pupil/g)).toHaveLength(50);
  for (const player of players.slice(0, 3)) await player.play(["a"], 100);
  room.endRound();
  await pass();
  expect(screen.text.match(/did not finish/g)).toHaveLength(47);
});

test("a view that the game's screen cannot draw ends the visit with a plain message", async () => {
  const { join, start } = await openTestRoom("hangman", { word: "cat" });
  const ann = await join("Ann");
  const screen = await onScreen(ann);
  await start();
  vi.spyOn(ann.client.round, "view", "get").mockReturnValue({ pattern: 7 });
  screen.press("f9");
  await pass();
  expect(screen.error).toMatchObject({
    name: "InputError",
    message: expect.stringContaining("The host sent something that cannot be used"),
  });
});
