import { cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { run, runJson, scratchFolder } from "../support/run.ts";

const homework = "examples/homework";
const answers = `${homework}/answers`;

test("a folder of keys gives a grade book", () => {
  const { stdout, status } = run(["mark", answers, "--key", `${homework}/key`, "--csv"]);
  expect(status).toBe(0);
  expect(stdout.split("\n")).toEqual([
    "student,q1,q2,total,notes",
    "Ann,1,1,2,",
    "Bao,0,1,1,q1: should reject abbb",
    expect.stringMatching(/^Lee,0,0,0,"q1: Line 4: ""q4"" is not a state.*q2: should accept b"$/),
    "",
  ]);
});

test("files that are given are marked against one tests file, in a table", () => {
  const files = ["Ann/Ann_Q1.jff", "Bao/bao-q1.csv"].map((file) => `${answers}/${file}`);
  const { stdout } = run(["mark", ...files, "--tests", `${homework}/tests/q1.tst`]);
  expect(stdout).toMatch(/^Ann +q1 +Ann_Q1.jff +8 of 8\nBao .* 7 of 8 +should reject abbb$/m);
  expect(stdout).toContain("2 files of 2 students: 1 right, 1 wrong, 0 not marked.");
});

test("whatever is in a student's folder, the rest is marked", () => {
  const folder = scratchFolder();
  cpSync(answers, folder, { recursive: true });
  const own = join(folder, "late", "Ann");
  mkdirSync(own, { recursive: true });
  const files = {
    "a_q1.jff": "<structure><type>pda</type></structure>",
    "b_q1.jff": "",
    "c_q1.jff": Buffer.from([0, 1, 2]),
    "c_q1.png": "a picture of it",
    "d_q2.pdf": "%PDF-1.7\0",
    "._a_q1.jff": "",
    "notes.txt": "regex:a",
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(own, name), contents);
  symlinkSync(folder, join(own, "loop"), "junction");
  const marks = runJson(["mark", folder, "--tests", `${homework}/tests`]);
  const late = marks.filter(({ student }) => student === "late/Ann");
  expect(late.map(({ file }) => basename(file))).toEqual([
    "a_q1.jff",
    "b_q1.jff",
    "c_q1.jff",
    "d_q2.pdf",
    "notes.txt",
  ]);
  expect(late.filter(({ problem, passed }) => !problem || passed > 0)).toEqual([]);
  expect(late[0].problem).toContain("pushdown automaton");
  expect(marks.at(-1)).toEqual({
    file: join(folder, "Lee", "Lee_Q2.txt"),
    student: "Lee",
    question: "q2",
    passed: 4,
    of: 6,
    counterexample: "bb",
    problem: null,
  });
});

test.each([
  [[answers], "mark needs --tests FILE or --key MACHINE."],
  [["nowhere", "--key", "regex:a"], "There is no file or folder nowhere."],
  [[answers, "--tests", "LICENSE"], "LICENSE has no tests"],
  [[`${homework}/tests`, "--key", "regex:a"], "There is no machine in"],
])("%j is refused", (args, message) => {
  expect(run(["mark", ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});
