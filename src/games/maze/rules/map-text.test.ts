import fc from "fast-check";
import { expect, test } from "vitest";
import { matchOn } from "../../../../test/support/maze.ts";
import { InputError } from "../../../engine/input-error.ts";
import { lines } from "../lines.ts";
import { checkOptions } from "./check-options.ts";
import { readMap } from "./map-text.ts";

const rows = ["#####", " P.o", "#####"];

function orInputError(read) {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}

test.each([
  ["as it is", rows.join("\n")],
  ["among blank lines", `\n  \n${rows.join("\n")}\n\n\n`],
  ["indented", rows.map((row) => `    ${row}`).join("\n")],
  ["indented by a tab", rows.map((row) => `\t${row}`).join("\n")],
  ["with trailing spaces", rows.map((row) => `${row}   \t`).join("\n")],
  ["pasted with no-break spaces", rows.join("\n").replaceAll(" ", "\u00a0")],
])("a map %s is the same map", (_how, text) => {
  expect(readMap(text, "m")).toEqual(rows);
});

test.each([
  ["####\n#P.x", 'line 2, column 4: unknown character "x"'],
  ["\n\n  ####\n  #P.😀", 'line 4, column 6: unknown character "😀"'],
  ["#P\t.", "line 1, column 3: unknown character a tab"],
  ["#P.\x1b[2J", "line 1, column 4: unknown character U+001B"],
  ["\n#..#", "line 2, column 1: the map that begins here has no start"],
  ["#P.#\n#.P#", "line 2, column 3: a second start"],
  ["#Po#", "line 1, column 1: the map that begins here has no dots"],
  ["######\n#P.#.#\n######", "line 2, column 5: unreachable dot"],
  ["######\n#P.-.#\n######", "line 2, column 5: unreachable dot"],
  ["######\n#P.#o#\n######", "line 2, column 5: unreachable potion"],
  [`P${".".repeat(100)}`, "line 1, column 101: the map is wider than the limit of 100"],
  [`P\n${".\n".repeat(100_000)}`, "line 61, column 1: the map is taller than the limit of 60"],
])("fault %# is named with its place", (text, message) => {
  expect(() => readMap(text, "m")).toThrow(`m, ${message}`);
});

test("a dot behind a tunnel can be reached", () => {
  expect(readMap("#####\nP.#..\n#####", "m")).toHaveLength(3);
});

test("any text is a map or an InputError", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      orInputError(() => readMap(text, "m"));
    }),
  );
});

test("any map that is accepted can be played, told and stored", () => {
  const around = fc.string({ unit: fc.constantFrom(..."#...  oE-\n"), maxLength: 20 });
  const moves = fc.array(fc.constantFrom("up", "down", "left", "right", "wait"), { minLength: 30 });
  let accepted = 0;
  const property = fc.property(around, around, moves, (before, after, played) => {
    const map = orInputError(() => readMap(`${before}P${after}`, "m"));
    if (!map) return;
    accepted += 1;
    const match = matchOn(map, { level: { releaseTicks: 2 }, tuning: { coinsPerLevel: 2 } });
    expect(checkOptions(match.options)).toEqual(match.options);
    for (const move of played) {
      if (match.over) break;
      expect(lines.after(match, match.apply(move)).join()).not.toMatch(/undefined|NaN|Infinity/);
      for (const { x, y } of [match.view.player, ...match.view.enemies]) {
        expect(match.view.tiles[y][x]).toMatch(/[^#]/);
      }
    }
  });
  fc.assert(property, { numRuns: 120 });
  expect(accepted).toBeGreaterThan(30);
});

test("a stranger's options are bounded, and their maps are checked", () => {
  const { options } = matchOn(rows);
  const refused = (changes) => expect(() => checkOptions({ ...options, ...changes }));
  refused({ level: 100 }).toThrow(InputError);
  refused({ maps: [] }).toThrow(InputError);
  refused({ tuning: { ...options.tuning, tickMilliseconds: 0 } }).toThrow(InputError);
  refused({ maps: [{ name: "m", rows: ["#.#"] }] }).toThrow("no start");
  expect(checkOptions({ maps: [{ name: "a\x1b[2Jb", rows }] }).maps[0].name).toBe("ab");
  fc.assert(
    fc.property(fc.jsonValue(), (maps) => {
      orInputError(() => checkOptions({ ...options, maps }));
    }),
  );
});
