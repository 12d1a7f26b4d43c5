import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { parseFully } from "./full-parser.ts";
import { parseQuickly } from "./quick-parser.ts";

const spec = {
  name: "game",
  about: "A game",
  examples: [],
  flags: {
    file: { kind: "argument", value: "FILE", about: "" },
    time: { kind: "integer", value: "N", least: 1, most: 99, about: "" },
    text: { kind: "text", value: "TEXT", about: "" },
    ascii: { kind: "switch", about: "" },
    "no-save": { kind: "switch", about: "" },
  },
};
const { file, ...options } = spec.flags;
const listing = { ...spec, name: "mark", flags: options, list: file };
const root = { name: "coinop", about: "", examples: [], flags: {}, commands: [spec, listing] };

test("a plain command line is read without Commander", () => {
  const words = ["--time", "30", "-", "--text=a=b", "--no-ascii", "--no-save"];
  const given = { time: 30, file: "-", text: "a=b", ascii: false, "no-save": true };
  expect(parseQuickly(spec, words)).toEqual(given);
  const list = [];
  expect(parseQuickly(listing, ["a", "--ascii", "b"], list)).toEqual({ ascii: true });
  expect(list).toEqual(["a", "b"]);
});

test("whatever it reads or refuses, Commander reads or refuses alike", () => {
  const words = fc.constantFrom(
    ...["--time", "--time=5", "--time=", "30", "--text", "--text=", "--ascii", "--no-ascii"],
    ...[
      "--ascii=on",
      "--save",
      "--no-save",
      "--no-no-save",
      "--no-time",
      "--file",
      "--constructor",
    ],
    ...["-", "--", "-5", "-x", "", "a b", "--help", "--version"],
  );
  const attempt = (read) => {
    try {
      return read();
    } catch (error) {
      return error.message;
    }
  };
  vi.spyOn(process.stdout, "write").mockReturnValue(true);
  fc.assert(
    fc.property(fc.constantFrom(spec, listing), fc.array(words, { maxLength: 4 }), (one, line) => {
      const list = [];
      const quick = attempt(() => parseQuickly(one, line, list));
      if (quick === undefined) return;
      const full = attempt(() => parseFully(root, [one.name, ...line]));
      expect(full).toEqual(typeof quick === "string" ? quick : { spec: one, given: quick, list });
    }),
    { numRuns: 3000 },
  );
});
