import { existsSync } from "node:fs";
import { type Answer, answersIn, type Mark } from "../../classroom/answers.ts";
import type { Form } from "../../classroom/forms.ts";
import { gradeBookOf } from "../../classroom/grade-book.ts";
import {
  judgeMachine,
  keyQuestion,
  type MachineQuestion,
  type MarkingRules,
  questionsIn,
  testsQuestion,
  textOfFile,
} from "../../classroom/questions.ts";
import { readTests } from "../../classroom/tests-file.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { readMachine } from "../../machines/formats/read-machine.ts";
import { machineEndings, stemOf } from "../../machines/names.ts";
import type { Missing } from "../../machines/table.ts";
import { readPipedText, readText } from "../../node/files/text.ts";
import { complain } from "../../node/terminal/output.ts";
import { Progress } from "../../node/terminal/progress.ts";
import type { Context } from "../../session/context.ts";
import { count, grouped } from "../../text/phrases.ts";
import { loadContext } from "../context.ts";
import { handedFiles, isFolder, questionFiles } from "./mark-files.ts";
import { gradeBookPrinter } from "./mark-output.ts";

/** One kind of answer: which files hold it, and how they are judged. */
interface Marker {
  readonly what: string;
  readonly endings: readonly string[];
  mark(answers: readonly Answer[], onDone: (done: number) => void): Mark[] | Promise<Mark[]>;
}

const companions = {
  build: "exec",
  send: "exec",
  loose: "exec",
  exec: "key",
  column: "gradebook",
  replays: "assignment",
};

function checkCall(paths: readonly string[], given: FlagValues): void {
  if (given.tests === undefined && given.key === undefined && given.assignment === undefined) {
    throw new InputError("mark needs --tests FILE, --key MACHINE or --assignment PLAN.");
  }
  for (const [flag, needed] of Object.entries(companions)) {
    if (given[flag] === undefined || given[flag] === false || given[needed] !== undefined) continue;
    throw new InputError(`--${flag} goes only with --${needed}.`);
  }
  const absent = paths.filter((path) => !existsSync(path));
  const notices = absent.map((path) => `There is no file or folder ${path}.`);
  if (absent.length === paths.length) throw new InputError(itemAt(notices, 0));
  notices.forEach(complain);
}

async function oneQuestion(source: string, isKey: boolean, context: Context, rules: MarkingRules) {
  const { encoding, missing } = rules;
  const piped = source === "-" ? await readPipedText(encoding) : undefined;
  const files = context.platform.files({ encoding, piped });
  if (!isKey) return testsQuestion(stemOf(source), readTests(await files.text(source), source));
  const { findMachine } = await import("../../app/find-machine.ts");
  const key = await findMachine(source, files, { missing });
  return keyQuestion(key.name, key);
}

function folderOfQuestions(files: readonly string[], isKey: boolean, rules: MarkingRules) {
  const { questions, notices } = questionsIn(files, (path) => {
    const text = readText(path, rules.encoding);
    return isKey
      ? keyQuestion(stemOf(path), readMachine(text, path, { missing: rules.missing }))
      : testsQuestion(stemOf(path), readTests(text, path));
  });
  notices.forEach(complain);
  return questions;
}

function machineMarker(questions: readonly MachineQuestion[], rules: MarkingRules): Marker {
  return {
    what: "machine",
    endings: machineEndings,
    mark: (answers, onDone) =>
      answers.map((answer, done) => {
        onDone(done);
        const { file } = answer.work;
        const read = () => textOfFile(file, rules.encoding);
        return {
          ...answer,
          ...judgeMachine(read, file.path, itemAt(questions, answer.question), rules),
        };
      }),
  };
}

async function programsMarker(
  questions: readonly MachineQuestion[],
  given: FlagValues,
): Promise<Marker> {
  const { programEndings } = await import("../../classroom/programs.ts");
  const { programMarker } = await import("./mark-programs.ts");
  return { what: "program", endings: programEndings, mark: programMarker(questions, given) };
}

export async function markCommand(paths: readonly string[], given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  context.warnings.forEach(complain);
  checkCall(paths, given);
  const { encoding } = context.common;
  const rules = {
    encoding,
    missing: given.missing as Missing | undefined,
    must: given.must as Form | undefined,
  };
  const printGradeBook = await gradeBookPrinter(given, encoding);
  if (given.assignment !== undefined) {
    const { markHomework } = await import("./mark-homework.ts");
    return markHomework(context, paths.filter(existsSync), given, printGradeBook);
  }

  const source = String(given.tests ?? given.key);
  const isKey = given.tests === undefined;
  const byName = isFolder(source);
  const files = byName ? questionFiles(source) : [source];
  const questions = byName
    ? folderOfQuestions(files, isKey, rules)
    : [await oneQuestion(source, isKey, context, rules)];
  if (questions.every(({ of }) => of === 0)) throw new InputError(`${source} holds no question.`);
  const marker =
    given.exec === undefined
      ? machineMarker(questions, rules)
      : await programsMarker(questions, given);

  // A file that is named as an answer is marked, even if it is the key.
  const own = files.filter((file) => !paths.includes(file));
  if (given.gradebook !== undefined) own.push(String(given.gradebook));
  const { students, notices, answers, unmarked } = answersIn(
    handedFiles(paths.filter(existsSync), own),
    { questions, byName, endings: marker.endings },
    `There is no ${marker.what} in ${paths.join(", ")}.`,
  );
  notices.forEach(complain);
  const progress = new Progress();
  const marks = await marker.mark(answers, (done) =>
    progress.update(() => `${grouped(done)} of ${count(answers.length, "answer")}`),
  );
  progress.clear();
  return printGradeBook(gradeBookOf(students, questions, [...marks, ...unmarked]));
}
