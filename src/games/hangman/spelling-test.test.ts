import { expect, test } from "vitest";
import { hostController, hostScreen } from "../../../test/support/screen-host.ts";
import { Match } from "../../engine/match.ts";
import { Seats } from "../../engine/seats.ts";
import { playersFlags } from "../../session/chosen-flags.ts";
import { differenceOf } from "./difference.ts";
import { game } from "./game.ts";
import { manifest } from "./manifest.ts";
import { blanked } from "./rules/clue.ts";
import { plainDifference } from "./spelling-lines.ts";
import { spokenDifference } from "./spoken.ts";
import { statistics } from "./statistics.ts";
import { startQuiz } from "./words/quiz.ts";

function asking(word, clue?) {
  const common = { spell: true, exact: true } as const;
  return new Match(game.rules, startQuiz(common, [{ word, clue }]), "seed");
}

test.each([
  ["friend", " FRIEND ", "won"],
  ["friend", "freind", "lost"],
  ["friend", "f", "lost"],
  ["café", "CAFE\u0301", "won"],
  ["café", "cafe", "lost"],
  ["Straße", "strasse", "lost"],
  ["don't", "don’t", "won"],
  ["don’t", "dont", "lost"],
  ["ice cream", "ice   cream", "won"],
  ["ice cream", "icecream", "lost"],
  ["οδός", "ΟΔΌΣ", "won"],
  ["Işık", "ışık", "won"],
  ["ışık", "işik", "lost"],
  ["a_b", "a_b", "won"],
])("%s written as %j is %s", (word, answer, outcome) => {
  const match = asking(word);
  match.apply(answer);
  expect(match.result).toMatchObject({ outcome, word, quiz: { of: 1 } });
});

test("an answer with no letter costs nothing, and there are no hints", () => {
  const match = asking("friend");
  for (const text of ["", " ", "?"]) {
    expect(match.apply(text)).toEqual({ refused: "Write the whole word." });
  }
  expect(new Seats(match, game.bots).hasAdviser).toBe(false);
  expect(JSON.stringify(match.view)).not.toContain("friend");
});

test.each([
  ["freind", "friend", "fr[ei]nd", "fr[ie]nd", "It needs i, e, where you had e, i."],
  ["iland", "island", "iland", "i[s]land", "It needs s."],
  ["untill", "until", "until[l]", "until", "Leave out l."],
  ["Cafe", "café", "Caf[e]", "caf[é]", "It needs é, where you had e."],
])("%s is marked beside %s", (answer, word, written, right, advice) => {
  const difference = differenceOf(answer, word);
  expect(plainDifference(difference).map((row) => row.split(" ").at(-1))).toEqual([written, right]);
  expect(spokenDifference(difference).at(-1)).toBe(advice);
});

test.each([
  ["Mills grind corn at the mill.", "mill", "___s grind corn at the ___."],
  ["An ox, not oxygen in a box", "ox", "An ___, not oxygen in a box"],
  ["I don’t know", "don't", "I ___ know"],
  ["C++ is a language", "c++", "___ is a language"],
])("the clue %j does not give away %s", (clue, word, shown) => {
  expect(blanked(clue, word)).toBe(shown);
});

test("the word shows for three seconds, and never beside the answer", () => {
  const { text, pass, press, screen } = hostScreen("hangman", game, asking("ox", "An ox pulls."));
  pass(2999);
  expect(text()).toMatch(/Clue: An ___ pulls.*ox/s);
  pass(1);
  expect(text()).not.toContain("ox");
  press("u k tab");
  expect([text().includes("ox"), text().includes("uk")]).toEqual([true, false]);
  press("o");
  expect(text()).not.toContain("ox");
  press("z backspace k s enter");
  expect(text()).toMatch(/You wrote.*oks.*The word is.*ox.*You got 0 of 1/s);
  expect(screen.keys()).toEqual([["Enter", "practise the missed"]]);
});

test("a misspelt word is one to practise, and is no lost game of hangman", async () => {
  const { send, store } = hostController("hangman", game, asking("friend"));
  send({ type: "write", text: "freind" });
  send({ type: "check" });
  const { figures, bars, spelt } = statistics(await store.history());
  expect([figures.toPractise, bars.at(-1).games, spelt]).toEqual([
    ["friend"],
    0,
    { right: 0, of: 1 },
  ]);
});

test("what was last chosen on screen does not narrow a list that a link brings", () => {
  const { store } = hostController("hangman", game, asking("friend"));
  store.progress.choose(manifest, { category: "food", difficulty: "easy", quiz: true, tries: 9 });
  const flags = playersFlags({ store, settings: {} }, manifest, { words: "week.txt" });
  expect(flags).toEqual({ words: "week.txt", tries: 9 });
});
