// Which files are hand-ins, and whose.
import { InputError } from "../../engine/input-error.ts";
import { groupedBy, itemAt } from "../../engine/lists.ts";
import { nameKey, stemOf } from "../../machines/names.ts";
import { checkSize } from "../../session/files/size-limit.ts";
import { causeIn, type HandedFile, inNaturalOrder, withZipsOpened } from "../handed-files.ts";
import { textOfFile } from "../questions.ts";
import { rollOf } from "../students/students.ts";
import type { Student, Work } from "../students/work.ts";
import { type HandIn, handInFileName, handInText, readHandIn } from "./hand-in.ts";

/** A file that was given to be marked. */
export interface Collected {
  readonly work: Work;
  /** Whose it is by a course site's word, which beats the name inside. */
  readonly owner: Student | undefined;
  /** The pupil's name inside it, or else the best that its own name gives. */
  readonly name: string;
  readonly handIn?: HandIn | undefined;
  /** Why it is no hand-in. */
  readonly fault?: string | undefined;
}

export interface Pupil {
  readonly student: Student;
  readonly files: readonly Collected[];
}

const mostMebibytes = 8;

function collected(found: Work, student: Student): Collected {
  const work = { ...found, named: true };
  const { path, fault } = work.file;
  const owner = student.site && student;
  let text = "";
  try {
    if (fault !== undefined) throw new InputError(fault);
    const bytes = work.file.bytes();
    checkSize(bytes.length, path, mostMebibytes);
    text = textOfFile({ ...work.file, bytes: () => bytes });
    const handIn = readHandIn(text, path);
    return { work, owner, name: handIn.name, handIn };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The beginning of a file that was cut off still says whose it is.
    const [, inside] =
      /^\{"format":\d+,"kind":"hand-in","name":"([^"\\\p{C}]{1,100})"/u.exec(text) ?? [];
    const cause = causeIn(error.message, path).replace(/[^.]*--encoding.*$/, "");
    return { work, owner, name: inside ?? stemOf(work.ownName), fault: cause };
  }
}

/** A hand-in is known by what it holds, whatever its file is called. */
export function collect(files: readonly HandedFile[]): Collected[] {
  const asked = { questions: [{ name: "" }], byName: false, endings: [".json"] };
  const { students } = rollOf(withZipsOpened(files), asked);
  return students.flatMap((student) => student.works.map((work) => collected(work, student)));
}

/** A hand-in that came by no file, as in a room. */
export function collectedFrom(handIn: HandIn): Collected {
  const path = handInFileName(handIn);
  const bytes = () => new TextEncoder().encode(handInText(handIn));
  return itemAt(collect([{ path, parts: [path], bytes }]), 0);
}

/** The files of one name, parted by the copies of the assignment that they were made from. */
function namesakes(files: readonly Collected[], id: string): Pupil[] {
  const isMeant = ({ handIn }: Collected) => handIn?.assignment === id;
  const copies = [...groupedBy(files.filter(isMeant), ({ handIn }) => handIn?.copy).values()];
  const groups = copies.length > 1 ? copies : [files];
  if (copies.length > 1) copies[0]?.push(...files.filter((file) => !isMeant(file)));
  const doubt =
    groups.length > 1
      ? "Hand-ins with this name come from different devices. If they are one pupil's, keep one."
      : undefined;
  return groups.map((own, at) => {
    const name = itemAt(own, 0).name + (at > 0 ? ` (${at + 1})` : "");
    return { student: { name, doubt, works: own.map(({ work }) => work) }, files: own };
  });
}

/** A row for each pupil. `id` is the assignment's. */
export function pupilsAmong(files: readonly Collected[], id: string): Pupil[] {
  const groups = groupedBy(files, ({ owner, name }) => owner ?? nameKey(name));
  const pupils = [...groups].flatMap(([owner, own]): Pupil[] =>
    typeof owner === "string"
      ? namesakes(own, id)
      : [{ student: { ...owner, works: own.map(({ work }) => work) }, files: own }],
  );
  return inNaturalOrder(pupils, ({ student }) => student.name);
}
