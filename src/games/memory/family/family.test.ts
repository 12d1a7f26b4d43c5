import { describe, expect, test } from "vitest";
import { withFallbacks } from "../../../contract/flags.ts";
import { fillForm } from "../../../contract/form.ts";
import { flags } from "../manifest.ts";
import { records } from "../records.ts";
import { parsePlayerList } from "../rules/players.ts";
import { setUp } from "../setup.ts";
import { rivalryOf } from "./rivalries.ts";

function result(scores, more = {}) {
  return { figures: {}, details: { scores }, ...more };
}

function digestOf(...scores) {
  return scores.reduce((before, each) => records.digest.add(before, [result(each)]), undefined);
}

test.each([
  ["Ann cpu:perfect", ["Ann", "cpu:perfect"]],
  ["Ann Bob CPU: easy", ["Ann", "Bob", "cpu:easy"]],
  ["cpu:easy cpu", ["cpu:easy", "cpu:normal"]],
  ["Mary Ann", ["Mary Ann"]],
  ["Mary Ann, cpu:fair", ["Mary Ann", "cpu:fair"]],
])("--players %j is %j", (list, players) => {
  expect(parsePlayerList(list)).toEqual(players);
});

test("a head-to-head score counts the same players in any order and any case", () => {
  const digest = digestOf("Ann 10, Bob 8", "bob 9, ann 9", "Ann 3, Cy 15", "Bob 2, Ann 16");
  expect(rivalryOf(digest, [{ name: "BOB" }, { name: "Ann" }])).toEqual({
    players: [
      { name: "Ann", wins: 2 },
      { name: "Bob", wins: 0 },
    ],
    draws: 1,
    starter: "Bob",
  });
  expect(rivalryOf("damaged", [{ name: "Ann" }])).toBeUndefined();
});

test.each([
  ["Ann 8, Bob 10", undefined, "Bob beat Ann 10-8", "ended 10-8"],
  ["Agent 7 9, cpu:easy 9", "drawn", "Agent 7 and Easy computer drew 9-9", "drew 9-9"],
  ["Ann 4, cpu:fair 14", "lost", "Fair computer beat Ann 14-4", "lost 4-14"],
])("%j is listed and shared", (scores, outcome, listed, shared) => {
  expect(records.describe(result(scores, { outcome }))).toBe(listed);
  expect(records.share(result(scores, { outcome }))).toBe(shared);
});

describe("who starts", () => {
  const digest = () => digestOf("Ann 9, Bob 5, cpu:easy 4");
  const ask = async (form) => fillForm(form, {}).answers;

  async function dealerFor(chosen, face = "screen") {
    const dealer = await setUp({ flags: withFallbacks(flags, chosen), face, ask });
    return async (round) => (await dealer.deal({ digest, ...round })).players.join(" ");
  }

  test("the form offers the last players, and the next of them starts each finished game", async () => {
    const deal = await dealerFor({});
    expect(await deal({})).toBe("Bob cpu:easy Ann");
    expect(await deal({ previous: { result: undefined } })).toBe("Bob cpu:easy Ann");
    expect(await deal({ previous: { result: {} } })).toBe("cpu:easy Ann Bob");
  });

  test("a beginner is offered the fair computer", async () => {
    expect(await (await dealerFor({ size: "4x4" }))({ digest: undefined })).toBe("You cpu:fair");
  });

  test("a seeded or JSON game does not depend on earlier games", async () => {
    const players = "Ann,Bob,cpu:easy";
    expect(await (await dealerFor({}))({ seeded: true })).toBe("You cpu:normal");
    expect(await (await dealerFor({ players }))({ seeded: true })).toBe("Ann Bob cpu:easy");
    expect(await (await dealerFor({ players }, "json"))({})).toBe("Ann Bob cpu:easy");
    expect(await (await dealerFor({ players }))({})).toBe("Bob cpu:easy Ann");
  });
});
