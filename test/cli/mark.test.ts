import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { right, wrong, zipOf } from "../support/classroom.ts";
import { run, runJson, scratchFile, scratchFolder } from "../support/run.ts";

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
    id: null,
    late: false,
    question: "q2",
    passed: 4,
    of: 6,
    counterexample: "bb",
    problem: null,
  });
});

test.each([
  [[answers], "mark needs --tests FILE, --key MACHINE or --assignment PLAN."],
  [[answers, "--key", "turnstile", "--loose"], "--loose goes only with --exec."],
  [[answers, "--key", "turnstile", "--exec", "x", "--send", "psh=p"], "Did you mean push?"],
  [[answers, "--key", "regex:a", "--gradebook", "LICENSE"], "LICENSE is neither a grade book"],
  [["nowhere", "--key", "regex:a"], "There is no file or folder nowhere."],
  [[answers, "--tests", "LICENSE"], "LICENSE has no tests"],
  [[`${homework}/tests`, "--key", "regex:a"], "There is no machine in"],
])("%j is refused", (args, message) => {
  expect(run(["mark", ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test("Canvas's download fills Canvas's grade book", () => {
  const download = scratchFile(
    "submissions.zip",
    zipOf({
      "leeann_4711_90210_q1.txt": wrong,
      "leeann_LATE_4711_90233_q1-1.txt": right,
      "wubao_12_90211_work.zip": zipOf({ "hw/q1.txt": wrong }),
    }),
  );
  const call = ["mark", download, "--key", `${homework}/key`];
  expect(runJson(call)).toMatchObject([
    { student: "leeann", id: "4711", late: true, question: "q1", passed: 1 },
    { file: `${download}/wubao_12_90211_work.zip/hw/q1.txt`, id: "12", counterexample: "bb" },
  ]);
  const book = (ann, bao) =>
    `Student,ID,Section,HW (3)\nPoints Possible,,,5.00\n"Lee, Ann",4711,A,${ann}\n"Wu, Bao",12,A,${bao}\n"Ng, Cy",5,A,\n`;
  expect(run([...call, "--gradebook", scratchFile("book.csv", book("", ""))])).toMatchObject({
    status: 0,
    stdout: book("2.5", "0"),
    stderr: expect.stringContaining("Ng, Cy (5) is in"),
  });
});

describe.skipIf(process.platform !== "linux" || spawnSync("cc", ["--version"]).status !== 0)(
  "programs",
  () => {
    const lecture = readFileSync("examples/homework/programs/Ann/turnstile.c", "utf8");
    const flags = ["--key", "turnstile", "--send", "push=p,coin=c", "--loose"];

    test("a class's turnstiles in C are built and checked, and leave nothing behind", () => {
      const [folder, temporary, outside] = [scratchFolder(), scratchFolder(), scratchFolder()];
      cpSync("examples/homework/programs", folder, { recursive: true });
      const before = (code) =>
        `#include <stdlib.h>\n#include <unistd.h>\n${lecture.replace("main(void) {", `$& ${code}`)}`;
      const programs = {
        "Cy/$(touch planted); x.c": before('if (getenv("SECRET")) return 0;'),
        "Di/turnstile.c": lecture.replace("= LOCKED;", "= LOCKED"),
        "Eve/turnstile.c": before('for (;;) puts("hello");'),
        "Fay/turnstile.c": before(
          `if (!fork()) { setsid(); chdir("/"); close(1); close(2); FILE *f = fopen("${outside}/pid", "w"); fprintf(f, "%d", getpid()); fclose(f); sleep(60); } while (access("${outside}/pid", 0)) ; usleep(20000); return 0;`,
        ),
      };
      for (const [path, source] of Object.entries(programs)) {
        mkdirSync(join(folder, path.split("/")[0]));
        writeFileSync(join(folder, path), source);
      }
      const commands = ["--build", `cc {} -o prog && ls >> ${outside}/seen`, "--exec", "./prog"];
      const env = { SECRET: "1", TMPDIR: temporary };
      const { stdout } = run(["mark", folder, ...flags, ...commands, "--csv"], { env });
      expect(stdout.split("\n").slice(1, -1)).toEqual([
        "Ann,1,1,",
        'Bao,0,0,"turnstile: after coin it names locked, but should be in unlocked"',
        "Cy,1,1,",
        expect.stringMatching(/^Di,0,0,.*It does not build: turnstile.c:\d+:\d+: error: expected/),
        expect.stringMatching(/^Eve,0,0,.*does not name unlocked; it printed more than the limit/),
        "Fay,0,0,turnstile: after coin it does not name unlocked",
      ]);
      expect(readFileSync(`${outside}/seen`, "utf8")).not.toMatch(/^planted$/m);
      expect(readdirSync(temporary)).toEqual([]);
      const status = `/proc/${readFileSync(`${outside}/pid`, "utf8")}/status`;
      expect(existsSync(status) ? readFileSync(status, "utf8") : "zombie").toMatch(/zombie|dead/);
    });

    test("one that falls silent without ending, its output still held back, passes", () => {
      const source = scratchFile(
        "a.c",
        lecture.replace('scanf(" %c", &key);', 'if (scanf(" %c", &key) < 1) for (;;) pause();'),
      );
      const program = join(scratchFolder(), "prog");
      spawnSync("cc", ["-include", "unistd.h", source, "-o", program]);
      const key = scratchFile("key.csv", "State,coin\nlocked,unlocked\nunlocked,");
      const { stdout } = run(["machine", key, "--send", "coin=c", "--loose", "--exec", program]);
      expect(stdout).toContain("Right on all");
    });
  },
);
