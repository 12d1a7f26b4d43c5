import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  allStrings,
  automata,
  expression,
  machineOf,
  machines,
  nthFromEnd,
  trace,
} from "../../../test/support/machines.ts";
import { codes, inRefa, isSame, refaExpression, smallest } from "../../../test/support/refa.ts";
import { isDeterministic, withStaysWritten } from "../table.ts";
import { findingsOf } from "./check.ts";
import { differenceOf } from "./compare.ts";
import { minimise } from "./minimise.ts";
import { acceptor } from "./simulation.ts";
import { trialsOf } from "./trials.ts";

describe("against refa", () => {
  test("the same strings are accepted", () => {
    const property = fc.property(automata, (table) => {
      const [ours, theirs] = [acceptor(table), inRefa(table)];
      const strings = allStrings(["a", "b", "c"], 4).map((string) => string.join(""));
      expect(strings.filter(ours)).toEqual(strings.filter((string) => theirs.test(codes(string))));
    });
    fc.assert(property, { numRuns: 200 });
  });

  test("the minimal machine has the same language and as many states", () => {
    const property = fc.property(automata, (table) => {
      const [ours, theirs] = [minimise(table), smallest(inRefa(table))];
      expect(isDeterministic(ours)).toBe(true);
      expect(isSame(smallest(inRefa(ours)), theirs)).toBe(true);
      expect(ours.rows.length).toBe([...theirs.nodes()].length);
    });
    fc.assert(property, { numRuns: 500 });
  });

  test("machines differ exactly when they do there, and on no shorter string", () => {
    // A machine with one state changed is the hardest to tell apart.
    const changed = fc.tuple(automata, fc.nat()).map(([table, number]) => {
      const state = number % table.rows.length;
      const row = table.rows[state];
      return [table, { ...table, rows: table.rows.with(state, { ...row, final: !row.final }) }];
    });
    const property = fc.property(fc.oneof(changed, fc.tuple(automata, automata)), (pair) => {
      const [one, other] = pair.map(inRefa);
      const found = differenceOf(...pair)?.counterexample;
      expect(found === undefined).toBe(isSame(smallest(one), smallest(other)));
      if (found === undefined) return;
      const differs = (string) => one.test(codes(string)) !== other.test(codes(string));
      expect(differs(found)).toBe(true);
      expect(allStrings(["a", "b", "c"], found.length).find(differs)).toHaveLength(found.length);
    });
    fc.assert(property, { numRuns: 500 });
  });

  test("an expression means the same", () => {
    const property = fc.property(expression, (text) => {
      const theirs = refaExpression(text);
      expect(isSame(smallest(inRefa(machineOf(`regex:${text}`))), theirs)).toBe(true);
    });
    fc.assert(property, { numRuns: 300 });
  });
});

describe("outputs", () => {
  const shown = (table, string) =>
    trace(table, string).map(({ output, accepted }) => [output, accepted]);

  test("a minimal machine gives the same, and cannot be made smaller", () => {
    const property = fc.property(machines({ kinds: ["mealy", "moore"] }), (table) => {
      const small = minimise(table);
      for (const string of allStrings(table.events, 3)) {
        expect(shown(small, string)).toEqual(shown(table, string));
      }
      expect(differenceOf(table, small)).toBeUndefined();
      expect(minimise(small).rows).toHaveLength(small.rows.length);
    });
    fc.assert(property, { numRuns: 200 });
  });

  test("are compared step by step, and a Mealy machine may equal a Moore machine", () => {
    const mealy = machineOf("State,0,1", "a,a/0,b/1", "b,b/1,a/0");
    const moore = (first) => machineOf("State,0,1,Output", `s,e,o,${first}`, "e,e,o,0", "o,o,e,1");
    expect(differenceOf(mealy, moore(1))).toBeUndefined();
    expect(minimise(moore(0)).rows.map(({ name }) => name)).toEqual(["s", "o"]);
    expect(differenceOf(moore(0), moore(1)).counterexample).toBe("");
    expect(differenceOf(mealy, machineOf("State,0,1", "a,a/0,b/1", "b,b/1,a/1"))).toEqual({
      counterexample: "11",
      kind: "output",
      behaviours: ["outputs 0", "outputs 1"],
    });
  });
});

describe("machines with no final state and no outputs", () => {
  const turnstile = machineOf("State,push,coin", "locked,,unlocked", "unlocked,locked,");
  const against = (...rows) => differenceOf(machineOf("State,push,coin", ...rows), turnstile);

  test("are compared by name where they use the same names", () => {
    expect(against("Locked,Locked,Unlocked", "Unlocked,Locked,Unlocked")).toBeUndefined();
    expect(against("locked,,unlocked", "unlocked,,")).toEqual({
      counterexample: "coin push",
      kind: "state",
      behaviours: ["is in unlocked", "is in locked"],
    });
    expect(against("unlocked,,locked", "locked,unlocked,", "spare").counterexample).toBe("");
  });

  test("and otherwise up to renaming", () => {
    expect(against("shut,,open", "open,shut,")).toBeUndefined();
    expect(against("shut,,open", "open,,")).toMatchObject({
      counterexample: "coin push",
      behaviours: ["is in open (as after coin)", "is in locked (as at the start)"],
    });
    expect(against("shut,,open", "open,shut,wide", "wide,shut,").counterexample).toBe("coin coin");
    expect(against("shut,-,open", "open,shut,open").behaviours[0]).toBe("has no transition");
  });

  test("lose only their unreachable states when they are minimised", () => {
    const property = fc.property(automata, (automaton) => {
      const table = { ...automaton, rows: automaton.rows.map((row) => ({ ...row, final: false })) };
      const small = minimise(table);
      expect(small.rows).toHaveLength(table.rows.length - findingsOf(table).unreachable.length);
      const renamed = small.rows.map((row) => ({ ...row, name: `${row.name}'` }));
      expect(differenceOf(table, small)).toBeUndefined();
      expect(differenceOf(table, { ...small, rows: renamed })).toBeUndefined();
    });
    fc.assert(property, { numRuns: 100 });
  });
});

test("a string is characters, or events between spaces, and a stray symbol rejects", () => {
  const accepts = acceptor(machineOf("State,a,b,last hit,go", "s*,t,,,", "t,,s,s,s"));
  const accepted = ["", " ", "ε", "ab", "a b", " a  LAST hit a go ", "last hit", "go"];
  expect(accepted.filter(accepts)).toEqual(accepted);
  expect(["a", "abx", "AB", "a last", "ago"].filter(accepts)).toEqual([]);
});

test("a counterexample of named events has spaces", () => {
  const door = (last) => machineOf("State,push,pull", "shut,ajar,", "ajar,,open", last);
  expect(differenceOf(door("open*"), door("open*,shut")).counterexample).toBe("push pull push");
});

test("a deterministic form of 65,536 states is minimised, and a larger one refused by name", () => {
  expect(minimise(machineOf(nthFromEnd(16))).rows).toHaveLength(65_536);
  const huge = machineOf(nthFromEnd(40));
  expect(() => minimise(huge)).toThrow("limit of 100,000 states");
  expect(acceptor(huge)(`a${"b".repeat(39)}`)).toBe(true);
  expect(differenceOf(huge, machineOf("regex:ab")).counterexample).toBe("ab");
});

describe("the check", () => {
  const none = { unreachable: [], stuck: [], traps: [], hopeless: [] };

  test("without a final state, a loop is no way out and an island is unreachable", () => {
    const table = machineOf("State,p,q", "a,loop,", "loop,loop,", "x,y,a", "y,x,");
    expect(findingsOf(table)).toEqual({ ...none, unreachable: ["x", "y"], stuck: ["loop"] });
  });

  test("with one, a trap and two states that lead only to each other are no faults", () => {
    const table = machineOf("δ,p,q,ε", "→a,trap,x,end", "trap,trap,trap", "x,y", "y,x", "*end");
    expect(findingsOf(table)).toEqual({ ...none, traps: ["trap"], hopeless: ["x", "y"] });
  });
});

describe.each([
  ["a turnstile", "State,push,coin", "locked,locked,unlocked", "unlocked,locked,unlocked"],
  [
    "a vending machine",
    "State,n,d,take",
    "0,5,10,",
    "5,10,15,",
    "10,15,15 / change,",
    "15,,,0 / can",
  ],
  ["an automaton with gaps", "δ,a,b", "→p,q,p", "q,q,r", "r,q,s", "*s,-,p"],
])("the trials of %s", (_name, ...lines) => {
  const table = withStaysWritten(machineOf(...lines));
  const trials = trialsOf(table);

  /** A program that prints by one table and moves by another. */
  function programOf(printing, moving) {
    return (names) => {
      let state = 0;
      return names.map((name) => {
        const event = table.events.indexOf(name);
        const row = printing.rows[state];
        state = moving.rows[state]?.targets[event];
        const printed = [table.rows[row?.targets[event]]?.name ?? "∅", row?.outputs?.[event]];
        return printed.filter(Boolean).join("\t");
      });
    };
  }

  test("catch every wrong cell that shows, by a shortest sequence", () => {
    const right = programOf(table, table);
    expect(trials.map(({ events }) => right(events))).toEqual(trials.map(({ lines }) => lines));
    const strings = allStrings(table.events, 6);
    const wrongTables = table.rows.flatMap((row, state) =>
      table.events.flatMap((_, event) => {
        const changed = (change) => ({ rows: table.rows.with(state, { ...row, ...change }) });
        return [
          ...[...table.rows.keys(), undefined].map((to) =>
            changed({ targets: row.targets.with(event, to) }),
          ),
          changed({ outputs: Object.assign([...(row.outputs ?? [])], { [event]: "oops" }) }),
        ];
      }),
    );
    for (const program of wrongTables.flatMap((one) => [
      programOf(one, one),
      programOf(table, one),
    ])) {
      const shortest = strings.find((string) => program(string).join() !== right(string).join());
      const caught = trials.find(({ events, lines }) => program(events).join() !== lines.join());
      expect(caught?.events.length).toBe(shortest?.length);
    }
  });
});
