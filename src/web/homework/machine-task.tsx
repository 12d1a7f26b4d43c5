import { Check, CircleHelp, FolderOpen } from "lucide-preact";
import { useState } from "preact/hooks";
import { Driver } from "../../app/driver.ts";
import { answerWithSheet, sheetSoFar } from "../../app/homework/machine-answer.ts";
import { worksheetOf } from "../../app/workbench/opening.ts";
import {
  Workbench,
  type WorkbenchHost,
  type WorkbenchIntent,
  type WorkbenchModel,
} from "../../app/workbench/workbench.ts";
import type { Worksheet } from "../../app/workbench/worksheet.ts";
import type { Homework } from "../../classroom/homework/homework.ts";
import type { Score } from "../../classroom/homework/scores.ts";
import { capitalised } from "../../text/phrases.ts";
import { Button, classes } from "../../ui/web/button.tsx";
import { useKeys } from "../../ui/web/keys.tsx";
import { pickFiles } from "../../ui/web/transfer.ts";
import { openFiles } from "../shell/drops.ts";
import type { Page, Shown } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { useDriver } from "../shell/use-driver.ts";
import { usePage } from "../shell/use-page.ts";
import type { Bench } from "../workbench/bench.ts";
import { showHelp } from "../workbench/dialogs.tsx";
import { MachineEditor } from "../workbench/editor/editor.tsx";
import { readFile } from "../workbench/machine-list.tsx";
import { RunBar } from "../workbench/run-bar.tsx";
import { stepOfKey } from "../workbench/tape.tsx";
import { TestStrings } from "../workbench/test-strings.tsx";
import { backAction, type TaskFraming } from "./task-round.tsx";

interface MachineProps extends TaskFraming {
  readonly driver: Driver<WorkbenchModel, WorkbenchIntent>;
  readonly mayCheck: boolean;
  score(): Score;
}

function standingOf({ machine, sheet }: WorkbenchModel, score: Score, mayCheck: boolean) {
  if (sheet.draft.states.length === 0) return "Your drawing is kept as you go.";
  if (score.said === undefined) return machine.fault ?? "This is no answer yet.";
  if (score.mistake) return `Not yet: it ${score.said}.`;
  if (!score.isDone) return capitalised(score.said);
  return mayCheck ? "Right!" : "Kept as your answer. Your teacher will mark it.";
}

function MachineScreen({ title, wording, back, driver, mayCheck, score }: MachineProps) {
  const page = usePage();
  useDriver(driver);
  const [asked, setAsked] = useState<{ string: string }>();
  const model = driver.model();
  const { sheet, run } = model;
  const scored = score();

  function send(intent: WorkbenchIntent): WorkbenchModel {
    driver.send(intent);
    return driver.model();
  }

  const bench: Bench = {
    model,
    commands: [],
    send,
    run(string) {
      send({ type: "step", intent: { type: "load", line: string } });
      setAsked({ string });
    },
  };
  useKeys((key) => {
    const by = run && stepOfKey(key);
    if (by) send({ type: "step", intent: { type: by > 0 ? "forward" : "back" } });
    return by !== undefined;
  });
  const actions = [
    { label: "Open a file", icon: FolderOpen, run: async () => openFiles(page, await pickFiles()) },
    { label: "Help", icon: CircleHelp, run: showHelp },
  ];
  return (
    <Screen title={title} accent="machine" actions={actions} back={backAction(back)} fill>
      <section class="task-question card" aria-label="The question">
        <div>
          <h2 dir="auto">{wording.title}</h2>
          <p class="small" role="status">
            <span class="quiet">{wording.goal} </span>
            <b class={classes(scored.isDone && "done")}>{standingOf(model, scored, mayCheck)}</b>
          </p>
        </div>
        <Button look={scored.isDone ? "primary" : undefined} icon={Check} onClick={back}>
          Done
        </Button>
      </section>
      <MachineEditor
        machine={sheet.draft}
        onChange={(draft) => send({ type: "change", draft })}
        lighting={run && { ...run.lit, verdict: run.verdict }}
        above={<RunBar bench={bench} asked={asked} />}
        beneath={<TestStrings bench={bench} />}
      />
    </Screen>
  );
}

/** The workbench, beside a question. Each edit is the pupil's answer so far. */
export function showMachineTask(
  page: Page,
  homework: Homework,
  number: number,
  framing: TaskFraming,
): Shown {
  const { clock } = page.platform;
  const task = homework.task(number);
  let score = homework.scoreOf(number);

  function keep(sheet: Worksheet): string {
    answerWithSheet(homework, number, sheet);
    score = homework.scoreOf(number);
    return sheet.name;
  }

  const saved = { isFailing: false, add: keep, update: keep, release() {} };
  const host: WorkbenchHost = { clock, saved, savedAs() {}, open() {} };
  const driver = new Driver<WorkbenchModel, WorkbenchIntent>(
    clock,
    () => new Workbench(host, sheetSoFar(homework, number), true),
  );
  const mayCheck = task.kind === "machine" && task.key !== undefined;
  return {
    view: <MachineScreen {...{ ...framing, driver, mayCheck }} score={() => score} />,
    async dropped([file]) {
      if (file)
        driver.send({ type: "change", draft: worksheetOf(await readFile(page, file)).draft });
    },
  };
}
