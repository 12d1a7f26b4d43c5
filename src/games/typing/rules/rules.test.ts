import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { movesFor, typed } from "../../../../test/support/typist.ts";
import { InputError } from "../../../engine/input-error.ts";
import { isRefused } from "../../../engine/rules.ts";
import { checkOptions } from "./check-options.ts";
import { formatMove, parseMove } from "./moves.ts";

describe("editing", () => {
  test.each([
    ["a word is deleted whole", "foo ba⌦", ["foo", ""]],
    ["a right word is not gone back into", "foo ⌫⌦", ["foo", ""]],
    ["a wrong word is gone back into", "fxo ⌫", ["fxo"]],
    ["a short word is a wrong word", "fo ⌫", ["fo"]],
    ["a wrong word is deleted from the next", "foo bxr ⌦", ["foo", ""]],
    ["a space on an empty word is ignored", " foo  b", ["foo", "b"]],
    ["Enter and Tab are ignored in prose", "f\n\to", ["fo"]],
    ["twenty extra characters are taken", "x".repeat(30), ["x".repeat(23)]],
  ])("%s", (_, keys, words) => {
    expect(typed("foo bar baz", keys).view.typed).toEqual(words);
  });

  test("spaces alone never start the clock", () => {
    const match = typed({ text: "foo", time: 1 }, [...movesFor("    "), "9000 tick"]);
    expect(match.view.state).toBe("ready");
  });
});

describe("characters", () => {
  test.each([
    ["it’s — ok…", "it's - ok..."],
    ["“a”\u00a0«b»", '"a" "b"'],
    ["caf\u00e9", "cafe\u0301"],
    ["cafe\u0301", "caf\u00e9"],
    ["vi\u1ec7t", "vie\u0323\u0302t"],
    ["می\u200cخواهم", "میخواهم"],
    ["می\u200cخواهم", "می\u200cخواهم"],
    ["soft\u00adware", "software"],
    ["👍🏽 👩‍🚀 🇫🇷.", "👍🏽 👩‍🚀 🇫🇷."],
    ["\x1b[31mred\x1b[0m \x1b]0;x\x07o\x01k", "red ok"],
    ["*____\b\b\b\bonly* x\b_", "*only* x"],
    ["N\bNA\bA _\bx", "NA x"],
  ])("%j is typed as %j", (text, keys) => {
    expect(typed(text, keys).result).toMatchObject({ accuracy: 100, wordAccuracy: 100 });
  });

  test("a mark amends its keystroke, for the worse too", () => {
    expect(typed("ab c", "a\u0301b c").result).toMatchObject({ accuracy: 75, raw: 60 });
  });

  test("accents are optional only when lazy", () => {
    expect(typed({ text: "été søn", lazy: true }, "eté son").result.accuracy).toBe(100);
    expect(typed("été a", "ete a").result.accuracy).toBe(60);
  });
});

describe("code", () => {
  const code = { text: "a\n\n\tb  c", code: true };

  test("has Enter typed, and skips blank lines and indents", () => {
    const match = typed(code, "a\n\tb c");
    expect(match.view.text).toBe("a\nb c");
    expect(match.result.accuracy).toBe(100);
  });

  test("takes a space for Enter as wrong, but ends the word", () => {
    expect(typed(code, "a b c").result.accuracy).toBe(80);
  });
});

test("with stop-on-error a wrong key counts but does not advance", () => {
  const options = { text: "ab cd", stopOnError: true };
  expect(typed(options, "ax ").view.typed).toEqual(["a"]);
  expect(typed(options, "axb c d").result).toMatchObject({ accuracy: 71.43, wordAccuracy: 100 });
});

test("in sudden death a wrong key ends the round, but a letter may wait for its mark", () => {
  const options = { text: "né là", suddenDeath: true };
  expect(typed(options, "nx").view.state).toBe("failed");
  expect(typed(options, "ne\u0301 la\u0300").view.state).toBe("finished");
  expect(typed(options, "ne ").view.state).toBe("failed");
});

test("an endless text keeps ahead of the caret, and is the same however it is typed", () => {
  const options = { pool: ["one", "two", "three"], time: 86_400 };
  const [start, hasty, slow] = ["", "x ".repeat(600), "xy⌫ ".repeat(600)].map(
    (keys) => typed(options, keys).view.text,
  );
  expect(hasty.split(" ").length).toBeGreaterThan(700);
  expect(hasty.startsWith(`${start} `)).toBe(true);
  expect(slow).toBe(hasty);
});

test("any text is a move that survives being written, or is refused", () => {
  const key = fc.oneof(fc.string({ unit: "binary", maxLength: 3 }), fc.constant("line a b"));
  fc.assert(
    fc.property(fc.oneof(fc.nat(), fc.double(), fc.string()), key, (time, name) => {
      const move = parseMove(`${time} ${name}`);
      if (!isRefused(move)) expect(parseMove(formatMove(move))).toEqual(move);
    }),
    { numRuns: 500 },
  );
});

describe("a stranger's options", () => {
  test.each([
    [{}, "needs a text"],
    [{ text: " \x1b[2J" }, "nothing to type"],
    [{ pool: ["a"] }, "needs a text"],
    [{ pool: [" "], time: 5 }, "nothing to type"],
    [{ text: "a", time: 1e9 }, "time"],
    [{ text: "a", pace: { stride: 0, times: [1] } }, "pace.stride"],
  ])("%j are refused", (options, cause) => {
    expect(() => checkOptions(options)).toThrow(cause);
  });

  test("either play or are refused by name", () => {
    const text = fc.string({ unit: "binary", maxLength: 6 });
    const members = { text, pool: fc.array(text, { maxLength: 3 }), time: fc.nat(9) };
    const options = fc.record({ ...members, punctuation: fc.boolean() }, { requiredKeys: [] });
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), options), (value) => {
        try {
          expect(typed(checkOptions(value), "").view.text).not.toBe("");
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }),
    );
  });
});
