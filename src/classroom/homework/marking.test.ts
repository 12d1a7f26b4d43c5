import { describe, expect, test } from "vitest";
import { zipOf } from "../../../test/support/classroom.ts";
import {
  byBot,
  endsInAbb,
  keysOf,
  marksOf,
  planOf,
  pupilOf,
} from "../../../test/support/homework.ts";
import { backUp } from "../../session/records/backing-up.ts";
import { importText } from "../../session/records/importing.ts";
import { Hardest } from "./hardest.ts";
import { progressThrough } from "./weeks.ts";

const typeAt = (wpm) => (match) => keysOf(match.options.text, wpm);
const spell = ({ options }) => [options.word];
const misspell = ({ options }) => [options.word === "friend" ? "freind" : options.word];
const times = (count, round) => Array(count).fill(round);
const week = `Week 12
typing --lesson 7 --target 15
hangman --words words.txt --spell
machine --ask "Ends in abb" --key "regex:(a+b)*abb" --must dfa`;

async function diligent(plan) {
  const pupil = await pupilOf(plan);
  await pupil.play(0, typeAt(10), typeAt(20));
  await pupil.play(1, ...times(4, misspell), spell);
  pupil.homework.answer(2, endsInAbb);
  return pupil;
}

test("the best try counts, but of a spelling test only the first time through", async () => {
  const plan = await planOf(week);
  const pupil = await diligent(plan);
  await pupil.play(1, ...times(4, spell));
  const { points, rows } = await marksOf(plan, { "a.json": pupil.handIn("Ann") });
  expect(points).toEqual({ Ann: [1, 3, 1] });
  expect(rows[0].marks[0]).toMatchObject({ tries: 2, figures: { accuracy: 100 } });
  expect(rows[0].notes).toEqual(["2: freind for friend"]);
  expect(rows[0].needsEye).toBe(false);
  const history = await pupil.context.store.history();
  expect(history.filter(({ details }) => details.passed)).toHaveLength(1);
});

test("a word that is skipped is missed, and one that is left is asked again", async () => {
  const plan = await planOf(week);
  const pupil = await pupilOf(plan);
  const asked = [];
  const look = ({ options }) => asked.push(options.word) && [];
  await pupil.play(1, look, spell, look);
  const again = await pupil.reopened();
  await again.play(1, (match) => [...look(match), ...spell(match)], spell);
  expect(asked[2]).toBe(asked[1]);
  expect((await marksOf(plan, { a: again.handIn("Ann") })).points).toEqual({ Ann: [0, 3, 0] });
});

test.each([
  ["too slowly", typeAt(28), 0],
  ["at the target", typeAt(30), 1],
  ["faster than any hand", typeAt(900), 0],
  ["with a paste", (match) => ["0 paste", ...typeAt(60)(match)], 0],
  ["with a word in five wrong", () => keysOf("xxxx five nine ten", 90), 0],
])("a text typed %s", async (_, round, points) => {
  const plan = await planOf('W\ntyping --text "four five nine ten" --target 30');
  const pupil = await pupilOf(plan);
  await pupil.play(0, round);
  expect(pupil.homework.scoreOf(0).isDone).toBe(points === 1);
  expect((await marksOf(plan, { a: pupil.handIn("Ann") })).points).toEqual({ Ann: [points] });
});

test("a game must be won without help, and goes on after it was left", async () => {
  const plan = await planOf("W\nchase --rung 1\nmemory --size 6x6 --players You,cpu:easy\nmaze");
  const pupil = await pupilOf(plan);
  await pupil.play(0, (match, play) => match.apply({ mark: "hint" }) && byBot("best")(match, play));
  expect(pupil.homework.scoreOf(0)).toMatchObject({ passed: 0, said: "won, but with help" });
  await pupil.play(0, byBot("best"));
  await pupil.play(1, byBot("perfect", 9));
  const again = await pupil.reopened();
  await again.play(1, byBot("perfect"));
  await again.play(2, ...times(3, byBot("best")));
  expect(again.context.store.saves()).toEqual([]);
  const { points, rows } = await marksOf(plan, { a: again.handIn("Ann") });
  expect(points).toEqual({ Ann: [1, 1, 1] });
  expect(rows[0].marks.map(({ tries }) => tries)).toEqual([2, 1, 3]);
});

describe("cheating earns nothing", () => {
  test("an edit in the file", async () => {
    const plan = await planOf(week);
    const text = (await diligent(plan)).handIn("Ann").replace("freind", "friend");
    const { points, rows } = await marksOf(plan, { a: text });
    expect(points).toEqual({ Ann: [1, 0, 1] });
    expect(rows[0].notes[0]).toContain("edited");
  });

  test.each([
    ['typing --text "a hard sentence"', 'typing --text "aaa aaa"', typeAt(40)],
    ['typing --text "déjà vu"', 'typing --text "déjà vu" --lazy', typeAt(40)],
    ["hangman --tries 3", "hangman --tries 26", byBot("best")],
    [
      "memory --size 4x3 --players You",
      "memory --size 4x3 --players You --seed 1",
      byBot("perfect"),
    ],
  ])("%s, played as %s", async (set, played, round) => {
    const plan = await planOf(`W\n${set}`);
    const cheat = await pupilOf(await planOf(`W\n${played}`));
    await cheat.play(0, round);
    expect(cheat.homework.scoreOf(0).passed).toBe(1);
    const { id } = (await pupilOf(plan)).homework.set;
    const relabelled = cheat.handIn("Bob", (handIn) => ({ ...handIn, assignment: id }));
    const { rows } = await marksOf(plan, { a: cheat.handIn("Ann"), b: relabelled });
    expect(rows.map(({ marks }) => [marks[0].passed, marks[0].problem])).toEqual([
      [0, 'It is for other tasks, though they are also called "W".'],
      [0, "Try 1 was not played with the task's own options."],
    ]);
  });

  test("moves made for the computer", async () => {
    const plan = await planOf("W\nmemory --size 6x6 --players You,cpu:perfect");
    const pupil = await pupilOf(plan);
    await pupil.play(0, (match, play) => {
      while (!match.over) play.seats.playBot(play.seats.computerToMove ? "easy" : "perfect");
      return [];
    });
    const { rows } = await marksOf(plan, { a: pupil.handIn("Ann") });
    expect(rows[0].marks[0]).toMatchObject({
      passed: 0,
      problem: expect.stringContaining("computer"),
    });
  });
});

test("a damaged or foreign file is named, and the rest are marked", async () => {
  const plan = await planOf(week);
  const ann = await diligent(plan);
  const lastWeek = await pupilOf(await planOf("Week 11\nchase"));
  const { points, rows } = await marksOf(plan, {
    "ann.json": `\ufeff${JSON.stringify(JSON.parse(ann.handIn("Ann")), null, 2).replaceAll("\n", "\r\n")}`,
    "old.json": lastWeek.handIn("ann"),
    "b.json": (await diligent(plan)).handIn("Bob").slice(0, 300),
    "Cy.png": new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0, 0]),
  });
  expect(points.Ann).toEqual([1, 3, 1]);
  expect(rows.map(({ student, total, notes }) => [student.name, total, notes.at(-1)])).toEqual([
    ["Ann", 5, 'old.json: It is a hand-in for "Week 11".'],
    ["Bob", undefined, "b.json: It is cut off or damaged."],
    ["Cy", undefined, expect.stringContaining("Cy.png: ")],
  ]);
});

test("the later hand-in counts, namesakes have a row each, and a shared copy is remarked on", async () => {
  const plan = await planOf(week);
  const [sam, other] = [await pupilOf(plan), await diligent(plan)];
  const early = sam.handIn("Sam", (handIn) => ({ ...handIn, at: 1 }));
  sam.homework.answer(2, endsInAbb);
  const files = { a: sam.handIn("Sam"), b: early, c: other.handIn("sam"), d: other.handIn("Zoe") };
  const { points, rows, notices } = await marksOf(plan, files);
  expect(points).toEqual({ Sam: [0, 0, 1], "sam (2)": [1, 3, 1], Zoe: [1, 3, 1] });
  expect(rows.map(({ settled }) => settled)).toEqual([false, false, true]);
  expect(notices).toEqual(["sam (2) and Zoe handed in the work of one player on one device."]);
});

test("a course site says whose a hand-in is, and the class's hardest word is found", async () => {
  const plan = await planOf(week);
  const download = zipOf({
    "leeann_4711_90210_Ann - Week 12.json": (await diligent(plan)).handIn("Batman"),
    "wubao_LATE_4712_90211_hw.json": (await diligent(plan)).handIn("Batman"),
  });
  const hardest = new Hardest();
  const replayed = (task, rounds, pupil) => hardest.add(task, rounds, pupil);
  const { rows } = await marksOf(plan, { "submissions.zip": download }, { replayed });
  expect(rows.map(({ student, total, settled }) => [student.id, total, settled])).toEqual([
    ["4711", 5, true],
    ["4712", 5, true],
  ]);
  expect(hardest.list("word")).toEqual([
    { text: "friend", met: 2, missed: 2, instead: ["freind"] },
  ]);
});

test("two windows lose none of each other's work", async () => {
  const plan = await planOf(week);
  const one = await pupilOf(plan);
  const other = await one.reopened();
  await one.play(0, typeAt(5));
  await other.play(0, typeAt(20));
  other.homework.answer(2, endsInAbb);
  expect(other.warnings).toEqual([]);
  expect((await marksOf(plan, { a: one.handIn("Ann") })).points).toEqual({ Ann: [1, 0, 1] });
});

test("of one try played in two windows at once, the second is neither kept nor ticked", async () => {
  const one = await pupilOf(await planOf(week));
  const other = await one.reopened();
  const session = await other.homework.openSession(other.context, 0, true);
  const play = await session.deal({ face: "screen" });
  await one.play(0, typeAt(5));
  for (const move of typeAt(20)(play.match)) play.match.apply(move);
  play.changed();
  session.close();
  expect(other.warnings[0]).toContain("another window");
  await expect.poll(() => other.homework.scoreOf(0).isDone).toBe(false);
});

test("a backup from another device adds to a pupil's points, and takes none away", async () => {
  const plan = await planOf("W\ntyping --lesson 1\ntyping --lesson 2");
  const [home, school] = [await pupilOf(plan), await pupilOf(plan)];
  await home.play(0, typeAt(40));
  await home.play(1, typeAt(2));
  await school.play(0, typeAt(2), typeAt(3));
  await school.play(1, typeAt(40));
  await importText(home.context, [...(await backUp(school.context))].join(""), "backup");
  const { points } = await marksOf(plan, { a: (await home.reopened()).handIn("Ann") });
  expect(points).toEqual({ Ann: [1, 1] });
});

test("a friend's file is remarked on, though its name and its copy were edited", async () => {
  const plan = await planOf(week);
  const ann = (await diligent(plan)).handIn("Ann");
  const bob = JSON.stringify({ ...JSON.parse(ann), name: "Bob", copy: "mine" });
  const cy = await pupilOf(plan);
  await cy.play(0, typeAt(11));
  const { notices } = await marksOf(plan, { ann, bob, cy: cy.handIn("Cy") });
  expect(notices).toEqual(["Ann and Bob handed in the same typing, to the millisecond."]);
});

test("a try that is moved to another task earns nothing there", async () => {
  const plan = await planOf('W\ntyping --text "a b c"\ntyping --text "a harder one"');
  const pupil = await pupilOf(plan);
  await pupil.play(0, typeAt(20));
  const handIn = JSON.parse(pupil.handIn("Ann"));
  handIn.tasks[1] = handIn.tasks[0];
  expect((await marksOf(plan, { a: JSON.stringify(handIn) })).points).toEqual({ Ann: [1, 0] });
});

test("progress follows a pupil from Canvas to a loose file, and mixes no namesakes", async () => {
  const plan = await planOf("W\nchase");
  const by = async (name) => (await pupilOf(plan)).handIn(name);
  const sams = { a: await by("Sam"), b: await by("Sam") };
  const first = await marksOf(plan, { "leeann_4711_90210_hw.json": await by("Ann") });
  const second = await marksOf(plan, { c: await by("Ann Lee"), ...sams });
  const progress = progressThrough([first, second, await marksOf(plan, sams)]);
  expect(progress.map(({ name, handedIn }) => `${name} ${handedIn.map(Number).join("")}`)).toEqual([
    "Ann Lee 110",
    "Sam 010",
    "Sam 001",
    "Sam (2) 010",
    "Sam (2) 001",
  ]);
});
