// One pupil's work on one task, as the teacher looks at it.
import type { Mark } from "../../classroom/answers.ts";
import { noteOf } from "../../classroom/grade-book.ts";
import type { GameTask, Round } from "../../classroom/homework/game-task.ts";
import type { HandIn } from "../../classroom/homework/hand-in.ts";
import type { SetTask } from "../../classroom/homework/set-tasks.ts";
import { InputError } from "../../engine/input-error.ts";
import { formatMatch } from "../../session/formats/match-file.ts";
import { capitalised } from "../../text/phrases.ts";
import type { ShownAnswer } from "../marking/shown-answers.ts";
import { attempt } from "../workbench/outcome.ts";

export interface ShownTry {
  readonly label: string;
  readonly said: string;
  readonly earns: boolean;
  /** The text of its replay, unless there is nothing to watch. */
  readonly replay: (() => string) | undefined;
}

export interface ShownWork {
  readonly tries: readonly ShownTry[];
  readonly answer?: ShownAnswer | undefined;
}

export function shownTries(task: GameTask, rounds: readonly Round[]): ShownTry[] {
  const { rounds: counted } = task.wording;
  return rounds.map((round, at) => {
    const verdict = task.verdictOn(round);
    const word = at < (counted ?? 0) ? `Word ${at + 1}` : "Practice";
    const isWatchable = !round.fault && round.match.log.length > 0;
    return {
      label: counted === undefined ? `Try ${at + 1}` : word,
      said: verdict?.said ?? (round.fault ? `It ${round.fault}.` : "not finished"),
      earns: verdict?.earns ?? false,
      replay: isWatchable
        ? () => formatMatch({ game: task.command, match: round.match })
        : undefined,
    };
  });
}

export async function shownWork(task: SetTask, mark: Mark, handIn?: HandIn): Promise<ShownWork> {
  const work = handIn?.tasks[mark.question ?? -1];
  if (!work || work.isEdited) return { tries: [] };
  if (task.kind === "game") {
    const rounds = await task.replay(work.tries).catch((error) => {
      if (error instanceof InputError) return [];
      throw error;
    });
    return { tries: shownTries(task, rounds) };
  }
  const { machine: text } = work;
  if (text === undefined) return { tries: [] };
  const note = noteOf(mark);
  const answer: ShownAnswer = {
    mark,
    tone: note === undefined ? "good" : "error",
    verdict: mark.mistake ? `${capitalised(note ?? "")}.` : (note ?? "Right."),
    machine: attempt(() => task.read(text)).value,
    key: task.key,
    contested: false,
  };
  return { tries: [], answer };
}
