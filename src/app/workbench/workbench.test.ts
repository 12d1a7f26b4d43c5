import { expect, test } from "vitest";
import { differenceOf } from "../../machines/analysis/compare.ts";
import { MemoryStorage } from "../../session/memory-storage.ts";
import { Store } from "../../session/records/store.ts";
import { edited } from "./edits.ts";
import { openedFile, openedText, tableIn, worksheetOf } from "./opening.ts";
import { forms, switchOf } from "./printing.ts";
import { SavedMachines } from "./saved.ts";
import { Workbench } from "./workbench.ts";

const exploding = `(a+b)*a${"(a+b)".repeat(24)}`;
const tableOf = (text) => tableIn(openedText(text));

/** Its clock moves a little at each look, so that long work takes many slices. */
function benchWith(text) {
  let time = 0;
  const clock = { now: () => time++ / 10, date: () => time++ };
  const store = new Store(new MemoryStorage(clock), clock, () => {});
  const opened = [];
  const hostOf = (saved) => ({ clock, saved, savedAs() {}, open: (name) => opened.push(name) });
  const saved = new SavedMachines(store);
  const bench = new Workbench(hostOf(saved), worksheetOf(openedText(text)), false);
  function send(intent) {
    bench.send(intent);
    while (bench.wakeAt() !== undefined) bench.wake();
    return bench.model();
  }
  async function inAnotherTab(name) {
    const own = new SavedMachines(store);
    return new Workbench(hostOf(own), await own.open(name), true);
  }
  const edit = (edit) => send({ type: "change", draft: edited(bench.model().sheet.draft, edit) });
  const names = () =>
    saved
      .list()
      .map(({ name }) => name)
      .sort();
  return { bench, send, edit, saved, names, opened, inAnotherTab };
}

test("a machine is saved from its first edit on, and keeps one place in the list when renamed", async () => {
  const { edit, send, saved, names } = benchWith("ab");
  expect(names()).toEqual([]);
  edit({ type: "add" });
  edit({ type: "add" });
  send({ type: "rename", name: "Week 1: a/b" });
  send({ type: "rename", name: "week 1: a/b" });
  expect(names()).toEqual(["week 1: a/b"]);
  expect((await saved.read("week 1: a/b")).draft.states).toHaveLength(5);
});

test("when two tabs edit one machine, both are kept, and so when one then renames it", async () => {
  const { edit, send, saved, names, inAnotherTab } = benchWith("ab");
  edit({ type: "add" });
  (await inAnotherTab("ab")).send({ type: "add-tests", text: "b" });
  edit({ type: "add" });
  expect(names()).toEqual(["ab", "ab (2)"]);
  (await inAnotherTab("ab (2)")).send({ type: "add-tests", text: "a" });
  send({ type: "rename", name: "mine" });
  expect(names()).toEqual(["ab", "ab (2)", "mine"]);
  expect((await saved.read("ab")).tests).toEqual([{ string: "b" }]);
});

test("a run lights every live state, and keeps its place through an edit", () => {
  const { send, edit } = benchWith('State,a,b\n->p,"p,q",p\nq,,r\n*r,,');
  send({ type: "step", intent: { type: "load", line: "ab" } });
  expect(send({ type: "step", intent: { type: "forward" } }).run.lit).toEqual({
    live: [0, 1],
    taken: [
      { from: 0, to: 0 },
      { from: 0, to: 1 },
    ],
  });
  expect(send({ type: "step", intent: { type: "forward" } }).run.verdict).toBe("accepted");
  expect(edit({ type: "start", id: 1 }).run).toMatchObject({ position: 2, verdict: "rejected" });
});

test("test strings and the comparison are judged again at each edit", () => {
  const { send, edit } = benchWith("ab");
  const results = ({ tests }) =>
    tests.map(({ string, result, passed }) => [string, result, passed]);
  send({ type: "add-tests", text: "ab accept\nε reject\n" });
  const { comparison } = send({ type: "compare", rival: { name: "it", table: tableOf("ab+a") } });
  expect(comparison.outcome.value.counterexample).toBe("a");
  expect(results(send({ type: "keep-counterexample" }))).toEqual([
    ["ab", "accepted", true],
    ["", "rejected", true],
    ["a", "rejected", false],
  ]);
  const mended = edit({ type: "final", ids: [1] });
  expect(mended.tests.every(({ passed }) => passed)).toBe(true);
  expect(mended.comparison.outcome).toEqual({ value: undefined });
});

test("a test string shows a machine's outputs", () => {
  const { send } = benchWith("State,0,1\neven,even / 0,odd / 1\nodd,odd / 1,even / 0");
  expect(send({ type: "add-tests", text: "1011" }).tests[0].result).toBe("outputs 1101");
});

test.each(["subsets", "minimal", "elimination"])(
  "the result of %s is kept as a new machine of the same language",
  async (kind) => {
    const { send, saved, opened } = benchWith("(a+b)*abb");
    send({ type: "add-tests", text: "abb", accepted: true });
    const { steps } = send({ type: "convert", kind }).conversion.outcome.value;
    expect(send({ type: "show-step", index: 999 }).conversion.outcome.value.step).toBe(
      steps.at(-1),
    );
    send({ type: "keep-result" });
    const kept = await saved.read(opened[0]);
    expect(saved.list()).toHaveLength(2);
    expect(kept.tests).toHaveLength(1);
    expect(differenceOf(tableIn(kept), tableOf("(a+b)*abb"))).toBeUndefined();
  },
);

test("the subset construction's table fills a cell at each step", () => {
  const { send } = benchWith('State,a,b\n->p,"p,q",p\n*q,,');
  send({ type: "convert", kind: "subsets" });
  expect(send({ type: "show-step", index: 3 }).conversion.outcome.value.table.rows).toEqual([
    { name: "{p}", cells: ["{p,q}", "{p}"] },
    { name: "{p,q}", cells: ["{p,q}", ""] },
  ]);
});

test("work that explodes is done in slices, and stopped at a limit", () => {
  const { bench, send } = benchWith(exploding);
  bench.send({ type: "convert", kind: "subsets" });
  expect(bench.model().conversion.outcome).toBeUndefined();
  const { conversion, comparison } = send({
    type: "compare",
    rival: { name: "it", table: tableOf(exploding) },
  });
  for (const { fault } of [conversion.outcome, comparison.outcome, switchOf(tableOf(exploding))]) {
    expect(fault).toContain("limit");
  }
});

test.each(["JFLAP", "Table", "Mermaid", "DOT"])(
  "what is saved as %s opens as the same machine",
  (label) => {
    const opened = worksheetOf(openedText("(a+b)*ab"));
    const sheet = {
      ...opened,
      draft: edited(opened.draft, { type: "move", ids: [1], by: { x: 7, y: 90 } }),
    };
    const { text, ending } = forms.find((form) => form.label === label);
    const read = worksheetOf(openedFile(text(sheet), `saved${ending}`));
    expect(differenceOf(tableIn(read), tableIn(sheet))).toBeUndefined();
    const keepsPlaces = label === "JFLAP";
    expect(read.draft.states[1].place).toEqual(
      (keepsPlaces ? sheet : opened).draft.states[1].place,
    );
  },
);
