import { expect, test } from "vitest";
import { faultsOf } from "./analysis/check.ts";
import { builtInTables, builtInTablesNamed } from "./built-in.ts";
import { eventKeys } from "./event-keys.ts";
import { dotLines } from "./formats/dot.ts";
import { mermaidLines } from "./formats/mermaid.ts";
import { readTable } from "./formats/read-table.ts";

function table(...lines) {
  return { name: "t", ...readTable(lines.join("\n"), "t") };
}

const awkward = table(
  "State;go;a:b;my direction",
  'plain;note;note;"say ""hi"" \\"',
  "note;;;%3 &lt",
  '"say ""hi"" \\*"',
  "%3 &lt",
);

test("Mermaid gets made-up ids and entities for all but plain names", () => {
  expect([...mermaidLines(awkward)].map((line) => line.trim())).toEqual([
    "stateDiagram-v2",
    "direction LR",
    'state "note" as s_1',
    'state "say #34;hi#34; #92;" as s_2',
    'state "#37;3 #38;lt" as s_3',
    "[*] --> plain",
    "plain --> s_1 : go, a#58;b",
    "plain --> s_2 : my #100;irection",
    "s_1 --> s_3 : my #100;irection",
    "s_2 --> [*]",
    "s_3",
  ]);
});

test("Graphviz gets quotes, backslashes, entities and a leading % escaped", () => {
  expect([...dotLines(awkward)].slice(4).map((line) => line.trim())).toEqual([
    '"plain";',
    '"note";',
    '"say \\"hi\\" \\\\" [peripheries=2];',
    '"&#37;3 &amp;lt";',
    '"" -> "plain";',
    '"plain" -> "note" [label="go, a:b"];',
    '"plain" -> "say \\"hi\\" \\\\" [label="my direction"];',
    '"note" -> "&#37;3 &amp;lt" [label="my direction"];',
    "}",
  ]);
});

test("a loop is no way out, a final state needs none, and an island is unreachable", () => {
  const rows = ["a,loop,end", "loop,loop,", "end*", "x,y,a", "y,x,", "lone"];
  expect(faultsOf(table("State,p,q", ...rows))).toEqual({
    unreachable: ["x", "y", "lone"],
    stuck: ["loop", "lone"],
  });
});

test("every built-in machine passes the check, and is found by its name", async () => {
  for (const builtIn of await builtInTables()) {
    expect(faultsOf(builtIn), builtIn.name).toEqual({ unreachable: [], stuck: [] });
    expect(await builtInTablesNamed(builtIn.name)).toEqual([builtIn]);
  }
});

test("events get their initials as keys, unless two would share one", () => {
  expect(eventKeys(["Push", "coin", "7"])).toEqual(["p", "c", "7"]);
  expect(eventKeys(["push", "pull", "1", "X"])).toEqual(["2", "3", "1", "x"]);
  const many = eventKeys(Array.from({ length: 40 }, (_, index) => `e${index}`));
  expect(new Set(many.slice(0, 36)).size).toBe(36);
  expect(many.slice(36)).toEqual(Array(4).fill(undefined));
});
