import { zipSync } from "fflate";
import { answersIn } from "../../src/classroom/answers.ts";
import { gradeBookOf } from "../../src/classroom/grade-book.ts";
import { judgeMachine, keyQuestion, textOfFile } from "../../src/classroom/questions.ts";
import { readMachine } from "../../src/machines/formats/read-machine.ts";
import { machineEndings } from "../../src/machines/names.ts";

/** Answers to every question of `markClass`, and to the first of the examples' homework. */
export const right = "regex:(a+b)*abb";
export const wrong = "regex:(a+b)*bb";

const bytesOf = (content) =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

export function zipOf(files) {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, content]) => [path, bytesOf(content)])),
  );
}

/** Marks files, given by their paths in the folder `answers`. One question needs no names. */
export function markClass(files, names = ["q1", "q2"]) {
  const questions = names.map((name) => keyQuestion(name, readMachine(right)));
  const handed = Object.entries(files).map(([path, content]) => ({
    path,
    parts: ["answers", ...path.split("/")],
    bytes: () => bytesOf(content),
  }));
  const asked = { questions, byName: names.length > 1, endings: machineEndings };
  const { students, answers, unmarked, notices } = answersIn(handed, asked, "Nothing.");
  const marks = answers.map((answer) => {
    const { file } = answer.work;
    return {
      ...answer,
      ...judgeMachine(() => textOfFile(file), file.path, questions[answer.question], {}),
    };
  });
  return { ...gradeBookOf(students, questions, [...marks, ...unmarked]), notices };
}
