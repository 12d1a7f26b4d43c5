import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { files } from "../../test/support/games.ts";
import { openTestRoom, pass } from "../../test/support/room.ts";
import { movesFor } from "../../test/support/typist.ts";
import { RemoteHosting } from "./remote-hosting.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => vi.useRealTimers());

/** A room that is run from a page, which has some files of its own. */
async function runFromPage(game, { texts = {}, answers } = {}) {
  const opened = await openTestRoom(game, {}, { ask: () => expect.unreachable() });
  const host = await opened.join("Host", { role: "host", watch: true });
  const own = {
    ...files,
    exists: (path) => path in texts,
    bytes: (path) => Buffer.from(texts[path]),
  };
  const page = new RemoteHosting(host.client, own, async () => answers);
  async function start() {
    await page.obey({ type: "start" });
    await pass(3000);
  }
  return {
    ...opened,
    host,
    page,
    start,
    set: (changes) => page.obey({ type: "options", changes }),
  };
}

describe("a host's page", () => {
  test("types hangman's secret, and fetches the results", async () => {
    const { join, set, start, page } = await runFromPage("hangman", { answers: { secret: "ox" } });
    const ann = await join("=Ann");
    await set({ "two-player": true });
    await start();
    await ann.play([..."ox"]);
    expect(await page.results()).toMatch(
      /^round,game,place,name,result,points,date,played\n1,hangman,1,'=Ann,".*",1,\d{4}-.*,two players: ox\n$/,
    );
  });

  test("names no file of the host's machine, and no flag that the game lacks", async () => {
    const { set } = await runFromPage("typing");
    await expect(set({ file: "package.json" })).rejects.toThrow("has not arrived");
    await expect(set({ results: "x" })).rejects.toThrow("There is no option");
    await expect(set({ count: -1 })).rejects.toThrow("takes a whole number");
  });

  test("sends a text of many pieces whole", async () => {
    const texts = {
      "tale.txt": `${"Once more we go. ".repeat(3000)}\n\n${"The end is here. ".repeat(300)}`,
    };
    const { join, set, start } = await runFromPage("typing", { texts });
    const ann = await join("Ann");
    await set({ file: "tale.txt", from: 95 });
    await start();
    expect(ann.client.round.view.text).toContain("The end is here.");
  });
});

test.each(["spell", "quiz"])(
  "with --%s no word is sent before its turn, and each pupil has their own mark",
  async (kind) => {
    const words = ["friend", "quartz", "sphinx"];
    const texts = { "week.txt": words.join("\n") };
    const { join, set, start, room, standings } = await runFromPage("hangman", { texts });
    const [ann, ben] = [await join("Ann"), await join("Ben")];
    await set({ words: "week.txt", [kind]: true });
    const deal = vi.spyOn(room.dealer, "deal");
    const asked = [];
    for (const number of [1, 2, 3]) {
      await start();
      const sent = words.filter((word) => ben.network.received.join().includes(word));
      expect(sent).toHaveLength(kind === "spell" ? number : number - 1);
      const { word } = await deal.mock.results.at(-1).value;
      asked.push(word);
      const right = kind === "spell" ? [word] : [...word];
      await ann.play(right);
      await ben.play(number === 2 ? right : kind === "spell" ? ["wrong"] : [..."bcgjkl"]);
    }
    expect(asked.toSorted()).toEqual(words);
    expect(standings()).toEqual([
      ["Ann", 1, "right, 3 of 3"],
      ["Ben", 2, "missed, 1 of 3"],
    ]);
    expect([ann.client.me.score, ben.client.me.score]).toEqual([3, 1]);
    expect(ben.client.kept.match.result.quiz).toEqual({
      right: 1,
      of: 3,
      missed: [asked[0], asked[2]],
    });
    await start();
    expect(ben.client.round.view.quiz).toEqual({ number: 1, of: 3, missed: [], retry: false });
  },
);

test("a lesson counts in the pupil's course, and not as their speed outside it", async () => {
  const { join, set, start } = await runFromPage("typing");
  const ann = await join("Ann");
  await set({ lesson: 2 });
  await start();
  const { view, options, roomGame } = ann.client.round;
  await ann.play(movesFor(view.text, 200), 200);
  const { digest } = roomGame.game.records;
  expect(digest.add(undefined, await ann.context.store.history())).toMatchObject({
    courses: [{ name: "qwerty", passed: [{ name: options.lesson.id }] }],
    keyboards: [],
  });
});

test("one who has not answered when the host ends a word keeps their mark for the others", async () => {
  const texts = { "week.txt": "friend\nquartz" };
  const { join, set, start, room, standings } = await runFromPage("hangman", { texts });
  const ann = await join("Ann");
  await set({ words: "week.txt", spell: true });
  await start();
  await ann.play([ann.client.round.options.word]);
  await start();
  room.endRound();
  expect(standings()).toEqual([["Ann", 1, "no answer, 1 of 2"]]);
});
