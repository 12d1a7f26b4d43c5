// What the work on one task has earned. The pupil's ticks and the teacher's marks both come from here.
import type { Verdict } from "../../contract/task.ts";
import { count, listed } from "../../text/phrases.ts";
import type { Judgement } from "../judgement.ts";
import type { GameTask, Round } from "./game-task.ts";
import type { MachineTask } from "./machine-task.ts";

export interface Score extends Judgement {
  readonly tries: number;
  /** Whether the pupil has done what was asked, even if a test's score is not full. */
  readonly isDone: boolean;
  /** How it went, in a few words. Undefined before any try. */
  readonly said: string | undefined;
}

export const untried: Score = {
  passed: 0,
  tries: 0,
  isDone: false,
  said: undefined,
  note: "not tried",
};

const mostNamed = 8;

function isBetter(one: Verdict, other: Verdict): boolean {
  return one.earns === other.earns ? (one.merit ?? 0) >= (other.merit ?? 0) : one.earns;
}

function scoreOfBest(verdicts: readonly (Verdict | undefined)[]): Score {
  const tries = verdicts.length;
  const best = verdicts.reduce((before, next) =>
    next && (!before || isBetter(next, before)) ? next : before,
  );
  if (!best) return { ...untried, tries, said: "begun", note: "not finished" };
  const { earns, said, figures } = best;
  const note = earns ? undefined : `${said}, after ${count(tries, "try", "tries")}`;
  return { passed: Number(earns), tries, isDone: earns, said, figures, note };
}

/** Only the first time through counts, and that is one try. */
function scoreOfSeries(verdicts: readonly (Verdict | undefined)[], of: number): Score {
  const first = verdicts.slice(0, of);
  const passed = first.filter((verdict) => verdict?.earns).length;
  const isDone = verdicts.length > of || first[of - 1] !== undefined;
  const missed = first.flatMap((verdict) => (verdict && !verdict.earns ? verdict.said : []));
  const unanswered = of - passed - missed.length;
  const notes = [
    ...missed.slice(0, mostNamed),
    ...(missed.length > mostNamed ? [`${missed.length - mostNamed} more`] : []),
    ...(unanswered > 0 ? [`${unanswered} not answered`] : []),
  ];
  return {
    passed,
    tries: 1,
    isDone,
    said: isDone ? `${passed} of ${of} right` : `${of - unanswered} of ${of} answered`,
    figures: { right: passed, wrong: missed.length, unanswered },
    note: passed < of ? listed(notes, "and") : undefined,
  };
}

export function scoreOfRounds(task: GameTask, rounds: readonly Round[]): Score {
  if (rounds.length === 0) return untried;
  const verdicts = rounds.map((round) => task.verdictOn(round));
  const { rounds: of } = task.wording;
  const score = of === undefined ? scoreOfBest(verdicts) : scoreOfSeries(verdicts, of);
  const at = rounds.slice(0, of).findIndex(({ fault }) => fault);
  if (at < 0 || score.passed === task.points) return score;
  // The cause may be another version of coinop, so the teacher should look.
  return { ...score, problem: `Try ${at + 1} ${rounds[at]?.fault}.`, doubt: "unseen" };
}

export function scoreOfMachine(task: MachineTask, answer: string | undefined): Score {
  if (answer === undefined) return untried;
  const judged = task.judge(answer);
  const isDone = judged.passed === 1;
  const said = judged.problem ?? judged.mistake?.explanation ?? (task.key ? "right" : "answered");
  return { ...judged, tries: 1, isDone, said };
}
