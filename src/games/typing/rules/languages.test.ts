import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { movesFor, typed } from "../../../../test/support/typist.ts";
import { seededRandom } from "../../../engine/random.ts";
import { findingsOf } from "../results/findings.ts";
import { attemptOf } from "./attempt-of.ts";
import { keyCount } from "./key-count.ts";
import { nextDue } from "./next-due.ts";
import { rightCharacters } from "./score.ts";
import { scoreTyping } from "./score-typing.ts";
import { composeText } from "./word-maker.ts";
import { tidyText } from "./words.ts";

const perfect = { accuracy: 100, wordAccuracy: 100 };

/** Keys 200 ms apart. What stands between two bars arrives at once, as an input method sends it. */
function inBursts(bursts) {
  return bursts.split("|").flatMap((keys, index) => movesFor(keys, 1, index * 200));
}

const lineOf = (text, line, options) =>
  scoreTyping(text, [`4000 line ${line}`], { ...options, line: true });
const missed = (match) => findingsOf(attemptOf(match.state)).missedWords;

describe("an input method", () => {
  describe.each([{}, { stopOnError: true }, { suddenDeath: true }])("with %j", (options) => {
    test.each([
      ["tôi ơi", "t|o|⌫ô|i| |o|⌫ơ|i"],
      ["việt", "v|i|e|⌫ê|t|⌫⌫ệt"],
      ["được", "d|⌫đ|u|o|⌫⌫ươ|c|⌫⌫ợc"],
      ["가나 왜", "ㄱ|⌫가|⌫간|⌫가나| |ㅇ|⌫오|⌫왜"],
      ["かがみ", "か|か|⌫が|み"],
    ])("types %s without a slip", (text, bursts) => {
      const match = typed({ text, ...options }, inBursts(bursts));
      expect(match.result).toMatchObject(perfect);
      expect(match.result.wpm).toBe(match.result.raw);
      expect(missed(match)).toEqual([]);
    });
  });

  test("is told from a hand by the 10 ms between a deletion and its replacement", () => {
    const after = (gap) => ["0 t", "200 o", "400 backspace", `${400 + gap} ô`, "600 i"];
    expect(scoreTyping("tôi", after(10)).accuracy).toBe(100);
    expect(scoreTyping("tôi", after(11)).accuracy).toBe(75);
  });

  test("is not needed for ASCII, so a slip mended over a slow link still counts", () => {
    expect(scoreTyping("the", inBursts("t|x|⌫h|e")).accuracy).toBe(75);
  });

  test("may leave a character unfinished, which is wrong once another follows", () => {
    const { strokes, input } = typed("tôi a", "to").state;
    expect([strokes.rightCount, strokes.count, rightCharacters(input)]).toEqual([2, 2, 1]);
    expect(typed("tôi a", "toi a").result).toMatchObject({ accuracy: 80, wpm: 15 });
    expect(typed({ text: "été", suddenDeath: true }, "et").view.state).toBe("failed");
  });

  test("is not blamed for a character that time cut off", () => {
    const match = typed({ text: "a tôi", time: 1 }, [...movesFor("a to"), "1000 tick"]);
    expect(match.result).toMatchObject({ ...perfect, wpm: 36 });
    expect(missed(match)).toEqual([]);
  });
});

describe("speed", () => {
  test("counts Hangul by its jamo", () => {
    expect(["한", "왜", "닭", "까", "ㄱ"].map(keyCount)).toEqual([3, 3, 4, 2, 1]);
    const speeds = { seconds: 4, wpm: 36, raw: 36 };
    expect(scoreTyping("한글 공부", movesFor("한글 공부", 1000))).toMatchObject(speeds);
    expect(lineOf("한글 공부", "한글 공부")).toMatchObject(speeds);
  });

  test("counts the code points of a cluster", () => {
    expect(scoreTyping("किताब", movesFor("किताब", 1000)).wpm).toBe(15);
    expect(lineOf("किताब", "किताब").wpm).toBe(15);
  });
});

describe("a script without spaces", () => {
  const text = "今天天气很好。";

  test("loses one character for one slip", () => {
    const figures = { wpm: 72, raw: 84, accuracy: 85.71, wordAccuracy: 85.71 };
    const moves = [...movesFor("今天天汽很好", 100), "1000 。"];
    expect(scoreTyping(text, moves)).toMatchObject(figures);
    expect(missed(typed(text, moves))).toEqual(["气"]);
    expect(lineOf(text, "今天天汽很好。")).toMatchObject({ wpm: 18, wordAccuracy: 85.71 });
  });

  test.each([
    ["a stray Space is ignored", text, "今天 天气很好。"],
    ["a line break is no space", "今天\n天气。\r\n“很好”", "今天天气。“很好”"],
    ["Latin letters in it are a word", "用Python写 a", "用Python写 a"],
    ["Thai has marks", "น้ำที่ดี", "น้ำที่ดี"],
  ])("%s", (_, given, keys) => {
    expect(typed(given, keys).result).toMatchObject(perfect);
  });

  test("keeps no space in a tidied text, unless one was written", () => {
    expect(tidyText("今天\n天气 很好\nok")).toBe("今天天气 很好 ok");
  });

  test("lets Backspace reach a slip behind right characters", () => {
    expect(typed(text, "今夫天⌫⌫天天气很好。").result.wordAccuracy).toBe(100);
  });
});

test("Backspace takes back one key of a cluster", () => {
  const match = typed("किताब", "की⌫िताब");
  expect(match.view.typed).toEqual(["किताब"]);
  expect(match.result).toMatchObject({ accuracy: 83.33, wordAccuracy: 100 });
  expect(typed({ text: "किताब", stopOnError: true }, "कीिताब").result.wordAccuracy).toBe(100);
});

describe("two letters for one", () => {
  test.each([
    ["straße", "strasse", { lazy: true }],
    ["für Öl", "fuer Oel", { lazy: true, language: "de" }],
    ["für säen", "fur saen", { lazy: true, language: "de" }],
    ["groß", "gross", { lazy: true, stopOnError: true }],
    ["œuvre", "oeuvre", {}],
    ["Œuvre cœur", "OEuvre coeur", { lazy: true, suddenDeath: true }],
    ["¿qué?", "?que?", { lazy: true }],
  ])("%s is typed as %s with %j", (text, keys, options) => {
    const match = typed({ text, ...options }, keys);
    expect(match.result).toMatchObject(perfect);
    expect(missed(match)).toEqual([]);
    expect(lineOf(text, keys, options)).toMatchObject({ ...perfect, wpm: keys.length * 3 });
  });

  test.each([
    ["straße", "strase ", { lazy: true }],
    ["straße", "strasse ", {}],
    ["pingüino", "pingueino ", { lazy: true, language: "es" }],
  ])("%s is not typed as %s with %j", (text, keys, options) => {
    expect(typed({ text, ...options }, keys).result.wpm).toBe(0);
  });
});

describe("a symbol that no keyboard has", () => {
  test.each([
    ['x = "│█"', 'x = ""'],
    ['x = "│█"', 'x = "│█"'],
    ["a → b", "a b"],
    ["a → b", "a  b"],
    ["│ a │\n└───┘\nb", "a\nb"],
    ["done ✓", "done"],
    ["good 👍", "good 👍"],
    ["good👍", "good "],
  ])("in %j may be typed as %j", (text, keys) => {
    const match = typed({ text, code: true, stopOnError: true }, keys);
    expect(match.result).toMatchObject(perfect);
    expect(missed(match)).toEqual([]);
    expect(lineOf(text, keys.replace("\n", " "))).toMatchObject(perfect);
  });

  test("earns no speed unless it is typed, and is never the next key", () => {
    expect(scoreTyping("a───b", ["0 a", "1000 b"]).wpm).toBe(24);
    expect(nextDue(typed("a─ → b", "a ").state)).toBe("b");
  });
});

test.each(["it’s a “fine” day", 'it\'s a "fine" day'])("%s misses no word", (keys) => {
  expect(missed(typed("it’s a “fine” day", keys))).toEqual([]);
});

describe("punctuation", () => {
  const composed = (word, language) =>
    composeText(Array(600).fill(word), { punctuation: true, language }, seededRandom("a", "b"));

  test.each([
    ["loin", "fr", / \? Loin/, /\S[?!;:»]/],
    ["ojos", "es", /¿Ojos[^.!?]*\?/, /(?:^|[.?!] )Ojos[^.!?]*[?!]/],
    ["Haus", "de", /„Haus“/, /"/],
    ["dom", "pl", /„dom”/, /"/],
    ["дом", "ru", /«дом»/, /"/],
    ["iyi", "tr-TR", /İyi/, /Iyi/],
    ["კარგი", "ka", /კარგი\./, /\p{Lu}/u],
    ["კარგი", undefined, /კარგი\./, /\p{Lu}/u],
    ["很好", undefined, /很好。/, /[.,]/],
  ])("of %s in %s", (word, language, wanted, unwanted) => {
    expect(composed(word, language)).toMatch(wanted);
    expect(composed(word, language)).not.toMatch(unwanted);
  });
});

test("any keys in any script give figures within their bounds", () => {
  const text = fc.string({ unit: fc.constantFrom(..."aes ßôक्ि한日│👍\n"), minLength: 1 });
  const key = fc.constantFrom(..."aaeoss ßôक्िㅎ하한日│👍\n⌫⌫⌦\u0302");
  const keys = fc.array(fc.tuple(key, fc.constantFrom(0, 200)), { maxLength: 40, size: "max" });
  const flag = fc.boolean();
  const options = fc.record({ code: flag, stopOnError: flag, suddenDeath: flag, lazy: flag });
  fc.assert(
    fc.property(text, keys, options, (given, pressed, chosen) => {
      const match = typed({ text: `a${given}`, time: 20, ...chosen }, "a");
      let at = 0;
      for (const [each, wait] of pressed) {
        at += wait;
        match.apply(movesFor(each, 0, at)[0]);
      }
      match.apply("99000 tick");
      const { wpm, raw, accuracy, wordAccuracy, consistency } = match.result;
      expect(wpm >= 0 && wpm <= raw).toBe(true);
      for (const share of [accuracy, wordAccuracy, consistency]) {
        expect(share >= 0 && share <= 100).toBe(true);
      }
      if (accuracy === 100)
        expect(attemptOf(match.state).words.some((word) => word.missed)).toBe(false);
    }),
    { numRuns: 300 },
  );
});
