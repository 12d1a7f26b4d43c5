import { expect, test } from "vitest";
import { arcadeContext, march } from "../../../test/support/arcade.ts";
import { weeksOf } from "../../text/calendar.ts";
import { dailyJson, dailyReport } from "./daily-report.ts";

const hangman = (day, more = {}) => ({
  game: "hangman",
  outcome: "won",
  figures: { misses: 2, guesses: 7 },
  details: { word: "otter" },
  daily: `2026-03-0${day}`,
  at: march(day),
  ...more,
});
const reportOn = async (...results) => dailyReport(await arcadeContext({ results }));

test.each([
  [[], 0, 0],
  [[7, 8, 9], 3, 3],
  [[7, 8], 2, 2],
  [[1, 2, 3, 7], 0, 3],
  [[1, 2, 3, 9, 9], 1, 3],
])(
  "on the 9th, dailies of the days %j make a streak of %i, at best %i",
  async (days, streak, bestStreak) => {
    expect(await reportOn(...days.map((day) => hangman(day)))).toMatchObject({
      streak,
      bestStreak,
    });
  },
);

test("a daily counts if it is finished a day late, but not if it is caught up later by its seed", async () => {
  const { days, streak } = await reportOn(
    ...[6, 7, 8].map((day) => hangman(day, { at: march(9) })),
  );
  expect([[...days.keys()], streak]).toEqual([["2026-03-08"], 1]);
});

test("the first finish is the day's result, a retry is noted, and nothing gives the word away", async () => {
  const retry = hangman(9, { unranked: "you retried this daily game" });
  const json = dailyJson(await reportOn(retry, hangman(9, { at: march(9) + 1, outcome: "lost" })));
  expect(json.results.filter(({ done }) => done)).toMatchObject([
    { game: "hangman", outcome: "won", retried: true },
  ]);
  expect(json.share).toEqual([
    "coinop daily 2026-03-09",
    expect.stringMatching(/^hangman: .*\(retried\)$/),
  ]);
  expect(JSON.stringify(json)).not.toContain("otter");
});

test("a month's weeks start on Monday", () => {
  const weeks = weeksOf("2026-03");
  expect([weeks.length, weeks[0].indexOf("2026-03-01"), weeks[5][1]]).toEqual([6, 6, "2026-03-31"]);
});
