import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { jsonLines, run, runJson, scratchFile } from "../support/run.ts";
import { open } from "../support/terminal.ts";

const example = "examples/monkeytype.csv";
const [header, ...rows] = readFileSync(example, "utf8").trim().split("\n");
const historyIn = (home) => jsonLines(run(["export", "--json"], { home }).stdout);

test("an export is imported once, and counts in the statistics", () => {
  const { stdout, status, home } = run(["import", example]);
  expect([status, stdout]).toEqual([0, "Added 40 results.\n"]);
  expect(run(["import", example], { home }).stdout).toMatch(/^Added 0 results\. 40 already/);

  const [stats] = runJson(["stats", "typing"], [], { home });
  expect(stats).toMatchObject({ games: 40, bestWpm: 78.59 });
  expect(stats.modes).toContainEqual(expect.objectContaining({ mode: "time 30", best: 72 }));

  const printed = run(["stats", "typing", "--keyboard", "dvorak"], { home }).stdout;
  expect(printed).toMatch(/count 25 +4 +78\.59 wpm/);
  expect(printed).toMatch(/in time 30\n +Speed +last 8 rounds 65\.10 wpm[\s\S]+Accuracy +last 8/);
  expect(printed).toContain("│ a │ │ o │ │ e │ │ u │");
  expect(printed).not.toContain("\x1b");
});

test("pace,zen unquoted in the funbox column is read whole, with the right timestamp", () => {
  const row = rows[0].replace(",none,", ",pace,zen,").replace(/\d+$/, "1766801234567");
  const { home } = run(["import", scratchFile("results.csv", `${header}\n${row}`)]);
  expect(historyIn(home)).toMatchObject([
    { at: 1766801234567, mode: "time 30", details: { funbox: "pace,zen" } },
  ]);
});

test("a spreadsheet's UTF-16 text, with tabs and CRLF, gives the same history", () => {
  const lines = ["My results", "", header, ...rows].map((line) => line.replaceAll(",", "\t"));
  const text = `\ufeff${lines.join("\r\n").replaceAll(".", ",").replaceAll("false", "FALSE")}\r\n`;
  const { home } = run(["import", scratchFile("results.txt", Buffer.from(text, "utf16le"))]);
  expect(historyIn(home)).toEqual(historyIn(run(["import", example]).home));
});

test("a destroyed timestamp is named, and the original file then adds only that row", () => {
  const damaged = [header, rows[0].replace(/\d+$/, "1.7668E+12"), ...rows.slice(1)].join("\n");
  const { stdout, home } = run(["import", scratchFile("results.csv", damaged)]);
  expect(stdout.split("\n")).toEqual([
    "Added 39 results.",
    "Skipped 1 row:",
    '  line 2: timestamp "1.7668E+12" has lost digits in a spreadsheet; import the original file',
    "",
  ]);
  expect(run(["import", example], { home }).stdout).toMatch(/^Added 1 result\. 39 already/);
});

test("imported results survive our own export and import", () => {
  const { home } = run(["import", example]);
  const csv = scratchFile("ours.csv", run(["export", "--csv"], { home }).stdout);
  expect(historyIn(run(["import", csv]).home)).toEqual(historyIn(home));
});

test("a round is measured against an imported best", async () => {
  const row = rows[0].replace(",72,", ",349,").replace(",time,30,-1,", ",quote,7,0,");
  const { home } = run(["import", scratchFile("results.csv", `${header}\n${row}`)]);
  const session = open(["typing", "--text", "slow and steady"], { home });
  await session.until("slow and steady");
  await session.type("slow and steady", 100);
  await session.until("Net accuracy");
  expect(session.rows[0]).toContain("349 wpm");
});
