import fc from "fast-check";
import { expect, test } from "vitest";
import { findingsOf } from "../../analysis/check.ts";
import { readTable } from "./read-table.ts";

const door = {
  events: ["push", "kick"],
  rows: [
    { name: "shut", final: false, targets: [1, 2] },
    { name: "wide open", final: false, targets: [0, undefined] },
    { name: "broken", final: true, targets: [undefined, undefined] },
  ],
};

const csv = "State,push,kick\nshut,wide open,broken\nwide open,shut,\nbroken*,,\n";
const markdown = `| State | push | kick |
|:--|:-:|--:|
| shut | wide open | broken |
| wide open | shut | |
| broken* | | |
`;

function read(text) {
  const { events, rows } = readTable(text, "t.csv");
  const filled = (targets) => events.map((_, event) => targets[event]);
  return { events, rows: rows.map((row) => ({ ...row, targets: filled(row.targets) })) };
}

test.each([
  ["commas", csv],
  ["semicolons", csv.replaceAll(",", ";")],
  ["tabs", csv.replaceAll(",", "\t")],
  ["bars", csv.replaceAll(",", "|")],
  ["quotes", csv.replace(/[^,\n]+/g, '"$&"')],
  ["stray spaces", csv.replace(/[,*]/g, " $&  ")],
  ["no-break spaces", csv.replace(",wide open", ",wide\u00a0open\u00a0")],
  ["other case", csv.replace("State", "STATE").replace(",wide open,broken", ",Wide Open,BROKEN")],
  ["a title and empty rows", `State,,\nA door,,\n\n${csv.replaceAll("\n", "\n,,\n\n")}`],
  ["empty columns around it", csv.replace(/.+/g, ",$&,,")],
  ["short rows", csv.replace(/,+$/gm, "")],
  ["a starred target", csv.replace(",broken", ",broken*")],
  ["a textbook's corner", csv.replace("State", "State \\ Event")],
  ["a plural heading", csv.replace("State", "States")],
  ["a title with commas", `States, events and doors\n${markdown}`],
  ["the State column last", "push,kick,State\nwide open,broken,shut\nshut,,wide open\n,,broken*"],
  ["a code fence", `\`\`\`csv\n${csv}\`\`\`\n`],
  ["Markdown", markdown],
  ["Markdown among prose", `# Door\n\nA "door.\n\n${markdown}\nMore.\n\n| a | b |\n`],
  ["Markdown without outer bars", markdown.replace(/^\| ?| ?\|$/gm, "")],
  ["Markdown without its rule", markdown.replace(/.*:.*\n/, "")],
  ["Markdown with emphasis", markdown.replace(/State|shut/g, "**$&**").replace("n*", "n\\*")],
  ["Markdown with code", markdown.replace(/push|broken/g, "`$&`")],
])("a table with %s is the same machine", (_form, text) => {
  expect(read(text)).toEqual(door);
});

test.each([
  ["Title\n\nState,go\nshut,shot", 't.csv, line 4: "shot" is not a state. Did you mean shut?'],
  ["State,go\na,a\n\na*,a", 'line 4: the state "a" is listed twice, first on line 2.'],
  ["| State | go |\n|-|-|\n| a | b |", 'line 3: "b" is not a state.'],
  ["State,go,go\na", 'line 1: the event "go" is listed twice.'],
  ["State,go\n,a", "line 2: the row has no name in its State column."],
  ["State,go\na,a,a", 'line 2: "a" is in a column that has no event at its top.'],
  ['State,go\n"a,a\nb,a', "Is a quote left open?"],
  ["State,go\n", "line 1: there is no state under this header."],
  ["Name,go\na,a", "t.csv has no table"],
])("%j is refused", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("each limit is allowed, and one more is refused by name", () => {
  const names = (length) => Array.from({ length }, (_, index) => `n${index}`);
  const states = (length) => `State,go\n${names(length).join("\n")}`;
  const events = (length) => `State,${names(length)}\na`;
  expect(read(states(100_000)).rows).toHaveLength(100_000);
  expect(() => read(states(100_001))).toThrow(/line 100002: .* limit of 100,000 states/);
  expect(read(events(10_000)).events).toHaveLength(10_000);
  expect(() => read(events(10_001))).toThrow("more events than the limit of 10,000");
  expect(read(`State,go\n${"😀".repeat(255)}*`).rows).toHaveLength(1);
  expect(() => read(`State,go\n${"x".repeat(256)}`)).toThrow("limit of 255 characters");
  expect(() => read(`State,go\na${",".repeat(4_000_000)}`)).toThrow("limit of 4,000,000");
});

test("escape sequences are taken out of names", () => {
  expect(read("State,g\x1b]0;x\x07o\n\x1b[2Ja,a")).toEqual({
    events: ["go"],
    rows: [{ name: "a", final: false, targets: [0] }],
  });
});

const pieces = [...'ab-*`|\\",;\t\n :ß\x1b', "State", "**", "---", "__proto__", "\x1b[2J"];
const scraps = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 30 });

test("any text gives a sound table or an InputError", () => {
  const start = fc.constantFrom("", "State,", "State,a\n", "|State|a", "|State|a|\n|-|-|\n|");
  const property = fc.property(start, scraps, (header, rest) => {
    try {
      const table = readTable(header + rest, "t");
      expect(findingsOf(table).unreachable.length).toBeLessThan(table.rows.length);
    } catch (error) {
      if (error.name !== "InputError") throw error;
    }
  });
  fc.assert(property, { numRuns: 2000 });
});
