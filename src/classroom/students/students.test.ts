import { expect, test } from "vitest";
import { markClass, right, wrong, zipOf } from "../../../test/support/classroom.ts";
import { seededRandom } from "../../engine/random.ts";
import { rowNames } from "../grade-book.ts";

/** Each row as `name cells`, with `-` for an empty cell and `!` where it needs the teacher's eye. */
function rowsOf(book) {
  return book.rows.map(({ cells, needsEye }, at) => {
    const points = cells.map((cell) => cell.points ?? "-").join("");
    return `${rowNames(book)[at]} ${points}${needsEye ? "!" : ""}`;
  });
}

/** Paths between commas. One that ends in `?` is a wrong answer, and `.txt` is understood. */
function classOf(paths, names) {
  const files = paths.split(", ").map((path) => {
    const bare = path.replace(/\?$/, "");
    return [/\.[a-z]+$/.test(bare) ? bare : `${bare}.txt`, path === bare ? right : wrong];
  });
  return markClass(Object.fromEntries(files), names);
}

test.each([
  ["A/Ann_Q1, A/Bao_Q1?, B/Cy_Q1", "Ann 1-, Bao 0-, Cy 1-"],
  ["Smith/Ann_Q1, Smith/Bao_Q1?, Jones/Cy_Q1", "Ann 1-, Bao 0-, Cy 1-"],
  ["A/Ann_Q1, B/Bao_Q2", "Ann 1-, Bao -1"],
  ["Ann_Q1, Bao_Q1, late/Cy_Q1, late/Di_Q1?", "Ann 1-, Bao 1-, Cy 1-, Di 0-"],
  ["Ann_Q1, Bao_Q2", "Ann 1-, Bao -1"],
  ["Ann_Q1, Bao_Q1, late/Ann_Q2", "Ann 11, Bao 1-"],
  ["Ann/q1/q1, Ann/q2/q2?", "Ann 10"],
  ["Ann/q1/answer, Ann/q2/mine?, Bao/Q1/x", "Ann 10, Bao 1-"],
  ["q1/Ann, q1/Bao?, q2/Ann, q2/Bao", "Ann 11, Bao 01"],
  [
    "Ann Block/ann_q1, Ann Block/block_q2, Ann Page_q1, Ann_q1",
    "Ann 1-, Ann Block 11, Ann Page 1-",
  ],
  ["Lee_Q1, lee-q2", "Lee 11"],
  ["AnnLeeQ1, ann_lee_q2, bao_hw3_q1, Q2 Bao final", "ann_lee 11, bao 11"],
  ["Ann/automata_q1, Bao/automata_q1?, Bao/automata_q2", "Ann 1-, Bao 01"],
  ["Ann/ends_q1, Ann/even_q2, Bao/q1", "Ann 11, Bao 1-"],
  ["Ann/q1, Cy/scan.pdf, Di/q1.jflap, Eve/q1, Eve/q2.png", "Ann 1-, Cy --!, Di 1-, Eve 10!"],
  ["Ann_Q1, Cy.pdf, README.md", "Ann 1-, Cy --!"],
  ["Ann/old_q1, Ann/final_q1?, Ann/q2, Bao/q1", "Ann -1!, Bao 1-"],
  ["old_q1, final_q1?", "answers --!"],
  ["Ann/q1, Ann/q1 (1)?, Bao/q1, Bao/q1_final?, Cy/q1, Cy/q1.md", "Ann --!, Bao --!, Cy 1-"],
  ["A/Ann/q1, B/Ann/q1?, B/Bao/q2", "A/Ann 1-, B/Ann 0-, Bao -1"],
  ["student 1/q1, student 2/q1?, 3/q2", "3 -1, student 1 1-, student 2 0-"],
  ["Ann/cs_101_2024_q1, Bao/cs_101_2024_q1?", "Ann 1-, Bao 0-"],
  ["cs_101_2024_fall/Ann/q1, cs_101_2024_fall/Bao/q1?", "Ann 1-, Bao 0-"],
  ["Ann_2024_10_15_q1, Bao_2024_10_15_q1?", "Ann_2024_10_15 1-, Bao_2024_10_15 0-"],
  [
    "leeann_4711_90210_q1?, leeann_LATE_4711_90233_q1-1, wubao_12_text.html",
    "leeann 1-, wubao --!",
  ],
  ["anon_x7Kp2_5_q1, LATE_anon_b3Zq9_6_q1?", "anon_b3Zq9 0-, anon_x7Kp2 1-"],
  [
    "Ann Lee_8_assignsubmission_file/a/b/q1, Ann Lee_8_assignsubmission_onlinetext/q2",
    "Ann Lee 11",
  ],
  [
    "Ann Lee_8_assignsubmission_file_q1, Ann Lee_9_assignsubmission_file_/q1?",
    "Ann Lee (8) 1-, Ann Lee (9) 0-",
  ],
  // These could mean two things.
  ["Ann/alpha_q1, Ann/beta_q1, Bao/q1", "Ann 1-!, Bao 1-"],
  ["Ann/q1, Bao/q1, late/Ann/q1?", "answers/Ann 1-!, Bao 1-, late/Ann 0-!"],
  ["Ann_Q1, Ann Lee_Q2, Bao_Q1", "Ann 1-!, Ann Lee -1!, Bao 1-"],
  ["José_Q1, Jose_Q2", "Jose -1!, José 1-!"],
  ["Ann_Q1, Bao_Q1, q2", "Ann 1-, answers -1!, Bao 1-"],
])("%s gives %s", (paths, rows) => {
  expect(rowsOf(classOf(paths)).join(", ")).toBe(rows);
});

test.each([
  ["Ann, Bao?, Anna.md", "Ann 1, Anna 1, Bao 0"],
  ["Ann/dfa, Bao/mine?, Cy/x/y/z", "Ann 1, Bao 0, Cy 1"],
  ["A/Ann, A/Bao?, B/Cy", "Ann 1, Bao 0, Cy 1"],
  ["Ann/q1, Ann/q2?, Bao/q1?, Bao/q2", "Ann 1!, Bao 0!"],
  ["ann_1_5_q2, ann_1_6_q3?, bao_2_7_q2?, bao_2_8_q2-1", "ann -!, bao 1"],
  ["Ann/one, Ann/two?, Bao/answer", "Ann -!, Bao 1"],
])("with one question, %s gives %s", (paths, rows) => {
  expect(rowsOf(classOf(paths, ["q1"])).join(", ")).toBe(rows);
});

test.each([
  ["q1 q11", "lee_1_5_q1-1", "q1"],
  ["q1 q1-1", "lee_1_5_q1-1", "q1-1"],
  ["q1 q1-1", "Lee_q11", "q1-1"],
  ["1 2", "lee_1_5_q2-1", "2"],
  ["1 2", "Lee_q1 (2)", "1"],
  ["1 3", "lee_1_5_hw3-1", "1"],
  ["1 2", "Lee_q11", undefined],
  ["1a q01a q11-a", "Lee_Q01_a", "q01a"],
  ["1a q01a q11-a", "lee.q11a.md", "q11-a"],
  ["1a q01a q11-a", "Lee 1A", "1a"],
  ["q1 q2", "Question 2", "q2"],
  ["q1 q2", "leeq2", "q2"],
  ["q1 q2", "Lee_q1b", undefined],
  ["q1 q2", "q1 and q2 by Lee", undefined],
])("among %s, %s answers %s", (names, path, question) => {
  const { rows, questions } = classOf(path, names.split(" "));
  expect(questions[rows[0].marks[0].question]?.name).toBe(question);
});

test("a doubt says how to settle it, and two answers that differ are both named", () => {
  const [ann] = classOf("Ann/alpha_q1, Ann/beta_q1?, Bao/q1").rows;
  expect(ann).toMatchObject({ total: undefined, settled: false });
  expect(ann.notes).toEqual([
    expect.stringMatching(/"alpha" and "beta" .* may be different people. If so, move/),
    expect.stringMatching(/^q1: alpha_q1.txt earns 1 and beta_q1.txt earns 0/),
  ]);
  expect(classOf("Smith/Ann_Q1, Smith/Bao_Q1, Jones/Cy_Q1").notices[0]).toContain(
    '"Smith" is read as',
  );
});

const people = [
  "Ann Lee",
  "Bao Wu",
  "Cy O'Neil",
  "Dörte Groß",
  "Eve",
  "李 明",
  "Fay Ng",
  "My Tran",
];

/** Each gives the path of one answer. */
const layouts = {
  folders: ({ name, place }, question) => `${place}${name}/${question}.txt`,
  "folders with prefixes": ({ name, place }, question) => `${place}${name}/${name}_${question}.txt`,
  "folders with the homework's name": ({ name, place }, question) =>
    `${place}${name}/automata-${question}.md`,
  "a folder for each answer": ({ name, place }, question) =>
    `${place}${name}/${question}/answer.txt`,
  prefixes: ({ name, place }, question, vary) => `${place}${vary(name)}_${question}.txt`,
  suffixes: ({ name, place }, question, vary) => `${place}${question} - ${vary(name)}.txt`,
  "a folder for each question": ({ name, place }, question) =>
    `${place}${question.toLowerCase()}/${name}.txt`,
  "a zip for each student": ({ name, place }, question) => `${place}${name}.zip/${question}.txt`,
  "zips in folders": ({ name, place }, question) => `${place}${name}/work.zip/hw3/${question}.txt`,
  canvas: ({ name, id, late }, question, _vary, file) =>
    `${name.toLowerCase().replace(/[ ']/g, "")}${late ? "_LATE" : ""}_${id}_${file}_${question}.txt`,
  "canvas with zips": ({ name, id }, question) =>
    `${name.toLowerCase().replace(/[ ']/g, "")}_${id}_${id}0_hw.zip/inner.zip/${question}.txt`,
  moodle: ({ name, id }, question) => `${name}_${id}_assignsubmission_file/${question}.txt`,
  "moodle with folders": ({ name, id, place }, question) =>
    `${place}${name}_${id}_assignsubmission_file_/my work/${question}.txt`,
  "moodle flat": ({ name, id }, question) => `${name}_${id}_assignsubmission_file_${question}.txt`,
};

/** Turns the paths that lead through a zip into real zips. */
function withZips(files) {
  const plain = {};
  const zips = {};
  for (const [path, content] of Object.entries(files)) {
    const [, zip, inner] = /^(.*?\.zip)\/(.*)$/.exec(path) ?? [];
    if (zip) zips[zip] = { ...zips[zip], [inner]: content };
    else plain[path] = content;
  }
  for (const [path, inner] of Object.entries(zips)) plain[path] = zipOf(withZips(inner));
  return plain;
}

test.each(Object.keys(layouts))("a class laid out as %s gets its own grade book", (layout) => {
  for (let seed = 0; seed < 25; seed++) {
    const random = seededRandom(`${layout} ${seed}`);
    const pick = (items) => items[random.integer(0, items.length - 1)];
    const vary = (text) => pick([text, text.toLowerCase(), text.toUpperCase()]);
    const sections = pick([[""], ["A/", "B/"], ["Section 1/", "Section 2/"]]);
    const names = people.filter((_, at) => at < 2 || random.integer(0, 1) === 0);
    const students = names.map((name, at) => {
      const late = random.integer(0, 3) === 0;
      const place = sections[at % sections.length] + (late ? "late/" : "");
      return {
        name,
        late,
        place,
        id: 100 + at,
        points: [pick([0, 1]), pick([0, 1, undefined]), pick([0, 1, undefined])],
      };
    });
    // A second Ann Lee, where a section or a site can tell the two apart.
    if (sections.length > 1 || /canvas|moodle/.test(layout)) {
      students.push({
        name: "Ann Lee",
        place: sections.at(-1),
        id: 99,
        points: [pick([0, 1]), 1, 0],
      });
    }
    const files = {};
    for (const student of students) {
      for (const [at, points] of student.points.entries()) {
        const path = layouts[layout](
          student,
          vary(`q${at + 1}`),
          vary,
          9000 + Object.keys(files).length,
        );
        if (points !== undefined) files[path] = points ? right : wrong;
      }
    }
    const zipped = withZips(files);
    const book = markClass(pick([zipped, { "download.zip": zipOf(zipped) }]), ["q1", "q2", "q3"]);
    const line = (name, points) =>
      `${name.split("/").at(-1).toUpperCase().replace(/[ ']/g, "")} ${points}`;
    expect(
      book.rows
        .map(({ student, cells }) =>
          line(
            student.name,
            cells.map(({ points }) => points),
          ),
        )
        .sort(),
      Object.keys(files).join("\n"),
    ).toEqual(students.map(({ name, points }) => line(name, points)).sort());
  }
});
