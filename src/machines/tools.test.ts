import { expect, test } from "vitest";
import { defineMachine } from "../engine/machine.ts";
import { findingsOf } from "./analysis/check.ts";
import { builtInTables, builtInTablesNamed } from "./built-in.ts";
import { eventKeys } from "./event-keys.ts";

test("every built-in machine passes the check, and is found by its name", async () => {
  for (const builtIn of await builtInTables()) {
    expect(findingsOf(builtIn), builtIn.name).toMatchObject({ unreachable: [], stuck: [] });
    expect(await builtInTablesNamed(builtIn.name)).toEqual([builtIn]);
  }
});

test("events get their initials as keys, unless two would share one", () => {
  expect(eventKeys(["Push", "coin", "7"])).toEqual(["p", "c", "7"]);
  expect(eventKeys(["push", "pull", "1", "X"])).toEqual(["2", "3", "1", "x"]);
  expect(eventKeys(["a", "A", "B"])).toEqual(["a", "A", "b"]);
  const many = eventKeys(Array.from({ length: 40 }, (_, index) => `e${index}`));
  expect(new Set(many.slice(0, 36)).size).toBe(36);
  expect(many.slice(36)).toEqual(Array(4).fill(undefined));
});

test("a higher layer's machine is listed and found beside them", async () => {
  const lamp = defineMachine({ name: "lamp", states: ["off"], events: [], table: { off: {} } });
  expect((await builtInTables([lamp])).map(({ name }) => name)).toContain("lamp");
  expect(await builtInTablesNamed("Lamp", [lamp])).toMatchObject([{ name: "lamp" }]);
});

test("every built-in state says what it does, in a line", async () => {
  for (const { name, rows } of await builtInTables()) {
    for (const row of rows) expect(row.about ?? "", `${name}: ${row.name}`).toMatch(/^.{10,70}$/);
  }
});
