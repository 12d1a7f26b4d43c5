import { expect, test } from "vitest";
import { arcadeContext } from "../../../test/support/arcade.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { gamesWon, rivalriesIn } from "../../games/memory/family/rivalries.ts";
import { playersName, playingAs } from "../../session/context.ts";
import { othersUsing } from "../../session/players/opened-files.ts";
import { backUp } from "../../session/records/backing-up.ts";
import { importText } from "../../session/records/importing.ts";
import { PlayersController } from "./controller.ts";

const memory = (scores, at) => ({
  id: `game${at}`,
  game: "memory",
  at,
  mode: "4x4 2 players",
  figures: { pairs: 5 },
  details: { scores },
});

async function rivalries({ store }) {
  const { records } = await manifestNamed("memory").load();
  return rivalriesIn(store.digest("memory", records, true)).flatMap((rivalry) =>
    gamesWon(rivalry, (name) => name),
  );
}

test("a rivalry follows new names, and so does a backup of it", async () => {
  const results = ["You 5, Ann 3", "Ann 6, You 2", "Ann 5, Eve 3"].map(memory);
  const context = await arcadeContext({ results });
  const controller = new PlayersController(context);
  await controller.change(context.player, { name: "Dad" });
  const ann = await controller.add({ name: "Ann" });
  expect(await rivalries(context)).toContain("Games won: Dad 1, Ann 1.");
  await controller.change(ann, { name: "Eve" });
  // That Eve was a guest, and one game cannot seat two.
  const after = ["Games won: Dad 1, Eve 1.", "Games won: Ann 1, Eve 0."];
  expect(await rivalries(context)).toEqual(after);
  const other = await arcadeContext();
  await importText(other, [...(await backUp(context))].join(""), "backup");
  expect(await rivalries(other)).toEqual(after);
});

test("a second pupil on a tablet leaves the first one's work under the first one's name", async () => {
  const context = await arcadeContext();
  const bao = await new PlayersController(context).admit("Bao", "Ann");
  expect(context.players.all().map(({ name }) => name)).toEqual(["Ann", "Bao"]);
  const ann = await new PlayersController(await playingAs(context, bao)).admit("ann", "Bao");
  expect(ann.folder).toBe(context.player.folder);
});

test("a player who was never named is asked for a name, however many there are", async () => {
  const context = await arcadeContext();
  await new PlayersController(context).add({ name: "Bao" });
  expect(playersName(context)).toBeUndefined();
});

test("an opened file is in use by the other players whose choices name it", async () => {
  const context = await arcadeContext();
  const ann = await playingAs(context, await new PlayersController(context).add({ name: "Ann" }));
  ann.store.progress.remember("typing", {}, () => ({ shelf: [{ path: "tale.txt" }] }));
  expect(await othersUsing(context, "tale.txt")).toMatchObject([{ name: "Ann" }]);
  expect(await othersUsing(context, "ale.txt")).toEqual([]);
  expect(await othersUsing(ann, "tale.txt")).toEqual([]);
});
