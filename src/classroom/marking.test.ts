import { expect, test } from "vitest";
import { machineOf, nthFromEnd } from "../../test/support/machines.ts";
import { readMachine } from "../machines/formats/read-machine.ts";
import { gradeBookCsv } from "./grade-book.ts";
import { markAnswer } from "./marks.ts";
import { keyQuestion, questionFinder, testsQuestion } from "./questions.ts";
import { readTests } from "./tests-file.ts";

const cases = [
  { string: "0011", accepted: true },
  { string: "", accepted: false },
  { string: "go on", accepted: true },
];

test.each([
  "```\n0011 1\nε 0\ngo on 1\n```",
  "0\n0.20\n0011 1\n 0\n\ngo on   1  \n",
  "Question 1\nEnds in 11\n0011\tACCEPT\nλ\treject\n# more\ngo on\taccept",
  'string,accept\n"0011","true"\n,false\ngo on,TRUE,,\n,,',
  ";Homework;\n;0011; yes\n;ε; no\n;go on; Yes",
])("%j is the same tests", (text) => {
  expect(readTests(text, "q.tst")).toEqual(cases);
});

test("a line that is no test is refused, and so is a file with none", () => {
  expect(() => readTests("ab 1\nba maybe", "q.tst")).toThrow('q.tst, line 2: "ba maybe" is not');
  expect(() => readTests("A title", "q.tst")).toThrow("q.tst has no tests");
});

test("an answer belongs to the longest question that ends its name", () => {
  const questionOf = questionFinder(["1a", "q01a", "Q 11-a"].map((name) => ({ name })));
  const files = ["x/Lee_Q01_a.jff", "lee.q11a.md", "Lee 1A.txt", "q01a/Lee.jff"];
  expect(files.map((file) => questionOf(file)?.name)).toEqual(["q01a", "Q 11-a", "1a", undefined]);
});

function mark(student, question, text, file = `${student}.txt`) {
  return markAnswer({ file, student, question }, () => readMachine(text, file));
}

test("the counterexample is a shortest failed test", () => {
  const question = testsQuestion("q", readTests("aaa 0\naa 0\na 1\nb 0", "q"));
  expect(mark("Ann", question, "regex:a*")).toMatchObject({
    passed: 2,
    mistake: { counterexample: "aa", explanation: "should reject aa" },
  });
});

test("a machine past the limit is that one file's problem", () => {
  const question = keyQuestion("q", machineOf(nthFromEnd(20)));
  expect(mark("Ann", question, nthFromEnd(20)).problem).toMatch(/limit of 100,000 states/);
  expect(mark("Bob", question, "regex:a")).toMatchObject({ mistake: { counterexample: "a" } });
});

test("students' text stays text in the grade book", () => {
  const [one, two] = ["q1", "-q2"].map((name) => keyQuestion(name, machineOf("regex:01")));
  const marks = [
    mark("=1+1", one, "regex:01"),
    mark("=1+1", two, "regex:001"),
    mark('Lee, "Al"\x1b[2J', one, "nothing"),
  ];
  expect(gradeBookCsv(marks, [one, two]).split("\n")).toEqual([
    `student,q1,"'-q2",total,notes`,
    `"'=1+1",1,0,1,"'-q2: should accept 01"`,
    expect.stringMatching(/^"Lee, ""Al""",0,,0,"q1: It has no table/),
    "",
  ]);
});

test("one folder of answers to one question has a row for each file", () => {
  const question = keyQuestion("q", machineOf("regex:a"));
  const marks = ["a", "b"].map((name) => mark("all", question, `regex:${name}`, `all/${name}.txt`));
  expect(gradeBookCsv(marks, [question])).toContain("a.txt,1,1,\nb.txt,0,0,q: should accept a\n");
});

test("in one folder of answers to several questions, the files' names give the students", () => {
  const [one, two] = ["q1", "q2"].map((name) => keyQuestion(name, machineOf("regex:a")));
  const ann = [
    mark("all", one, "regex:a", "all/Ann_Q1.txt"),
    mark("all", two, "regex:a", "all/Ann - q2.txt"),
  ];
  const lee = mark("all", one, "regex:b", "all/Lee_Q_1.txt");
  expect(gradeBookCsv([...ann, lee], [one, two])).toContain("\nAnn,1,1,2,\nLee,0,,0,q1: should");
  const again = mark("all", one, "regex:a", "all/Ann_Q1.md");
  expect(gradeBookCsv([...ann, again], [one, two])).toContain("\nall,1,1,2,\n");
});
