// Signs that one pupil has handed in another's file.
import { groupedBy } from "../../engine/lists.ts";
import { listed } from "../../text/phrases.ts";
import type { Student } from "../students/work.ts";
import type { Pupil } from "./collecting.ts";
import type { HandIn } from "./hand-in.ts";
import type { SetTasks } from "./set-tasks.ts";

interface Handed {
  readonly student: Student;
  readonly handIn: HandIn;
}

/** No two hands strike so many keys at the same milliseconds. */
const tellingKeys = 12;
const mostNamed = 8;

/** The names in each group of two or more pupils. A hand-in without a key is in none. */
function namesAlike(handed: readonly Handed[], keyOf: (handIn: HandIn) => string | undefined) {
  return [...groupedBy(handed, ({ handIn }) => keyOf(handIn))].flatMap(([key, group]) => {
    const names = [...new Set(group.map(({ student }) => student))].map(({ name }) => name);
    if (key === undefined || names.length < 2) return [];
    const others = names.length > mostNamed ? [`${names.length - mostNamed} more`] : [];
    return listed([...names.slice(0, mostNamed), ...others], "and");
  });
}

function keystrokesOn(task: number) {
  return ({ tasks }: HandIn) => {
    const { face, moves = [] } = tasks[task]?.tries[0] ?? {};
    if (face !== "screen" || moves.length < tellingKeys) return undefined;
    return moves.slice(0, tellingKeys).join();
  };
}

export function sharedWork(pupils: readonly Pupil[], { id, tasks }: SetTasks): string[] {
  const handed = pupils.flatMap(({ student, files }) =>
    files.flatMap(({ handIn }) => (handIn?.assignment === id ? { student, handIn } : [])),
  );
  const ofOneCopy = namesAlike(handed, ({ copy }) => copy);
  const typedAlike = tasks.flatMap(({ command }, task) =>
    command === "typing" ? namesAlike(handed, keystrokesOn(task)) : [],
  );
  return [...new Set([...ofOneCopy, ...typedAlike])].map((names) =>
    ofOneCopy.includes(names)
      ? `${names} handed in the work of one player on one device.`
      : `${names} handed in the same typing, to the millisecond.`,
  );
}
