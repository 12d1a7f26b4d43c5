import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { simulatedTypist } from "../../../../test/support/simulated-typist.ts";
import { seededRandom } from "../../../engine/random.ts";
import { planDrill } from "./drill.ts";
import { learnSkill, readSkill } from "./skill.ts";

const read = (path) => readFileSync(path, "utf8").trim();
const dictionary = read("dist/data/words/en-common.txt").split("\n");
const passages = readdirSync("data/texts").map((name) => read(`data/texts/${name}`));
const prose = passages.join(" ").toLowerCase();
const pangram = "the quick brown fox jumps over the lazy dog";

const drillFor = (skill, seed = "1", words = dictionary) =>
  planDrill(skill, words, 25, seededRandom(seed));
const weakestIn = ({ note }) => /weakest: ([^;]*)/.exec(note)?.[1].split(" ") ?? [];
const shareOf = (target, text) => (text.split(target).length - 1) / text.length;
const emphasisOf = (target, { words }) => shareOf(target, words.join(" ")) / shareOf(target, prose);

/** The skill after some texts, stored and read again after each as it is between runs. */
function practise(typist, texts, skill = readSkill(undefined)) {
  const store = (learnt) => readSkill(JSON.parse(JSON.stringify(learnt)));
  return texts.reduce((before, text) => store(learnSkill(before, typist(text))), skill);
}

function drillAfterFivePassages(seed, planted) {
  const texts = seededRandom(seed, "texts").shuffle(passages).slice(0, 5);
  return drillFor(practise(simulatedTypist(seed, planted), texts), seed);
}

const seeds = (count) => Array.from({ length: count }, (_, index) => `typist ${index}`);

describe("three planted weaknesses", () => {
  const planted = { slow: ["b", "th"], clumsy: ["r"] };

  test("are named within five rounds, and drilled three times as often as prose has them", () => {
    const drills = seeds(20).map((seed) => drillAfterFivePassages(seed, planted));
    for (const drill of drills) {
      expect(weakestIn(drill)).toEqual(expect.arrayContaining(["b", "th", "r"]));
      expect(drill.words).toHaveLength(25);
      expect(drill.words.filter((word) => !dictionary.includes(word))).toEqual([]);
    }
    for (const target of ["b", "th", "r"]) {
      const least = Math.min(...drills.map((drill) => emphasisOf(target, drill)));
      console.log(`${target}: at least ${least.toFixed(1)} times as frequent as in prose`);
      expect(least).toBeGreaterThanOrEqual(3);
    }
  });

  test("are mostly found and drilled, wherever they are planted", () => {
    const letters = [..."abcdefghiklmnoprstuvwy"];
    const pairs = "th he in er an re on at en nd ti es or te ed is it al ar st".split(" ");
    const emphases = seeds(100).flatMap((seed) => {
      const random = seededRandom(seed, "plant");
      const [slow, clumsy] = random.shuffle(letters);
      const pair = random.pick(pairs.filter(([, last]) => last !== slow && last !== clumsy));
      const drill = drillAfterFivePassages(seed, { slow: [slow, pair], clumsy: [clumsy] });
      const named = [slow, clumsy, pair].filter((target) => weakestIn(drill).includes(target));
      return named.map((target) => emphasisOf(target, drill));
    });
    const tripled = emphases.filter((emphasis) => emphasis >= 3).length;
    console.log(`of 300 planted, ${emphases.length} named and ${tripled} tripled in frequency`);
    expect(emphases.length).toBeGreaterThanOrEqual(260);
    expect(tripled).toBeGreaterThanOrEqual(250);
  });

  test("give way to new ones once they are mended, since recent rounds weigh most", () => {
    const before = practise(simulatedTypist("1", planted), passages.slice(0, 10));
    const typist = simulatedTypist("2", { slow: ["m"] });
    let skill = before;
    for (const seed of seeds(10)) {
      skill = practise(typist, [drillFor(skill, seed).words.join(" ")], skill);
    }
    expect(weakestIn(drillFor(practise(typist, passages.slice(10, 20), skill)))).toEqual(["m"]);
  });
});

test("a typist without a weakness is seldom told of one", () => {
  const told = seeds(50).filter((seed) => weakestIn(drillAfterFivePassages(seed, {})).length > 0);
  console.log(`${told.length} of 50 even typists are told of a weakness`);
  expect(told.length).toBeLessThanOrEqual(15);
});

test("letters that have not been met are tried out", () => {
  const typist = simulatedTypist("1", { slipRate: 0 });
  const skill = practise(typist, Array(10).fill(pangram.replace("z", "")));
  const drill = drillFor(skill);
  expect(drill.note).toMatch(/^No weak keys stand out; trying .*z/);
  expect(drill.words.filter((word) => word.includes("z")).length).toBeGreaterThan(3);
});

describe("a beginner", () => {
  const lettersIn = ({ words }) => new Set(words.join(""));

  /** The drills that a typist is set, one after another, and the skill at the end. */
  function takeLessons(typist, rounds, skill = readSkill(undefined)) {
    const drills = [];
    let now = skill;
    for (const seed of seeds(rounds)) {
      drills.push(drillFor(now, seed));
      now = practise(typist, [drills.at(-1).words.join(" ")], now);
    }
    return { drills, skill: now };
  }

  test("starts from six letters, and gains one at a time up to the whole alphabet", () => {
    const { drills, skill } = takeLessons(simulatedTypist("1", { wpm: 45 }), 45);
    expect(drills[0].note).toMatch(/^Learning (\w ){5}\w$/);
    expect(lettersIn(drills[0]).size).toBe(6);
    const known = new Set(lettersIn(drills[0]));
    for (const drill of drills.filter(({ note }) => note.startsWith("Learning"))) {
      const gained = [...lettersIn(drill)].filter((letter) => !known.has(letter));
      expect(gained).toEqual(/(\S) is new/.exec(drill.note)?.slice(1) ?? []);
      for (const letter of gained) known.add(letter);
    }
    expect(known.size).toBe(26);
    expect(drillFor(skill).note).not.toMatch(/^Learning/);
  });

  test.each([
    ["slow", { wpm: 20 }],
    ["fast but careless", { wpm: 90, slipRate: 0.25 }],
    ["slow on one letter", { wpm: 45, slow: ["t"] }],
    ["clumsy on one letter", { wpm: 90, clumsy: ["t"] }],
  ])("who is %s stays with six", (_, habits) => {
    const { drills } = takeLessons(simulatedTypist("1", habits), 6);
    expect(drills.map((drill) => lettersIn(drill).size)).toEqual(Array(6).fill(6));
  });

  test("is told which letter holds them back", () => {
    const { skill } = takeLessons(simulatedTypist("1", { wpm: 45, slipRate: 0, slow: ["t"] }), 3);
    expect(drillFor(skill).note).toMatch(/; work on t$/);
  });

  test("keeps their place after a slow passage, but not after a fluent one or after three", () => {
    const slow = simulatedTypist("1", { wpm: 15 });
    const { skill } = takeLessons(slow, 2);
    const noteAfter = (typist, count) =>
      drillFor(practise(typist, passages.slice(0, count), skill)).note;
    expect(noteAfter(slow, 1)).toMatch(/^Learning/);
    expect(noteAfter(slow, 3)).not.toMatch(/^Learning/);
    expect(noteAfter(simulatedTypist("1"), 1)).not.toMatch(/^Learning/);
  });

  test.each([pangram, "zzz qqq"])("is nobody who has already typed %s", (text) => {
    expect(drillFor(practise(simulatedTypist("1"), [text])).note).not.toMatch(/^Learning/);
  });

  test.each(["es", "fr"])("has lessons in %s too", (language) => {
    const words = read(`dist/data/words/${language}.txt`).split("\n");
    expect(lettersIn(drillFor(readSkill(undefined), "1", words)).size).toBe(6);
  });
});

test("any word list gives a drill of its words", () => {
  const skills = [readSkill(undefined), practise(simulatedTypist("1", { slow: ["e"] }), passages)];
  const word = fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 });
  const list = fc.array(fc.oneof(word, fc.constantFrom(...dictionary.slice(0, 50))), {
    minLength: 1,
  });
  fc.assert(
    fc.property(list, fc.constantFrom(...skills), (words, skill) => {
      const drill = planDrill(skill, words, 5, seededRandom("1"));
      return drill.words.length === 5 && drill.words.every((one) => words.includes(one));
    }),
  );
});

describe("a stored skill", () => {
  test("stays small, and readable, whatever is typed", () => {
    const characters = Array.from({ length: 3000 }, (_, at) => String.fromCharCode(0x4e00 + at));
    const skill = practise(simulatedTypist("1"), [...passages, characters.join(""), pangram]);
    expect(skill.tallies.length).toBeGreaterThan(100);
    expect(JSON.stringify(skill).length).toBeLessThan(60_000);
  });

  test("that is damaged reads as none, or still gives a drill", () => {
    const { tallies } = practise(simulatedTypist("1"), [pangram]);
    const member = fc.constantFrom("key", "after", "seen", "missed", "timed", "logTime");
    const damaged = fc
      .tuple(member, fc.oneof(fc.jsonValue(), fc.nat(3)))
      .map(([name, value]) => ({ tallies: tallies.map((tally) => ({ ...tally, [name]: value })) }));
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), damaged), (stored) => {
        const skill = learnSkill(readSkill(stored), simulatedTypist("1")("ten"));
        expect(JSON.stringify(skill)).not.toContain("null");
        expect(drillFor(skill, "1", pangram.split(" ")).words).toHaveLength(25);
      }),
    );
  });
});
