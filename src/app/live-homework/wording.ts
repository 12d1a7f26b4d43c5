import { count } from "../../text/phrases.ts";
import type { Marks, PupilMarks } from "./class-marks.ts";

/** Whether the pupil has answered, rightly or not. */
export function isAnswered({ state }: PupilMarks["cells"][number]): boolean {
  return state !== "missing" && state !== "begun";
}

/** The points, where a tick or a cross would not say them. */
export function pointsShown(
  cell: PupilMarks["cells"][number],
  task: Marks["tasks"][number] | undefined,
) {
  return isAnswered(cell) && cell.state !== "doubtful" && task?.of !== 1 ? cell.points : undefined;
}

export function hasBegun({ cells }: PupilMarks): boolean {
  return cells.some(({ state }) => state !== "missing");
}

export function classSentence({ pupils }: Marks): string {
  const through = pupils.filter(({ cells }) => cells.every(isAnswered)).length;
  return `${through} of ${count(pupils.length, "pupil")} finished`;
}

export function pupilSentence({ name, total, cells }: PupilMarks, { most }: Marks): string {
  const tasks = cells.flatMap(({ state, said }, at) =>
    state === "missing" ? [] : `Task ${at + 1}: ${said.replace(/\.$/, "")}.`,
  );
  return [`${name} has ${total} of ${count(most, "point")}.`, ...tasks].join(" ");
}
