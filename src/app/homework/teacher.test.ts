import { describe, expect, test } from "vitest";
import { zipOf } from "../../../test/support/classroom.ts";
import { files as data } from "../../../test/support/games.ts";
import { keysOf, planOf, pupilOf, spellingList } from "../../../test/support/homework.ts";
import { idOf, planFile } from "../../classroom/homework/assignment.ts";
import { readMachine } from "../../machines/formats/read-machine.ts";
import { worksheetOf } from "../workbench/opening.ts";
import { PlanBuilder } from "./builder.ts";
import { HandInsController } from "./hand-ins.ts";
import { answerWithSheet } from "./machine-answer.ts";
import { plansAmong } from "./plan-files.ts";
import { Plans } from "./plans.ts";
import {
  firstTasks,
  gameTasks,
  lessonNames,
  lessonsUpTo,
  withFlags,
  wordingOf,
} from "./task-kinds.ts";

const machine = withFlags(firstTasks.machine, { ask: "Some a", key: "regex:a*" });
const clock = { now: () => 0, date: () => 0, after: (_, wake) => wake() };

const given = (path, content) => ({
  path,
  parts: [path],
  given: true,
  bytes: () => (typeof content === "string" ? new TextEncoder().encode(content) : content),
});

async function givenOut() {
  const { context } = await pupilOf(await planOf("W\nchase"));
  const plans = new Plans(context.store);
  const builder = new PlanBuilder(plans);
  builder.send({ type: "title", title: "Week 1" });
  builder.send({ type: "add", tasks: [firstTasks.lesson, machine] });
  builder.send({ type: "give-out" });
  const kept = async () =>
    (await plans.list())
      .map(({ plan, isDraft }) => [plan.title, plan.tasks.length, isDraft])
      .sort();
  return { plans, builder, kept };
}

describe("the builder", () => {
  test("keeps a plan that pupils have, and makes one new draft of the edits", async () => {
    const { builder, kept } = await givenOut();
    builder.send({ type: "remove", at: 0 });
    builder.send({ type: "title", title: "Week 2" });
    expect(builder.model()).toMatchObject({ isNewVersion: true, keeping: "draft" });
    expect(await kept()).toEqual([
      ["Week 1", 2, false],
      ["Week 2", 1, true],
    ]);
  });

  test("corrects a key in place, so that the hand-ins are marked by it", async () => {
    const { builder, plans } = await givenOut();
    const id = idOf(builder.model().plan);
    builder.send({ type: "change", at: 1, task: withFlags(machine, { key: "regex:aa*" }) });
    const [{ plan, isDraft }, ...others] = await plans.list();
    expect([idOf(plan), plan.tasks[1].flags.key, isDraft, others]).toEqual([
      id,
      "regex:aa*",
      false,
      [],
    ]);
  });

  test("never writes over what another tab has given out", async () => {
    const { builder, plans, kept } = await givenOut();
    builder.send({ type: "title", title: "Week 2" });
    const other = new PlanBuilder(plans, await plans.read(builder.model().name));
    builder.send({ type: "give-out" });
    other.send({ type: "title", title: "Week 3" });
    expect(await kept()).toEqual([
      ["Week 1", 2, false],
      ["Week 2", 2, false],
      ["Week 3", 2, true],
    ]);
  });

  test("offers every lesson and game as a task that can be set", async () => {
    const names = await lessonNames(firstTasks.lesson, data);
    const games = Object.entries(gameTasks).map(([command, { flags }]) => ({
      command,
      flags,
      files: {},
    }));
    expect(names.length).toBeGreaterThan(20);
    for (const task of [
      ...lessonsUpTo(firstTasks.lesson, names.length),
      firstTasks.test,
      ...games,
    ]) {
      expect((await wordingOf(task, data)).fault).toBeUndefined();
    }
  });
});

describe("marking in the page", () => {
  async function week(number) {
    const plan = await planOf(`Week ${number}\ntyping --text "the tide is in"`);
    async function handIn(name, wpm) {
      const pupil = await pupilOf(plan);
      await pupil.play(0, (match) => keysOf(match.options.text, wpm));
      return pupil.handIn(name, (handed) => ({ ...handed, at: number }));
    }
    return { plan, handIn };
  }

  async function marked(plans, ...drops) {
    const controller = new HandInsController(data, clock, () => {});
    for (const files of drops) controller.send({ type: "give", files, plans });
    await controller.settled;
    return controller.model();
  }

  test("parts downloads of one name by week, and follows each pupil through them", async () => {
    const [first, second] = [await week(1), await week(2)];
    const bao = await first.handIn("Bao", 10);
    const downloads = [
      {
        "leeann_1_30_h.json": await second.handIn("Ann", 40),
        "bao_2_31_h.json": bao,
        "cy_3_32_h.pdf": "%PDF",
      },
      { "leeann_1_10_h.json": await first.handIn("Ann", 20), "bao_2_11_h.json": bao },
    ].map((files) => [given("submissions.zip", zipOf(files))]);
    const { weeks, progress } = await marked([first.plan, second.plan], ...downloads);
    expect(weeks.map(({ grid }) => grid.rows.map(({ name, total }) => `${name} ${total}`))).toEqual(
      [
        ["bao 1", "leeann 1"],
        ["bao undefined", "cy undefined", "leeann 1"],
      ],
    );
    expect(weeks[1].grid.rows[0].notes.join()).toContain('It is a hand-in for "Week 1"');
    expect(progress.at(-1).standings.map(({ speed }) => speed)).toEqual([21, 43]);
  });

  test("marks again by a key that has been corrected", async () => {
    const plan = (key) => ({ title: "W", tasks: [withFlags(machine, { key })] });
    const pupil = await pupilOf(plan("regex:b"));
    pupil.homework.answer(0, "regex:a");
    const controller = new HandInsController(data, clock, () => {});
    const totals = [];
    controller.send({ type: "give", files: [given("a.json", pupil.handIn("Ann"))], plans: [] });
    for (const key of ["regex:b", "regex:a"]) {
      controller.send({ type: "plans", plans: [plan(key)] });
      await controller.settled;
      totals.push(controller.model().weeks[0].grid.rows[0].total);
    }
    expect(totals).toEqual([0, 1]);
  });

  test("a drawing that stays where an arrow is missing is handed in as that machine", async () => {
    const plan = await planOf('W\nmachine --ask "Has a b" --key "regex:a*b(a+b)*"');
    const { homework, handIn } = await pupilOf(plan);
    const table = readMachine("δ|a|b\n->q0|-|q1\n*q1|-|-", "drawn", { missing: "stay" });
    answerWithSheet(homework, 0, worksheetOf(table));
    const { weeks } = await marked([plan], [given("a.json", handIn("Ann"))]);
    expect(weeks[0].grid.rows[0].total).toBe(1);
  });

  test("asks for a plan that it lacks", async () => {
    const { handIn } = await week(1);
    const { unplanned } = await marked([], [given("a.json", await handIn("Ann", 20))]);
    expect(unplanned).toEqual(['1 hand-in is for "Week 1", whose plan is not on this device.']);
  });

  test("takes a written plan with its files, and no plan from among the pupils' work", async () => {
    const text = "Week 1\nhangman --words words.txt --spell";
    const plan = await planOf(text);
    const upload = given("bao_2_31_plan.json", planFile(plan));
    const files = [given("plan.txt", text), given("words.txt", spellingList), upload];
    expect(await plansAmong(files, data)).toEqual({ plans: [plan], others: [upload] });
  });
});
