import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { endsInAbb, keysOf } from "../support/homework.ts";
import { jsonLines, run, runJson, scratchFile, scratchFolder } from "../support/run.ts";

const plan = "examples/homework/week-12.txt";
const samples = "test/samples/homework-1";
const marked = (paths, by = plan) =>
  jsonLines(run(["mark", ...paths, "--assignment", by, "--json"]).stdout);

test("homework goes from a plan to a pupil and back, whatever the pupil's settings", () => {
  const link = run(["assign", plan, "--url", "https://example.org/coinop/"]).stdout.trim();
  expect(link).toMatch(/^https:\/\/example\.org\/coinop\/#homework\?file\.zip=[\w-]+$/);
  const home = scratchFolder();
  run(["config", "typing.keyboard", "dvorak"], { home });
  const play = (task, moves) => runJson(["homework", link, "--task", task], moves, { home });

  const [{ view }] = play("1", []);
  expect(play("1", keysOf(view.text, 20)).at(-1).result.accuracy).toBe(100);
  expect(play("2", ["island", "island", "island", "island"]).at(-1).result.quiz.right).toBe(1);
  const answer = scratchFile("abb.txt", endsInAbb);
  expect(run(["homework", link, "--answer", answer], { home }).stdout).toMatch(/^3 +done/);
  expect(run(["homework", link], { home }).stdout).toContain("3 of 3 tasks done");

  const out = join(scratchFolder(), "ann");
  const nameless = run(["homework", link, "--hand-in", out], { home });
  expect(nameless.status).toBe(0);
  expect(nameless.stdout + nameless.stderr).toMatch(/for me, .*--name NAME/s);
  run(["homework", link, "--hand-in", out, "--name", "Ann Lee"], { home });
  expect(marked([out])).toMatchObject([
    { student: "Ann Lee", question: "1", passed: 1, of: 1, tries: 1, figures: { accuracy: 100 } },
    { question: "2", passed: 1, of: 4, problem: null },
    { question: "3", passed: 1, of: 1, tries: 1, figures: null },
  ]);
});

test("each player has their own work, and hands it in under their name", () => {
  const [home, folder] = [scratchFolder(), scratchFolder()];
  const page = join(folder, "week.html");
  run(["assign", plan, "--out", page]);
  mkdirSync(join(folder, "work"));
  for (const name of ["Ann", "=Bao"]) run(["players", "add", name], { home });
  run(["homework", page, "--as", "ann", "--answer", "regex:(a+b)*abb"], { home });
  run(["homework", page, "--as", "=Bao", "--answer", scratchFile("a", endsInAbb)], { home });
  for (const name of ["ann", "=Bao"]) {
    run(["homework", page, "--as", name, "--hand-in", join(folder, "work", name)], { home });
  }
  const { stdout } = run(["mark", join(folder, "work"), "--assignment", plan, "--csv"]);
  expect(stdout.split("\n").slice(0, 3)).toEqual([
    "student,1,2,3,total,notes",
    expect.stringMatching(/^"'=Bao",0,0,1,1,/),
    expect.stringMatching(/^Ann,0,0,0,0,.*It is an expression, not a DFA/),
  ]);
  expect(run(["mark", folder, "--assignment", page]).stderr).toContain("Task 3 has no key");
});

test("a slip is refused, and overwrites nothing", () => {
  const link = run(["assign", plan]).stdout.trim();
  const essay = scratchFile("essay.txt", "My holiday");
  for (const [args, message] of [
    [["assign", plan, "--out", essay], "it exists, and is not an assignment"],
    [["homework", link, "--name", "Ann", "--hand-in", essay], "it exists, and is not a hand-in"],
    [["homework", link, "--answer", essay], "essay.txt"],
    [["homework", link, "--task", "4"], "from 1 to 3"],
    [["homework", essay], "is not an assignment"],
  ]) {
    expect(run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  }
  expect(readFileSync(essay, "utf8")).toBe("My holiday");
});

test("the teacher gets the hardest words, and each try as a replay", () => {
  const folder = join(scratchFolder(), "tries");
  const call = ["mark", `${samples}/hand-in.json`, "--assignment", `${samples}/plan.txt`];
  expect(run([...call, "--replays", folder]).stdout).toMatch(/Hardest words.*\n\w+ +1 of 1 pupil/);
  const chase = readdirSync(folder).find((name) => name.endsWith("-8-1.jsonl"));
  expect(run(["replay", join(folder, chase), "--plain"]).stdout).toMatch(/won|caught/i);
});

test("the samples of format 1 are still played and marked", () => {
  const points = (marks) => marks.map(({ passed, problem }) => problem ?? passed);
  const expected = [1, 1, 1, 1, 3, 1, 1, 1, 1, 1];
  for (const by of ["plan.txt", "plan.json"]) {
    expect(points(marked([`${samples}/hand-in.json`], `${samples}/${by}`))).toEqual(expected);
  }
  const home = scratchFolder();
  cpSync(`${samples}/home`, home, { recursive: true });
  const tasks = runJson(["homework", `${samples}/assignment.json`], [], { home });
  expect(tasks.map(({ done }) => done)).toEqual(expected.map(() => true));
});
