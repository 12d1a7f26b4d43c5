import { existsSync } from "node:fs";
import { findMachine, type MachineFiles } from "../../app/find-machine.ts";
import { gradeBookCsv, markLines } from "../../classroom/grade-book.ts";
import { markAnswer, markJson } from "../../classroom/marks.ts";
import {
  keyQuestion,
  type Question,
  questionFinder,
  questionKey,
  testsQuestion,
  unreadableQuestion,
} from "../../classroom/questions.ts";
import { readTests } from "../../classroom/tests-file.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { readMachine } from "../../machines/formats/read-machine.ts";
import { stemOf } from "../../machines/names.ts";
import { hasFinalState, type Missing, outputKind } from "../../machines/table.ts";
import { readPipedText, readText } from "../../node/files/text.ts";
import { complain, print, write, writeAll } from "../../node/terminal/output.ts";
import { printableJson } from "../../text/printable.ts";
import { loadContext } from "../context.ts";
import { filesIn, findAnswers, isFolder } from "./mark-files.ts";

type QuestionReader = (named: string) => Promise<Question>;

function testsReader(files: MachineFiles): QuestionReader {
  return async (path) => testsQuestion(stemOf(path), readTests(await files.text(path), path));
}

function keyReader(files: MachineFiles, missing: Missing | undefined): QuestionReader {
  return async (named) => {
    const key = await findMachine(named, files, { missing });
    if (!hasFinalState(key) && !outputKind(key)) {
      complain(`The key ${named} has no final state and no output, so it accepts nothing.`);
    }
    return keyQuestion(key.name, key);
  };
}

/** A file that cannot be read gets a warning, and the other questions are still marked. */
async function questionsIn(files: readonly string[], read: QuestionReader): Promise<Question[]> {
  const questions = new Map<string, Question>();
  for (const file of files) {
    const key = questionKey(stemOf(file));
    if (questions.has(key)) throw new InputError(`${file} has the name of another question.`);
    try {
      questions.set(key, await read(file));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(error.message);
      questions.set(key, unreadableQuestion(stemOf(file)));
    }
  }
  return [...questions.values()];
}

export async function markCommand(paths: readonly string[], given: FlagValues): Promise<void> {
  const context = await loadContext(given);
  context.warnings.forEach(complain);
  const { encoding } = context.common;
  const missing = given.missing as Missing | undefined;
  const source = (given.tests ?? given.key) as string | undefined;
  if (source === undefined) throw new InputError("mark needs --tests FILE or --key MACHINE.");
  const absent = paths.filter((path) => !existsSync(path));
  const notices = absent.map((path) => `There is no file or folder ${path}.`);
  if (absent.length === paths.length) throw new InputError(itemAt(notices, 0));
  notices.forEach(complain);

  const piped = source === "-" ? await readPipedText(encoding) : undefined;
  const access = context.platform.files({ encoding, piped });
  const read = given.tests === undefined ? keyReader(access, missing) : testsReader(access);
  const byName = isFolder(source);
  const files = byName ? filesIn(source, false) : [source];
  const questions = byName ? await questionsIn(files, read) : [await read(source)];
  if (questions.every(({ of }) => of === 0)) throw new InputError(`${source} holds no question.`);
  const questionOf = byName ? questionFinder(questions) : () => questions[0];
  // A file that is named as an answer is marked, even if it is the key.
  const own = files.filter((file) => !paths.includes(file));

  const marks = findAnswers(paths, { own, questionOf, byName }).map((answer) =>
    markAnswer(answer, (file) => readMachine(readText(file, encoding), file, { missing })),
  );
  if (given.json) return writeAll(marks.map(markJson).map(printableJson), "\n");
  return given.csv ? write(gradeBookCsv(marks, questions)) : print(markLines(marks));
}
