import { expect, test } from "vitest";
import { defineMachine, fire } from "./machine.ts";

const door = defineMachine({
  name: "door",
  states: ["shut", "open"],
  events: ["pull", "push", "constructor"],
  table: { shut: { pull: "open" }, open: { push: "shut" } },
});

test("a machine starts in its first state and follows its table", () => {
  expect(door.start).toBe("shut");
  expect(door.next("shut", "pull")).toBe("open");
});

test("an empty cell leaves the state as it is, whatever the event is called", () => {
  expect(door.next("shut", "push")).toBe("shut");
  expect(door.next("shut", "constructor")).toBe("shut");
});

test("a target that is not a state is refused", () => {
  const table = { shut: { pull: "ajar" } };
  expect(() => defineMachine({ name: "door", states: ["shut"], events: ["pull"], table })).toThrow(
    "shut leads to ajar, which is not a state",
  );
});

test("only a step that the table has is reported", () => {
  const log = [];
  expect(fire(door, "shut", "push", log)).toBe("shut");
  expect(fire(door, "shut", "pull", log, "front")).toBe("open");
  expect(log).toEqual([
    {
      type: "transition",
      machine: "door",
      subject: "front",
      from: "shut",
      event: "pull",
      to: "open",
    },
  ]);
});
