import { type Dirent, readdirSync, statSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import type { Answer } from "../../classroom/marks.ts";
import type { Question } from "../../classroom/questions.ts";
import { InputError } from "../../engine/input-error.ts";
import { machineEndings } from "../../machines/names.ts";
import { causeOf } from "../../node/files/system-error.ts";
import { complain } from "../../node/terminal/output.ts";
import { extensionOf } from "../../text/paths.ts";

/** What systems and editors leave among people's files. */
const litter = /^(\.|~\$|__MACOSX$|Thumbs\.db$|desktop\.ini$)|~$/;

function statOf(path: string) {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false;
}

function entriesOf(folder: string): Dirent[] {
  // Numbers in order of size: q2 before q10.
  const key = ({ name }: Dirent) => name.toLowerCase().replace(/\d+/g, (n) => n.padStart(12, "0"));
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !litter.test(name))
      .sort((one, other) => (key(one) < key(other) ? -1 : 1));
  } catch (error) {
    complain(`Cannot read ${folder}: ${causeOf(error)}.`);
    return [];
  }
}

/** A link to a folder is not followed, since it may lead in a circle. A pipe might never end. */
export function filesIn(folder: string, deep: boolean): string[] {
  return entriesOf(folder).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return deep ? filesIn(path, deep) : [];
    return entry.isFile() || (entry.isSymbolicLink() && (statOf(path)?.isFile() ?? true))
      ? path
      : [];
  });
}

/** Each folder's own name, after as many of its parents' as set it apart from the others. */
function studentNames(folders: readonly string[]): Map<string, string> {
  const names = new Map(folders.map((folder) => [folder, basename(folder)]));
  for (let parts = 2; new Set(names.values()).size < names.size; parts++) {
    const all = [...names.values()];
    for (const [folder, name] of names) {
      if (all.indexOf(name) === all.lastIndexOf(name)) continue;
      names.set(folder, folder.split(sep).slice(-parts).join("/"));
    }
  }
  return names;
}

export interface Search {
  /** The teacher's own files, which are no answers. */
  readonly own: readonly string[];
  questionOf(file: string): Question | undefined;
  /** Whether questions are told apart by the answers' names. */
  readonly byName: boolean;
}

/** The files that are given, and the machines in the folders that are given. */
export function findAnswers(paths: readonly string[], search: Search): Answer[] {
  const seen = new Set(search.own.map((path) => resolve(path)));
  const found = paths
    .flatMap((path) =>
      isFolder(path)
        ? filesIn(path, true).map((file) => ({ file, isGiven: false }))
        : [{ file: path, isGiven: true }],
    )
    .filter(({ file }) => !seen.has(resolve(file)) && seen.add(resolve(file)))
    .map(({ file, isGiven }) => ({
      file,
      folder: dirname(resolve(file)),
      question: search.questionOf(file),
      isMachine: isGiven || machineEndings.includes(extensionOf(file)),
    }));
  // A photograph or a PDF gets a line only where it is all that answers a question.
  const place = ({ folder, question }: (typeof found)[number]) => `${folder}\n${question?.name}`;
  const answered = new Set(found.filter(({ isMachine }) => isMachine).map(place));
  const answers = found.filter(
    (one) => one.isMachine || (search.byName && one.question && !answered.has(place(one))),
  );
  if (answers.length === 0) {
    throw new InputError(
      `There is no machine in ${paths.join(", ")}. A machine's file ends in ${machineEndings.join(" ")}`,
    );
  }
  const students = studentNames(answers.map(({ folder }) => folder));
  return answers.map(({ file, folder, question }) => ({
    file,
    student: students.get(folder) ?? "",
    question,
  }));
}
