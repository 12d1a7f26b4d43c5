import { InputError } from "../../engine/input-error.ts";
import { causeOf } from "../files/system-error.ts";
import { readIfThere, replaceFile } from "../storage/whole-files.ts";

/** Opens a file for a grade book that changes, and gives what writes it anew. */
export function openGradeBookFile(path: string): (csv: string) => void {
  function attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      throw new InputError(`Cannot write the results to ${path}: ${causeOf(error)}.`);
    }
  }
  attempt(() => {
    const there = readIfThere(path) ?? "";
    // Another lesson's marks must not be lost. A book with no pupil in it is no loss.
    if (!/^(?:student,[\d,]+total,notes\n)?$/.test(there))
      throw new Error("it exists already. Give a new name");
    replaceFile(path, there);
  });
  return (csv) => attempt(() => replaceFile(path, csv));
}
