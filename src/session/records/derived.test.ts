import fc from "fast-check";
import { expect, test } from "vitest";
import { manualClock } from "../../../test/support/screen-host.ts";
import { MemoryStorage } from "../memory-storage.ts";
import { appendResults } from "./history.ts";
import { listReplays } from "./replays.ts";
import { Store } from "./store.ts";

const ranking = { figure: "score", unit: "points", better: "higher" };
const digest = {
  version: 1,
  add: (before = [], results) => [...before, ...results.map(({ id }) => id)],
};

function newStore() {
  const clock = manualClock();
  return new Store(new MemoryStorage(clock), clock, () => {});
}

/** One number makes a whole result, so that the same id is always the same game. */
function resultFor(number) {
  const figures = { score: (number * 7) % 11 };
  const daily = number % 5 === 0 ? `2026-03-${10 + (number % 7)}` : undefined;
  return {
    id: `r${number}`,
    game: number % 3 ? "one" : "other",
    at: number,
    mode: `m${number % 2}`,
    figures,
    daily,
  };
}

const steps = fc.oneof(
  { weight: 5, arbitrary: fc.array(fc.nat(60), { maxLength: 4 }).map((numbers) => ({ numbers })) },
  { weight: 4, arbitrary: fc.constant({ look: true }) },
  fc.constantFrom("", "{", '{"format":1,"bests":[],"flags":{}}').map((profile) => ({ profile })),
  fc
    .constantFrom(
      (text) => text + text,
      (text) => text.slice(0, text.length / 2),
      () => "",
    )
    .map((edit) => ({ edit })),
);

test("whatever befalls the history and the profile, the profile equals one made afresh", () => {
  const property = fc.property(fc.array(steps, { maxLength: 25 }), (script) => {
    const store = newStore();
    const { storage } = store;
    for (const { numbers, look, profile, edit } of script) {
      if (numbers) appendResults(storage, numbers.map(resultFor));
      if (look) store.currentProfile("one", { ranking, digest }, true);
      if (profile !== undefined) storage.write("profiles/one.json", profile);
      if (edit) storage.write("history.jsonl", edit(storage.read("history.jsonl") ?? ""));
    }
    const fresh = newStore();
    fresh.storage.write("history.jsonl", storage.read("history.jsonl") ?? "");
    const [kept, afresh] = [store, fresh].map((each) => {
      const { bests, derived } = each.currentProfile("one", { ranking, digest }, true);
      return { bests, dailies: derived?.dailies ?? [], digest: derived?.digest };
    });
    expect(kept).toEqual(afresh);
  });
  fc.assert(property, { numRuns: 500 });
});

test("a digest of a new version is made again", () => {
  const store = newStore();
  appendResults(store.storage, [1, 2].map(resultFor));
  store.currentProfile("one", { digest }, true);
  const counting = { version: 2, add: (before = 0, results) => before + results.length };
  expect(store.currentProfile("one", { digest: counting }, true).derived.digest).toBe(2);
});

test("a profile that is in step reads none of the history, and loads no game", async () => {
  const store = newStore();
  appendResults(
    store.storage,
    Array.from({ length: 500 }, (_, number) => resultFor(number)),
  );
  const listed = (name, load) => ["one", name].map((each) => ({ name: each, load }));
  await store.currentProfiles(listed("unplayed", async () => ({ records: { ranking } })));
  const texts = [];
  const readAfter = store.storage.readAfter.bind(store.storage);
  store.storage.readAfter = (...args) => {
    texts.push(readAfter(...args).text);
    return readAfter(...args);
  };
  const profiles = await store.currentProfiles(listed("unplayed", undefined));
  expect(profiles.get("one").bests).toHaveLength(2);
  expect(texts).toEqual([""]);
});

test("replays are listed whatever their game is called", () => {
  const { storage } = newStore();
  for (const game of ["2048", "tic-tac-toe"])
    storage.write(`replays/20260309T120000000Z-${game}-id1.jsonl`, "");
  expect(listReplays(storage)).toMatchObject([
    { game: "tic-tac-toe", id: "id1" },
    { game: "2048", id: "id1" },
  ]);
});
