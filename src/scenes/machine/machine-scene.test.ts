import fc from "fast-check";
import { expect, test } from "vitest";
import { Frame } from "../../ui/frame.ts";
import { Notices } from "../stack/notices.ts";
import { stepThrough } from "./machine-scene.ts";

function sceneOf(table) {
  const scenes = [];
  const stack = { hintFor: () => [], show: (open) => scenes.push(open(() => {})) };
  stepThrough({ stack, notices: new Notices(), hasMenu: false }, table);
  return scenes[0];
}

const tables = fc
  .tuple(
    fc.integer({ min: 1, max: 20 }),
    fc.integer({ min: 1, max: 12 }),
    fc.constantFrom("", " with a very long name that goes on and on", "日本語"),
    fc.infiniteStream(fc.nat(30)),
  )
  .map(([states, events, suffix, numbers]) => ({
    name: `name${suffix}`,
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
    width: fc.integer({ min: 48, max: 200 }),
    height: fc.integer({ min: 12, max: 70 }),
  });
  const presses = fc.array(fc.tuple(fc.constantFrom(...keys.split(" ")), size));
  const property = fc.property(tables, presses, size, (table, before, lastSize) => {
    const scene = sceneOf(table);
    let text = "";
    for (const [name, window] of [...before, ["enter", lastSize]]) {
      scene.input({ kind: "key", name });
      const frame = Frame.blank(window);
      scene.draw(frame);
      text = frame.cells.rows().join("\n");
    }
    const [, current] = /current state: (s\d+\.)/.exec(text);
    expect(text.match(/\[s\d+\./g)).toEqual([`[${current}`]);
  });
  fc.assert(property, { numRuns: 200 });
});
