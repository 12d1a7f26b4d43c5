import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Answer, Mark } from "../../classroom/answers.ts";
import { failedJudgement, type Judgement } from "../../classroom/judgement.ts";
import {
  firstError,
  harmlessName,
  ProgramCheck,
  programEndings,
} from "../../classroom/programs.ts";
import { type MachineQuestion, unreadQuestion } from "../../classroom/questions.ts";
import type { Work } from "../../classroom/students/work.ts";
import type { FlagValues } from "../../contract/flags.ts";
import { itemAt } from "../../engine/lists.ts";
import { ProgramFolder } from "../../node/program-folder.ts";
import { type ProgramRun, runProgram } from "../../node/run-program.ts";
import { firstFailure, programsAtOnce } from "../../node/try-program.ts";
import { extensionOf } from "../../text/paths.ts";
import { execFlags } from "./machine-exec.ts";

const buildSeconds = 60;
const copiedEndings = [...programEndings, ".h", ".hpp"];

interface Commands {
  readonly build: string | undefined;
  readonly exec: string;
}

/** Java finds its class by the file's name, so the mark of a file sent again comes off. */
function copyName({ ownName }: Work): string {
  return harmlessName(ownName.replace(/(?<=.)(?:-\d+| ?\(\d+\))(?=\.(?:java|h|hpp)$)/i, ""));
}

/** Copies the answer, and the student's other sources beside it, which it may include. */
function copySources({ student, work }: Answer, folder: string): void {
  const placeOf = ({ folders }: Work) => folders.map(({ stem }) => stem).join("/");
  const beside = student.works
    .filter((other) => other !== work && placeOf(other) === placeOf(work))
    .filter(({ ownName }) => copiedEndings.includes(extensionOf(ownName)))
    .sort((one, other) => (one.order ?? 0) - (other.order ?? 0));
  for (const one of [...beside, work]) writeFileSync(join(folder, copyName(one)), one.file.bytes());
}

/** The shell's own status for a command that is not there, which is no fault of the student's. */
function cannotStart({ failure, errors }: ProgramRun): Judgement | undefined {
  if (!/status 12[67]$|^could not be started/.test(failure ?? "")) return undefined;
  return {
    passed: 0,
    problem: `It could not be run: ${firstError(errors) ?? failure}`,
    doubt: "unseen",
  };
}

async function judgeIn(
  folder: ProgramFolder,
  answer: Answer,
  check: ProgramCheck,
  { build, exec }: Commands,
): Promise<Judgement> {
  const { cwd, env } = folder;
  copySources(answer, cwd);
  const filled = (command: string) =>
    folder.limited(command.split("{}").join(copyName(answer.work)));
  const built = build && (await runProgram(filled(build), "", { cwd, env, seconds: buildSeconds }));
  if (built && built.failure !== undefined) {
    const error = firstError(`${built.errors}\n${built.output}`) ?? `the build ${built.failure}.`;
    return (
      cannotStart(built) ?? {
        passed: 0,
        problem: `It does not build: ${error}`,
        doubt: "unreadable",
      }
    );
  }
  const failure = await firstFailure(check, filled(exec), { cwd, env, atOnce: 1 });
  if (!failure) return { passed: 1 };
  const { trial, run } = failure;
  const error = run.failure !== undefined && /error/i.test(run.errors) && firstError(run.errors);
  const explanation = check.explanation(trial, run) + (error ? `: ${error}` : "");
  return (
    cannotStart(run) ?? {
      passed: 0,
      mistake: { counterexample: trial.events.join(" "), explanation },
    }
  );
}

/** Checks the flags at once, and gives what marks a class's programs, several at a time. */
export function programMarker(questions: readonly MachineQuestion[], given: FlagValues) {
  const events = [...new Set(questions.flatMap(({ key }) => key?.events ?? []))];
  const { command, ...rules } = execFlags(given, events);
  const commands = { exec: command, build: given.build as string | undefined };
  const checks = questions.map(({ key }) => key && new ProgramCheck(key, rules));
  const open = new Set<ProgramFolder>();

  async function judge(answer: Answer): Promise<Judgement> {
    const check = checks[answer.question];
    if (!check) return unreadQuestion;
    const folder = new ProgramFolder();
    open.add(folder);
    try {
      return await judgeIn(folder, answer, check, commands);
    } catch (error) {
      return failedJudgement(error, answer.work.file.path, false);
    } finally {
      folder.remove();
      open.delete(folder);
    }
  }

  return async (answers: readonly Answer[], onDone: (done: number) => void): Promise<Mark[]> => {
    process.once("exit", () => {
      for (const folder of open) folder.remove();
    });
    process.once("SIGINT", () => process.exit(130));
    const marks: Mark[] = [];
    let next = 0;
    async function work(): Promise<void> {
      while (next < answers.length) {
        const answer = itemAt(answers, next++);
        const judgement = await judge(answer);
        onDone(marks.push({ ...answer, ...judgement }));
      }
    }
    await Promise.all(Array.from({ length: programsAtOnce() }, work));
    return marks;
  };
}
