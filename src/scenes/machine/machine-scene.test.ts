import fc from "fast-check";
import { expect, test } from "vitest";
import { machineOf, machines } from "../../../test/support/machines.ts";
import { Frame } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";
import { Notices } from "../stack/notices.ts";
import { stepThrough } from "./machine-scene.ts";

function open(table, input) {
  let [scene, work] = [];
  const stack = {
    hintFor: () => [],
    show(make) {
      scene = make(() => {});
    },
    follow(begin) {
      work = begin();
    },
  };
  stepThrough({ stack, notices: new Notices({ now: () => 0 }), hasMenu: false }, table, input);
  function draw(size = { width: 80, height: 24 }, ascii = false) {
    const frame = Frame.blank(size, ascii);
    scene.draw(frame);
    return frame.cells;
  }
  return {
    scene,
    draw,
    text: (size, ascii) => draw(size, ascii).rows().join("\n"),
    press(...names) {
      for (const name of names)
        scene.input({ kind: "key", name, text: name.length === 1 ? name : undefined });
      return work;
    },
  };
}

const tables = fc
  .tuple(
    fc.integer({ min: 1, max: 30 }),
    fc.integer({ min: 1, max: 12 }),
    fc.constantFrom("", " with a very long name that goes on and on", "日本語"),
    fc.infiniteStream(fc.nat(40)),
  )
  .map(([states, events, suffix, numbers]) => ({
    name: `name${suffix}`,
    missing: "stay",
    events: Array.from({ length: events }, (_, event) => `e${event}${suffix}`),
    rows: Array.from({ length: states }, (_, state) => ({
      name: `s${state}.${suffix}`,
      final: state % 3 === 2,
      targets: Array.from({ length: events }, () => numbers.next().value).map((to) =>
        to < states ? to : undefined,
      ),
    })),
  }));

const keys = "left right enter enter up down pageup pagedown home end tab backspace ctrl+r";

test("after any keys and at any size, a step leaves the current state lit and in sight", () => {
  const size = fc.record({
    width: fc.integer({ min: 40, max: 200 }),
    height: fc.integer({ min: 14, max: 70 }),
  });
  const presses = fc.array(fc.tuple(fc.constantFrom(...keys.split(" ")), size), { maxLength: 4 });
  const property = fc.property(tables, presses, size, (table, before, lastSize) => {
    const stepper = open(table);
    let text = "";
    for (const [name, window] of [...before, ["enter", lastSize]]) {
      stepper.press(name);
      text = stepper.text(window);
    }
    const [, current] = /current state: (s\d+\.)/.exec(text);
    expect(text.match(/\[s\d+\./g)).toEqual([`[${current}`]);
  });
  fc.assert(property, { numRuns: 100 });
});

test("a machine of up to eight states is a diagram at 80x24 and at 80x22", () => {
  const property = fc.property(
    machines({ states: 8 }),
    fc.constantFrom(22, 24),
    (table, height) => {
      const text = open(table).text({ width: 80, height });
      expect(text).toContain("Tab table");
      for (const { name } of table.rows) expect(text).toContain(name);
    },
  );
  fc.assert(property, { numRuns: 100 });
});

test("with two events, all its arrows are drawn", () => {
  const cells = fc.array(fc.noBias(fc.nat(7)), { minLength: 16, maxLength: 16 });
  const property = fc.property(cells, (targets) => {
    const rows = Array.from({ length: 8 }, (_, n) => `q${n},q${targets[n]},q${targets[n + 8]}`);
    const picture = open(machineOf("State,x,z", ...rows))
      .text()
      .split("current state")[0];
    expect(picture.match(/[xz]/g)).toHaveLength(16);
  });
  fc.assert(property, { numRuns: 100 });
});

const endsInAb = machineOf("δ|a|b", "→q0|{q0,q1}|q0", "q1|-|q2", "*q2|-|-");

test("a string is read step by step with every live state lit, and ends with a verdict", () => {
  const stepper = open(endsInAb);
  stepper.press("/", ..."abx", "backspace", "enter");
  expect(stepper.text(undefined, true)).toContain("| a | b |");
  stepper.press("space");
  expect(stepper.text().match(/\[q\d\]/g)).toEqual(["[q0]", "[q1]"]);
  expect(stepper.text()).not.toMatch(/accepted|rejected/);
  stepper.press("space", "space");
  expect(stepper.text()).toMatch(/\{q0,q2\} \(final\).*accepted/s);
  stepper.scene.input({ kind: "paste", text: "ac\n" });
  stepper.press("right", "right");
  expect(stepper.text()).toMatch(/∅.*rejected/s);
});

test("outputs stand under the tape, and a state says what it does", () => {
  const bell = machineOf("stateDiagram", "idle --> busy : 1 / ring", "busy : Someone is speaking");
  const stepper = open(bell, "1");
  stepper.press("enter");
  expect(stepper.text(undefined, true)).toMatch(
    /\+\n +ring\n.*output: ring\n +Someone is speaking/s,
  );
});

test("a key shows the C, with the current case lit", async () => {
  const stepper = open(endsInAb);
  await stepper.press("a", ";");
  const cells = stepper.draw();
  const isLit = (row, y) => cells.styles[y * 80 + row.indexOf("case")] & Style.inverse;
  const lit = cells.rows().filter((row, y) => row.includes("case") && isLit(row, y));
  expect(lit).toEqual([expect.stringContaining("case STATE_Q0_Q1:")]);
});
