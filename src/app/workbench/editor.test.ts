import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { acceptor } from "../../machines/analysis/simulation.ts";
import { drawingOf } from "../../machines/drawing/drawing.ts";
import { emptyDraft, finished } from "./draft.ts";
import { Editor } from "./editor.ts";
import { edited } from "./edits.ts";
import { openedText, worksheetOf } from "./opening.ts";
import { readWorksheet, worksheetText } from "./worksheet.ts";

const editorOf = (draft = emptyDraft) => new Editor(draft, () => {});
const textOf = (draft) => worksheetText({ name: "m", draft, tests: [] });
const rowsOf = (editor) => editor.model().grid.rows.map(({ text, cells }) => [text, ...cells]);
const remarksOf = (editor) =>
  editor.model().remarks.map(({ title, detail }) => (detail ? `${title}: ${detail}` : title));

function withStates(count) {
  const editor = editorOf();
  for (let added = 0; added < count; added++) editor.send({ type: "add" });
  return editor;
}

function label(editor, from, to, text) {
  editor.send({ type: "open-label", from, to });
  editor.send({ type: "type-label", text });
  editor.send({ type: "keep-label" });
}

describe("any sequence of edits", () => {
  const texts = [
    "",
    "a",
    "b",
    "a, b",
    "eps",
    "0-3",
    "a / x",
    "coin",
    ",",
    "/",
    "q1",
    "q0, q2",
    "{q0,q1}",
    "q1 / y",
    "日本",
    "<&\"'>",
    "x".repeat(300),
  ];
  const text = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...texts) },
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const point = fc.record({
    x: fc.double({ min: -2e5, max: 2e5, noNaN: true }),
    y: fc.integer({ min: -400, max: 400 }),
  });
  const types =
    "add add add name start final move nudge remove arrow arrow arrow cell cell add-symbols remove-symbol missing tidy undo redo".split(
      " ",
    );
  const wish = fc.record({
    type: fc.constantFrom(...types),
    one: fc.nat(),
    other: fc.nat(),
    text,
    point,
  });

  function play(wishes, after = (_editor) => {}) {
    const editor = editorOf();
    for (const { type, one, other, text, point } of wishes) {
      const { draft, grid } = editor.model();
      const [id, to] = [one, other].map((n) => draft.states[n % draft.states.length]?.id);
      const event = grid.events[other % (grid.events.length + 1)];
      const missing = one % 2 ? "stay" : "reject";
      const [place, ids] = [one % 2 ? point : undefined, [id, to]];
      editor.send({
        type: id === undefined ? "add" : type,
        id,
        ids,
        from: id,
        to,
        text,
        event,
        missing,
        place,
        by: point,
      });
      after(editor);
    }
    return editor;
  }
  const sequences = fc.array(wish, { minLength: 8, maxLength: 30 });

  test("is undone to nothing, and redone to the same machine", () => {
    fc.assert(
      fc.property(sequences, (wishes) => {
        const editor = play(wishes);
        const seen = [];
        while (editor.commands().some(({ label }) => label === "Undo")) {
          seen.push(editor.model().draft);
          editor.send({ type: "undo" });
        }
        expect(editor.model().draft).toEqual(emptyDraft);
        for (const draft of seen.reverse()) {
          editor.send({ type: "redo" });
          expect(editor.model().draft).toEqual(draft);
        }
      }),
      { numRuns: 60 },
    );
  });

  test("is saved and read back as the same table, with the same places", () => {
    const shown = (draft) => {
      const { rows, events } = editorOf(draft).model().grid;
      const states = rows.map((row) => ({ ...row, state: { ...row.state, id: 0 } }));
      return [states, events, draft.missing, finished(draft).value?.table];
    };
    fc.assert(
      fc.property(sequences, (wishes) => {
        const editor = play(wishes, (each) => {
          const { draft } = each.model();
          expect(shown(readWorksheet(textOf(draft), "m").draft)).toEqual(shown(draft));
        });
        const { sketch } = editor.model();
        expect(drawingOf(sketch).arrows).toHaveLength(sketch.links.length);
      }),
      { numRuns: 60 },
    );
  });
});

test.each([
  ["a, b", "a, b"],
  ["a,b", "a, b"],
  ["0 1", "0, 1"],
  ["a|b", "a, b"],
  ["0-3", "0, 1, 2, 3"],
  ["eps, a, a", "ε, a"],
  ["λ", "ε"],
  ["coin/beep", "coin / beep"],
  ["a, b / x", "a / x, b / x"],
  ["a/x, b/-", "a / x, b / ε"],
  ["a, ,, /", "a, ,, /"],
])("an arrow that is labelled %s reads %s, and the same when that is typed", (typed, read) => {
  const editor = withStates(2);
  for (const text of [typed, read]) {
    label(editor, 0, 1, "");
    label(editor, 0, 1, text);
    editor.send({ type: "open-label", from: 0, to: 1 });
    expect(editor.model().label.text).toBe(read);
  }
});

test("a label is kept when something else is done, and dropped when it is cancelled", () => {
  const editor = withStates(2);
  editor.send({ type: "begin-arrow", from: 0 });
  editor.send({ type: "pick", id: 1 });
  editor.send({ type: "toggle-symbol", event: undefined });
  editor.send({ type: "pick", id: 0 });
  editor.send({ type: "open-label", from: 1, to: 0 });
  editor.send({ type: "type-label", text: "a" });
  editor.send({ type: "cancel" });
  expect(rowsOf(editor)).toEqual([
    ["q0", "q1"],
    ["q1", ""],
  ]);
});

test("a whole machine is typed into the table, where a new name makes a state", () => {
  const editor = withStates(1);
  editor.send({ type: "add-symbols", text: "a, b, eps" });
  editor.send({ type: "cell", from: 0, event: "a", text: "{Q0, end}" });
  editor.send({ type: "cell", from: 1, event: undefined, text: "q0" });
  editor.send({ type: "name", id: 1, text: "{p,q}" });
  editor.send({ type: "cell", from: 1, event: "b", text: "{p,q}" });
  expect(rowsOf(editor)).toEqual([
    ["q0", "q0, {p,q}", "", ""],
    ["{p,q}", "", "{p,q}", "q0"],
  ]);
  editor.send({ type: "cell", from: 1, event: "b", text: "-" });
  expect(editor.model().grid.events).toEqual(["a", "b", undefined]);
});

test("a name that will not do is refused, and nothing changes", () => {
  const editor = withStates(2);
  const { draft } = editor.model();
  const refusals = ["q0", " ", "x".repeat(256)].map((text) => {
    editor.send({ type: "name", id: 1, text });
    return editor.model().refusal;
  });
  expect(refusals).toEqual([
    'Another state is called "q0".',
    "A state needs a name.",
    "A name is longer than the limit of 255 characters.",
  ]);
  expect(editor.model().draft).toBe(draft);
});

test("the remarks follow the drawing", () => {
  const editor = withStates(3);
  label(editor, 0, 1, "a, b");
  expect(remarksOf(editor)).toEqual([
    "3 states",
    "Deterministic",
    "Incomplete: q1 has no arrow for a or b",
    "No final state",
    "Cannot be reached: q2",
  ]);
  editor.send({ type: "remove", ids: [2] });
  editor.send({ type: "final", ids: [1] });
  label(editor, 1, 1, "a, b");
  expect(remarksOf(editor)).toEqual(["2 states", "Deterministic", "Complete"]);
  label(editor, 0, 0, "a, ab");
  expect(remarksOf(editor)).toEqual(
    expect.arrayContaining([
      "Nondeterministic: q0 has 2 arrows for a",
      '"ab" is one symbol: commas part several',
    ]),
  );
  editor.send({ type: "remove", ids: [0] });
  expect(remarksOf(editor)).toContain("No state is the start yet.");
});

test("a machine that is too large to draw is its table, a page at a time", () => {
  const editor = editorOf(worksheetOf(openedText("a".repeat(400))).draft);
  editor.send({ type: "page", axis: "rows", page: 8 });
  expect(editor.model().sketch).toBeUndefined();
  expect(rowsOf(editor)).toEqual([["q400", ""]]);
});

describe("saved machines of format 1", () => {
  const sample = (name) => readFileSync(`test/samples/machine-1/${name}.json`, "utf8");

  test("open whole", () => {
    for (const text of ["ends-in-ab", "unfinished"].map(sample)) {
      expect(worksheetText(readWorksheet(text, "m"))).toBe(text);
    }
    const { draft } = readWorksheet(sample("ends-in-ab"), "m");
    const accepts = acceptor(finished(edited(draft, { type: "tidy" })).value.table);
    expect(["aab", "ba", "abc"].map(accepts)).toEqual([true, false, false]);
  });

  test.each([
    ['"format":1', '"format":2', "from a newer coinop"],
    ['[1,"b",2]', '[1,"b",3]', "a state that is not there"],
    ['"start":0', '"start":3', "a state that is not there"],
    ['"q1"', '"q0"', "two states have one name"],
    ['"x":240', '"x":1e9', "states.1.x"],
    ['"ba"}]}', '"b', "cut off"],
  ])("are refused when %s becomes %s", (good, bad, cause) => {
    expect(() => readWorksheet(sample("ends-in-ab").replace(good, bad), "m")).toThrow(cause);
  });
});
