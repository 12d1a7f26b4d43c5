import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { markClass, right, wrong, zipOf } from "../../test/support/classroom.ts";
import { machineOf, nthFromEnd } from "../../test/support/machines.ts";
import { gradeBookCsv, markLines } from "./grade-book-text.ts";
import { harmlessName, ProgramCheck } from "./programs.ts";
import { judgeMachine, keyQuestion, testsQuestion } from "./questions.ts";
import { columnNamed, fillSheet } from "./site-grades.ts";
import { readSiteSheet } from "./site-sheet.ts";
import { readTests } from "./tests-file.ts";

const judge = (question, text, rules = {}) => judgeMachine(() => text, "a.txt", question, rules);
const keyed = (text) => keyQuestion("q", machineOf(text));
const turnstile = "State,coin,push\nlocked,unlocked,\nunlocked,,locked";

describe("one answer", () => {
  test("its counterexample is a shortest failed test", () => {
    const question = testsQuestion("q", readTests("aaa 0\naa 0\na 1\nb 0", "q"));
    expect(judge(question, "regex:a*")).toEqual({
      passed: 2,
      mistake: { counterexample: "aa", explanation: "should reject aa" },
    });
  });

  test("past the limit, it is that one file's problem", () => {
    const question = keyed(nthFromEnd(20));
    expect(judge(question, nthFromEnd(20)).problem).toMatch(/limit of 100,000 states/);
    expect(judge(question, "regex:a")).toMatchObject({ mistake: { counterexample: "a" } });
  });

  test("its missing transitions follow the key", () => {
    const nfa = "stateDiagram\n[*]-->p\np-->p:a,b\np-->q:a\nq-->r:b\nr-->[*]";
    expect(judge(keyed("regex:(a+b)*ab"), nfa).passed).toBe(1);
    expect(judge(keyed("regex:go"), "State,g,o\np,q,\nq,,r\nr*,,").passed).toBe(1);
    expect(
      judge(keyed(turnstile), "digraph{locked->unlocked[label=coin];unlocked->locked[label=push]}")
        .passed,
    ).toBe(1);
  });

  test("a turnstile that stays unlocked is wrong", () => {
    const { mistake } = judge(
      keyed(turnstile),
      "State,coin,push\nlocked,unlocked,\nunlocked,,unlocked",
    );
    expect(mistake.explanation).toBe("after coin push it is in unlocked, but the key is in locked");
  });

  test("one with a final state, against a key with none, is left to the teacher", () => {
    expect(judge(keyed(turnstile), turnstile.replace("\nlocked", "\nlocked*")).doubt).toBe(
      "unseen",
    );
  });

  const partial = "δ,a,b\n->p,q,-\n*q,-,-";
  const complete = "δ,a,b\n->p,q,t\n*q,t,t\nt,t,t";
  test.each([
    ["dfa", "regex:a", "It is an expression, not a DFA."],
    [
      "dfa",
      "<structure><type>re</type><expression>a</expression></structure>",
      "It is an expression, not a DFA.",
    ],
    ["dfa", "δ|a\n->p|{q,r}\n*q|-\nr|-", "It is not a DFA: p has a choice on a."],
    ["dfa", partial, undefined],
    ["complete", partial, "It is not complete: p has no transition on b."],
    ["complete", "δ,a\n->p,q\n*q,t\nt,t", "It is not complete: p has no transition on b."],
    ["complete", complete, undefined],
    ["minimal", partial, undefined],
    ["minimal", complete, undefined],
    [
      "minimal",
      "δ,a,b\n->p,q,t\n*q,u,t\nt,t,t\nu,u,u",
      "It is not minimal: it has 4 states, and 3 would do.",
    ],
    ["minimal", `${partial}\nr,q,q`, "It is not minimal: r cannot be reached."],
  ])("--must %s of %j", (must, text, problem) => {
    expect(judge(keyed(complete), text, { must })).toEqual(
      problem ? { passed: 0, problem } : { passed: 1 },
    );
  });
});

test("students' text stays text in the grade book", () => {
  const files = {
    "=1+1/q1.txt": right,
    "=1+1/q2.txt": wrong,
    'Lee, "Al"\x1b[2J/q1.txt': "nothing",
  };
  expect(gradeBookCsv(markClass(files, ["q1", "-q2"])).split("\n")).toEqual([
    `student,q1,"'-q2",total,notes`,
    `"'=1+1",1,0,1,"'-q2: should reject bb"`,
    expect.stringMatching(/^"Lee, ""Al""",0,,0,"q1: It has no table/),
    "",
  ]);
});

test("notes beside the one answer do not count, but a broken later version does", () => {
  const book = markClass(
    {
      "ann_1_10_mine.txt": right,
      "ann_1_11_readme.txt": "Dear teacher",
      "bao_2_12_mine.txt": right,
      "bao_2_13_mine-1.txt": "regex:(",
      "cy_3_14_mine.txt": "{\\rtf1 regex:a}",
    },
    ["q"],
  );
  expect(book.rows).toMatchObject([
    { total: 1, settled: true },
    { total: 0, settled: true, needsEye: true },
    { settled: false },
  ]);
});

test("a zip that cannot be opened costs only its own student's mark", () => {
  const nested = (depth) =>
    zipOf(depth === 0 ? { "q1.txt": right } : { "in.zip": nested(depth - 1) });
  const stating = (size) => {
    const bytes = zipOf({ "q1.txt": " ".repeat(5000) });
    const entry = Buffer.from(bytes).lastIndexOf("PK\x01\x02");
    new DataView(bytes.buffer).setUint32(entry + 24, size, true);
    return bytes;
  };
  const many = Object.fromEntries(
    Array.from({ length: 10_001 }, (_, at) => [`f${at}`, new Uint8Array()]),
  );
  const book = markClass({
    "class.zip": zipOf({
      "Ann/a.zip": zipOf({ "../../q1.txt": right }),
      "Bao/a.zip": nested(3),
      "Cy/a.zip": stating(2 ** 30),
      "Di/a.zip": stating(10),
      "Eve/a.zip": zipOf({ "q1.txt": right }).subarray(0, 60),
      "Fay/a.zip": zipOf({}),
      "Gus/a.zip": zipSync(many, { level: 0 }),
    }),
  });
  expect(book.rows.map(({ notes, settled }) => settled || notes.join())).toEqual([
    true,
    "in.zip: It is deeper than the limit of 4 zips.",
    "a.zip: It unpacks to more than the limit of 256 MiB.",
    expect.stringContaining("is damaged"),
    expect.stringContaining("a.zip: It is cut off"),
    "a.zip: It is empty.",
    "a.zip: It holds more than the limit of 10,000 files.",
  ]);
  expect(markLines(book).at(-1)).toBe("6 students need your eye: Bao, Cy, Di, Eve, Fay, Gus.");
});

describe("a site's grade book", () => {
  function fill(text, files, column) {
    const sheet = readSiteSheet(new TextEncoder().encode(text), "book.csv");
    return fillSheet(sheet, columnNamed(sheet, column), markClass(files, ["q1", "q2", "q3"]));
  }

  const canvas = (ann, bao) =>
    [
      "\ufeffStudent,ID,SIS Login ID,Section,Quiz (7),HW 3 (81),Current Score",
      ",,,,,Manual Posting,",
      "    Points Possible,,,,5.00,10.00,(read only)",
      `"Lee, Ann",4711,007,"A ""1""",4.00,${ann},80.00`,
      `"Lee, Ann",4712,008,A,,${bao},`,
      '"Ng, Cy",5,,A,,EX,',
      '"Ott, Di",6,,A,,,',
      '"Poe, Eve",7,,A,,2.00,',
      "",
    ].join("\r\n");
  const download = {
    "leeann_4711_1_q1.txt": right,
    "leeann_4711_2_q2.txt": right,
    "leeann_4712_3_q1.txt": wrong,
    "ngcy_5_4_q1.txt": right,
    "ottdi_6_5_q1.txt": right,
    "ottdi_6_6_q2.pdf": "%PDF-",
    "zed_9_7_q1.txt": right,
  };

  test("Canvas's gets the scaled totals, and every other byte stays", () => {
    const { text, notices } = fill(canvas("", "1.00"), download, "hw 3");
    expect(text).toBe(canvas("6.67", "0"));
    expect(notices).toEqual([
      "zed handed in work, but is not found in book.csv.",
      "Lee, Ann (4712) had the grade 1.00, which becomes 0.",
      expect.stringMatching(/^Ng, Cy \(5\) .* excused/),
      expect.stringMatching(/^Ott, Di \(6\) gets no grade until you have looked: q2: .*\.pdf/),
      "Poe, Eve (7) is in book.csv, but no work of theirs was found.",
    ]);
    expect(() => fill(canvas("", ""), download)).toThrow('--column with "Quiz (7)" or "HW 3 (81)"');
  });

  test("without a site's ids, only a whole name that is unique is found", () => {
    const { text } = fill(
      canvas("", ""),
      { "Ann Lee/q1.txt": right, "Di Ott/q1.txt": right },
      "81",
    );
    expect(text).toBe(canvas("", "").replace("6,,A,,,", "6,,A,,3.33,"));
  });

  test.each([
    [
      'Identifier,"Full name",Status,Grade,"Maximum Grade","Feedback comments"\n"Participant 8","Ann Lee",Submitted,#,100.00,"a\r\nb"\n',
      "33.33",
    ],
    [
      'ID,"Vollständiger Name",Status,Bewertung,Bestwertung,Feedback\nTeilnehmer/in8,"Ann Lee",Abgegeben,#,"100,00",\n',
      '"33,33"',
    ],
    ["Identifier;Status;Grade;Maximum grade\nParticipant 8;Submitted;#;3", "1"],
  ])("Moodle's %j is filled", (sheet, grade) => {
    const files = { "Ann Lee_8_assignsubmission_file/q1.txt": right };
    expect(fill(sheet.replace("#", ""), files).text).toBe(sheet.replace("#", grade));
  });

  test("a Moodle group's grade goes to its members, and not to the student with its number", () => {
    const sheet = (grade) =>
      `Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 8,Ann Lee,Blue,,3\nParticipant 9,Bao Wu,Red,${grade},3\nParticipant 10,Cy Ng,Red,${grade},3`;
    expect(fill(sheet(""), { "Red_8_assignsubmission_file/q1.txt": right }).text).toBe(sheet("1"));
  });
});

test("a program that repeats its last event for ever is judged by the states that it went through", () => {
  const check = new ProgramCheck(machineOf("State,go\neven,odd\nodd,even"), {
    send: new Map(),
    loose: true,
  });
  const passes = (output) => check.passes(check.trials[1], { output, stopped: true });
  expect(
    ["even odd ".repeat(50), `${"even odd ".repeat(50)}even`, "even ".repeat(50)].map(passes),
  ).toEqual([true, true, false]);
});

test.each(["$(touch x).c", "-rf .c", "a;b'\"`\n.c", "@args.c"])("%j is made harmless", (name) => {
  expect(harmlessName(name)).toMatch(/^\w[\w.-]*\.c$/);
});
