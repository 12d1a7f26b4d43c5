import { appendFileSync } from "node:fs";
import { InputError } from "../../engine/input-error.ts";
import { resultRows, resultsHeader } from "../../rooms/results-csv.ts";
import type { FinishedRound } from "../../rooms/room.ts";
import { causeOf } from "../files/system-error.ts";
import { readIfThere } from "../storage/whole-files.ts";

/** Opens the file of `--results`, and gives what adds a round to it. Earlier rooms' rows stay. */
export function openResultsFile(path: string): (round: FinishedRound) => void {
  function attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      throw new InputError(`Cannot write the results to ${path}: ${causeOf(error)}.`);
    }
  }

  attempt(() => {
    const before = readIfThere(path) ?? "";
    if (before === "") appendFileSync(path, resultsHeader);
    else if (!before.trimStart().startsWith(resultsHeader.trim()))
      throw new Error("it exists, and holds something else");
    else appendFileSync(path, before.endsWith("\n") ? "" : "\n");
  });
  return (round) => attempt(() => appendFileSync(path, resultRows(round)));
}
