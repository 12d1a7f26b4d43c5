import { itemAt } from "../../../engine/lists.ts";
import type { CourseRecord } from "../records/digest.ts";
import type { Pace } from "../rules/teaching-options.ts";
import { type Lesson, landmarks } from "./lessons.ts";

/** From these speeds on, a typist skips the lessons on single letters, and then all but the last. */
export const placingSpeeds = { letters: 30, end: 60 };

/** The best speed and the best accuracy with which a lesson was passed. */
export function bestPass(record: CourseRecord | undefined, { id }: Lesson): Pace | undefined {
  return record?.passed.find(({ name }) => name === id);
}

/** The lesson for someone who has passed none, by their speed outside the course. */
export function placedAt(course: readonly Lesson[], speed = 0): Lesson {
  const landmark = speed >= placingSpeeds.end ? landmarks.end : landmarks.letters;
  const placed = course.find(({ id }) => id === landmark);
  return placed && speed >= placingSpeeds.letters ? placed : itemAt(course, 0);
}

/**
 * The first open lesson after the one that was last passed. A try at an earlier open lesson moves
 * the place back to it, but a failed look ahead does not move it on.
 */
export function placeIn(
  course: readonly Lesson[],
  record: CourseRecord | undefined,
  speed: number | undefined,
): Lesson {
  const open = course.filter((lesson) => bestPass(record, lesson) === undefined);
  const latest = record?.passed
    .flatMap(({ name }) => course.find(({ id }) => id === name) ?? [])
    .at(-1);
  const onward = latest
    ? (open.find(({ number }) => number > latest.number) ?? itemAt(course, course.length - 1))
    : placedAt(course, speed);
  const tried = open.find(({ id }) => id === record?.last.id);
  return tried && tried.number < onward.number ? tried : onward;
}
