// What the files that a teacher gives to the page are for, and the questions among them.
import { type HandedFile, isZip, nameOf, withZipsOpened } from "../../classroom/handed-files.ts";
import {
  keyQuestion,
  type MachineQuestion,
  questionsIn,
  testsQuestion,
  textOfFile,
} from "../../classroom/questions.ts";
import { readSiteSheet } from "../../classroom/site-sheet.ts";
import { siteNameOf } from "../../classroom/students/sites.ts";
import { readTests } from "../../classroom/tests-file.ts";
import { faultOf, InputError } from "../../engine/input-error.ts";
import { groupedBy, itemAt } from "../../engine/lists.ts";
import { readMachine } from "../../machines/formats/read-machine.ts";
import { stemOf } from "../../machines/names.ts";
import { extensionOf } from "../../text/paths.ts";

export type Slot = "answers" | "key" | "sheet";
export type KeyKind = "key" | "tests";

export interface Key {
  readonly questions: readonly MachineQuestion[];
  readonly byName: boolean;
  readonly notices: readonly string[];
}

/** The page has no flag to offer for a file's encoding. */
export function withoutFlags(message: string): string {
  return message.replace(/[^.]*--encoding.*$/, " Save it as UTF-8.");
}

/** The files by the folder, zip or single file that was given. */
export function givenItems(files: readonly HandedFile[]): Map<string, HandedFile[]> {
  return groupedBy(files, ({ parts }) => itemAt(parts, 0));
}

function slotOf(name: string, first: HandedFile, filled: ReadonlySet<Slot>): Slot {
  if (siteNameOf(name)) return "answers";
  if (first.parts.length > 1 || isZip(name)) {
    return /(^|[^a-z])(keys?|tests|solutions?)$/i.test(stemOf(name)) ? "key" : "answers";
  }
  const isSheet =
    extensionOf(name) === ".csv" && !faultOf(() => readSiteSheet(first.bytes(), name));
  if (isSheet) return "sheet";
  return filled.has("key") && !filled.has("answers") ? "answers" : "key";
}

/** Sorts files that were dropped on no slot in particular. */
export function bySlot(files: readonly HandedFile[], filled: ReadonlySet<Slot>) {
  const slots = new Map(
    [...givenItems(files)].map(([name, own]) => [name, slotOf(name, itemAt(own, 0), filled)]),
  );
  return groupedBy(files, ({ parts }) => slots.get(itemAt(parts, 0)) ?? "answers");
}

/** Files are tests if none is a machine, and one has verdicts. */
export function kindOf(given: readonly HandedFile[]): KeyKind {
  const texts = withZipsOpened(given).flatMap((file) =>
    faultOf(() => textOfFile(file)) ? [] : textOfFile(file),
  );
  const hasVerdicts = (text: string) =>
    !faultOf(() => readTests(text, "")) || /[\s,;]reject\s*$/im.test(text);
  const isMachine = (text: string) => !faultOf(() => readMachine(text));
  return texts.some(hasVerdicts) && !texts.some(isMachine) ? "tests" : "key";
}

export function keyIn(given: readonly HandedFile[], kind: KeyKind): Key {
  const files = new Map(withZipsOpened(given).map((file) => [file.path, file]));
  const { questions, notices } = questionsIn([...files.keys()], (path) => {
    const file = files.get(path) as HandedFile;
    const [name, text] = [stemOf(nameOf(file)), textOfFile(file)];
    return kind === "key"
      ? keyQuestion(name, readMachine(text, path))
      : testsQuestion(name, readTests(text, path));
  });
  if (questions.every(({ of }) => of === 0)) throw new InputError(notices[0] ?? "It is empty.");
  const byName = [...files.values()].some(({ parts }) => parts.length > 1) || files.size > 1;
  return { questions, byName, notices };
}

export function keyOfExpression(expression: string): Key {
  const text = /^regex:/i.test(expression) ? expression : `regex:${expression}`;
  const question = keyQuestion("Answer", readMachine(text, "The expression"));
  return { questions: [question], byName: false, notices: [] };
}
