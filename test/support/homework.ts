import { readFileSync } from "node:fs";
import { collect } from "../../src/classroom/homework/collecting.ts";
import { handInText } from "../../src/classroom/homework/hand-in.ts";
import { Homework } from "../../src/classroom/homework/homework.ts";
import { keeperInStore } from "../../src/classroom/homework/kept-work.ts";
import { markHandIns } from "../../src/classroom/homework/marking.ts";
import { readPlan } from "../../src/classroom/homework/plan-text.ts";
import { openTasks } from "../../src/classroom/homework/set-tasks.ts";
import { openContext } from "../../src/session/context.ts";
import { MemoryStorage } from "../../src/session/memory-storage.ts";
import { files as data } from "./games.ts";

export const spellings = {
  "someone you like to be with": "friend",
  "for the reason that": "because",
  "land with water all round it": "island",
  "as much as is needed": "enough",
};
export const spellingList = readFileSync("examples/homework/week-12-words.txt", "utf8");
export const endsInAbb = "δ|a|b\n->q0|q1|q0\nq1|q1|q2\nq2|q1|q3\n*q3|q1|q0";

/** The moves that type a text at a steady speed. */
export function keysOf(text, wpm) {
  const gap = Math.round(12_000 / wpm);
  return [...text].map((key, at) => `${at * gap} ${key === " " ? "space" : key}`);
}

export function planOf(text, files = { "words.txt": spellingList }) {
  return readPlan(text, "plan.txt", async (path) => files[path], data);
}

/** A pupil with a home of their own, in memory. */
export async function pupilOf(plan, storage = undefined) {
  const clock = { now: () => 0, date: () => 1_800_000_000_000, after: () => () => {} };
  const home = storage ?? new MemoryStorage(clock);
  const platform = { storage: home, clock, files: () => data, attend: () => () => {} };
  const warnings = [];
  const context = await openContext(platform, (message) => warnings.push(message), {});
  const homework = await Homework.open(plan, data, () => keeperInStore(context.store, plan));
  return {
    homework,
    context,
    warnings,
    reopened: () => pupilOf(plan, home),
    /** One sitting, with a round for each function, which gives the moves for a match. */
    async play(task, ...rounds) {
      const session = await homework.openSession(context, task, true);
      for (const movesFor of rounds) {
        const play = await session.deal({ face: "screen" });
        for (const move of movesFor(play.match, play)) {
          play.match.apply(move);
          play.changed();
        }
      }
      session.close();
    },
    /** `edit` changes the work before it is sealed, as someone who had read the source could. */
    handIn(name, edit = (handIn) => handIn) {
      let text = "";
      homework.handIn(name, clock.date(), (handIn) => {
        text = handInText(edit(structuredClone(handIn)));
      });
      return text;
    },
  };
}

/** Lets a bot play for the pupil, for some moves or to the end. */
export const byBot =
  (name, moves = Infinity) =>
  (match, play) => {
    for (let made = 0; made < moves && !match.over; made++) {
      play.seats.playBot(play.seats.computerToMove ? undefined : name);
      play.changed();
    }
    return [];
  };

/** Marks texts, given by their paths. */
export async function marksOf(plan, files, watching = {}) {
  const handed = Object.entries(files).map(([path, content]) => ({
    path,
    parts: ["work", ...path.split("/")],
    bytes: () => (typeof content === "string" ? new TextEncoder().encode(content) : content),
  }));
  const { book, notices } = await markHandIns(
    await openTasks(plan, data),
    collect(handed),
    watching,
  );
  const points = book.rows.map(({ student, cells }) => [
    student.name,
    cells.map((cell) => cell.points),
  ]);
  return { ...book, notices, points: Object.fromEntries(points) };
}
