import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allStrings, machineOf, machines, trace } from "../../../test/support/machines.ts";
import { differenceOf } from "../analysis/compare.ts";
import { minimise } from "../analysis/minimise.ts";
import { builtInTables } from "../built-in.ts";
import { dotLines } from "./dot/print.ts";
import { jflapLines } from "./jflap/print.ts";
import { mermaidLines } from "./mermaid/print.ts";
import { tableLines } from "./table/print.ts";

describe.each([
  ["a table", tableLines],
  ["Mermaid", mermaidLines],
  ["DOT", dotLines],
  ["JFLAP", jflapLines],
])("printed as %s", (_form, print) => {
  function expectToReadBack(table) {
    const again = machineOf(...print(table));
    const names = ({ rows }) => rows.map(({ name }) => name).sort();
    expect(names(again)).toEqual(names(table));
    expect(differenceOf(table, again)).toBeUndefined();
    const strings = allStrings(table.events, 2);
    expect(strings.map((one) => trace(again, one))).toEqual(
      strings.map((one) => trace(table, one)),
    );
  }

  test("any machine reads back as the same, whatever its names", () => {
    const any = fc.oneof(machines(), machines({ awkward: true }), machines({ awkward: true }));
    fc.assert(fc.property(any, expectToReadBack), { numRuns: 400 });
  });

  test("so do the built-in machines, and those with no events or no strings", async () => {
    const small = ["regex:ε", "regex:a∅"].map((text) => minimise(machineOf(text)));
    for (const table of [...(await builtInTables()), ...small]) expectToReadBack(table);
  });
});

const awkward = machineOf(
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
    "missing=stay;",
    "}",
  ]);
});
