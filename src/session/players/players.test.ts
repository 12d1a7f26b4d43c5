import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { arcadeContext } from "../../../test/support/arcade.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { playingAs } from "../context.ts";
import { backUp } from "../records/backing-up.ts";
import { appendResults } from "../records/history.ts";
import { importText } from "../records/importing.ts";
import { Session } from "../session.ts";
import { addPlayer, changePlayer } from "./changing.ts";
import { removePlayer } from "./removing.ts";

const maze = (id, score) => ({
  id,
  game: "maze",
  at: score,
  mode: "arcade",
  figures: { score, level: 1 },
});
const names = ({ players }) => players.all().map(({ name }) => name);
const idsOf = async (context, name) =>
  (await (await playingAs(context, context.players.named(name))).store.history()).map(
    ({ id }) => id,
  );
const backupOf = async (context, only) => [...(await backUp(context, only))].join("");
const join = async (context, name) =>
  playingAs(context, await addPlayer(context.players, { name }, context.store.warn));

/** Dad is the first player, and each of the three has one result and one word list. */
async function family() {
  const dad = await arcadeContext({ results: [maze("dad", 10)] });
  changePlayer(dad.players, dad.player, { name: "Dad" });
  const [ann, ben] = [await join(dad, "Ann"), await join(dad, "Ben")];
  for (const [index, context] of [ann, ben].entries()) {
    const line = JSON.stringify({ format: 1, ...maze(context.player.name, 20 + index) });
    await importText(context, line, "results");
  }
  for (const { store } of [dad, ann, ben])
    store.documents("word list").write("Week", store.storage.locate(""));
  return { dad, ann, ben };
}

async function topTen({ store }) {
  return JSON.stringify(store.digest("maze", (await manifestNamed("maze").load()).records, true));
}

test.each([
  ["ANN", "already a player"],
  [" \u200b ", "needs a name"],
  ["x".repeat(101), "limit of 100"],
])("the name %j is refused", async (name, cause) => {
  await expect(join((await family()).dad, name)).rejects.toThrow(cause);
});

test("the top ten is everyone's and outlasts a player, but a best is one's own", async () => {
  const { dad, ann, ben } = await family();
  expect(await topTen(ann)).toMatch(/Ben.*Ann.*dad/);
  const { records } = await manifestNamed("maze").load();
  expect(ann.store.currentProfile("maze", records, true).bests).toMatchObject([{ value: 20 }]);
  await removePlayer(dad, ben.player);
  expect(dad.platform.storage.list(ben.player.folder.slice(0, -1))).toEqual([]);
  const other = await arcadeContext();
  await importText(other, await backupOf(dad), "backup");
  expect(names(other)).toEqual(["Dad", "Ann"]);
  expect(await topTen(other)).toMatch(/Ben.*Ann.*dad/);
});

test("removing the first player leaves what is the household's", async () => {
  const { dad, ann } = await family();
  dad.platform.storage.write("config.toml", 'theme = "dark"\n');
  await removePlayer(ann, dad.player);
  expect([names(ann), await dad.store.history()]).toEqual([["Ann", "Ben"], []]);
  expect(dad.platform.storage.read("config.toml")).toContain("dark");
  expect(await idsOf(ann, "Ann")).toEqual(["Ann"]);
});

test("a backup follows a player through a new name, and a second import adds nothing", async () => {
  const { dad, ann } = await family();
  const backup = await backupOf(dad);
  const other = await arcadeContext({ results: [maze("mum", 5)] });
  await importText(other, backup, "backup");
  changePlayer(other.players, other.players.named("Ann"), { name: "Annie" });
  const { lines } = await importText(other, backup, "backup");
  expect(lines).toContain("Annie: Added 0 results. 1 already in the history.");
  expect(names(other)).toEqual(["me", "Dad", "Annie", "Ben"]);
  expect(await idsOf(other, "me")).toEqual(["mum"]);
  const annie = await playingAs(other, other.players.named("Annie"));
  expect(await annie.store.documents("word list").read("Week")).toBe(ann.player.folder);
});

test("one player's backup holds nobody else, and --as chooses who receives one", async () => {
  const { dad, ann, ben } = await family();
  const own = await backupOf(dad, ann.player);
  expect(own).not.toMatch(/dad|Ben/i);
  const asBen = { ...ben, common: { as: "Ben" } };
  appendResults(ann.store.storage, [maze("later", 40)]);
  await importText(asBen, await backupOf(dad), "backup");
  expect(await idsOf(dad, "Ben")).toEqual(["Ben"]);
  await importText(asBen, own, "backup");
  expect(await idsOf(dad, "Ben")).toEqual(["Ben", "Ann"]);
});

test("a backup from before there were players goes to whoever imports it", async () => {
  const { dad, ben } = await family();
  const { lines } = await importText(
    ben,
    readFileSync("test/samples/format-2/backup.jsonl", "utf8"),
    "old",
  );
  expect(lines[0]).toBe("Ben: Added 10 results.");
  expect(await idsOf(dad, "Dad")).toEqual(["dad"]);
});

test("a damaged name in a backup gives nobody else that player's games", async () => {
  const backup = (await backupOf((await family()).dad)).replace('"name":"Ben"', '"name":Ben"');
  const other = await arcadeContext();
  const { lines } = await importText(other, backup, "backup");
  expect(await idsOf(other, "Ann")).toEqual(["Ann"]);
  expect(lines.join("\n")).toContain("the line that names its player is damaged");
});

test("memory seats the player by name, and offers the others", async () => {
  const { ann } = await family();
  await join(ann, "Lee, Jo");
  const deal = async (given, ask) =>
    (await Session.open(ann, manifestNamed("memory"), { given, byHand: true })).deal({
      face: "screen",
      ask,
    });
  const { match } = await deal({ players: "You,cpu:easy" });
  expect(match.options.players).toEqual(["Ann", "cpu:easy"]);
  const ask = vi.fn(async () => ({}));
  await deal({}, ask);
  const [, seat] = ask.mock.calls[0][0].fields({ count: "2" });
  expect(seat.initial).toBe("Ann");
  expect(seat.choices.slice(0, 4)).toEqual(["Dad", "Ann", "Ben", "Lee Jo"]);
});
