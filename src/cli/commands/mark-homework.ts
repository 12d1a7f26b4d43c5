import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { shownTries } from "../../app/homework/tries.ts";
import type { GradeBook } from "../../classroom/grade-book.ts";
import { collect, type Pupil } from "../../classroom/homework/collecting.ts";
import type { GameTask, Round } from "../../classroom/homework/game-task.ts";
import { Hardest, hardestLines } from "../../classroom/homework/hardest.ts";
import { markHandIns } from "../../classroom/homework/marking.ts";
import { openTasks, type SetTasks } from "../../classroom/homework/set-tasks.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import { writeOwnFile } from "../../node/files/own-file.ts";
import { causeOf } from "../../node/files/system-error.ts";
import { complain, print } from "../../node/terminal/output.ts";
import { Progress } from "../../node/terminal/progress.ts";
import type { Context } from "../../session/context.ts";
import { opensAsMatch } from "../../session/formats/match-file.ts";
import { toFileName } from "../../text/file-names.ts";
import { count, grouped } from "../../text/phrases.ts";
import { handedFiles } from "./mark-files.ts";
import { planAt } from "./plan-file.ts";

const replayKind = { name: "a replay", opens: opensAsMatch };

/** Writes each try as `Ann-2-1.jsonl`: the pupil, the task and the try. */
function replayWriter(folder: string, { tasks }: SetTasks) {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`Cannot write in ${folder}: ${causeOf(error)}.`);
  }
  return (task: GameTask, rounds: readonly Round[], { student: { name, id } }: Pupil) => {
    const whose = toFileName(id === undefined ? name : `${name}-${id}`);
    for (const [at, { replay }] of shownTries(task, rounds).entries()) {
      const path = join(folder, `${whose}-${tasks.indexOf(task) + 1}-${at + 1}.jsonl`);
      if (replay) writeOwnFile(path, replay(), replayKind);
    }
  };
}

export async function markHomework(
  context: Context,
  paths: readonly string[],
  { assignment, gradebook, replays, csv, json }: FlagValues,
  printGradeBook: (book: GradeBook) => Promise<void>,
): Promise<void> {
  const { plan, paths: own } = await planAt(context, String(assignment));
  const set = await openTasks(plan, context.platform.files());
  if (gradebook !== undefined) own.push(String(gradebook));
  const handed = handedFiles(paths, own);
  if (handed.length === 0) throw new InputError(`There is no hand-in in ${paths.join(", ")}.`);
  const writeReplays = replays === undefined ? undefined : replayWriter(String(replays), set);
  const hardest = csv || json || gradebook !== undefined ? undefined : new Hardest();
  const progress = new Progress();
  const { book, notices } = await markHandIns(set, collect(handed), {
    progress: (done, of) => progress.update(() => `${grouped(done)} of ${count(of, "pupil")}`),
    replayed(task, rounds, pupil) {
      hardest?.add(task, rounds, pupil);
      writeReplays?.(task, rounds, pupil);
    },
  });
  progress.clear();
  notices.forEach(complain);
  await printGradeBook(book);
  if (hardest) await print(hardestLines(hardest));
}
