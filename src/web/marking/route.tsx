import { ShieldCheck } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { Driver } from "../../app/driver.ts";
import {
  MarkingController,
  type MarkingIntent,
  type MarkingModel,
} from "../../app/marking/controller.ts";
import type { Slot } from "../../app/marking/given-files.ts";
import type { Grid, GridRow } from "../../app/marking/grid.ts";
import { count, grouped } from "../../text/phrases.ts";
import { useAnnouncement } from "../../ui/web/live-region.tsx";
import { Message } from "../../ui/web/message.tsx";
import { Figures } from "../../ui/web/results.tsx";
import { browserClock } from "../clock.ts";
import type { Route } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { useDriver } from "../shell/use-driver.ts";
import { usePage } from "../shell/use-page.ts";
import { backToTeachers } from "../teachers/back.ts";
import { showAnswers } from "./answer-dialog.tsx";
import { Downloads } from "./downloads.tsx";
import { GradeGrid } from "./grade-grid.tsx";
import { pickedFiles, useFolderDrops } from "./handed.ts";
import { Slots } from "./slots.tsx";

/** It lasts as long as the tab, so that a look at another screen loses nothing. */
const driver = new Driver<MarkingModel, MarkingIntent, MarkingController>(
  browserClock,
  () => new MarkingController(),
);
const send = (intent: MarkingIntent) => driver.send(intent);

function Marks({ model, grid }: { model: MarkingModel; grid: Grid }) {
  useAnnouncement(`${count(grid.rows.length, "student")} marked. ${grid.eyePhrase ?? ""}`);
  const table = useMemo(() => {
    async function open(row: GridRow, question: number | undefined): Promise<void> {
      const answers = driver.controller.answersAt(row.number, question);
      const mark = await showAnswers(row, grid.columns[question ?? -1]?.name, answers);
      if (mark) send({ type: "prefer", mark });
    }
    return <GradeGrid grid={grid} open={open} />;
  }, [grid]);
  const figures = [
    { value: grouped(grid.rows.length), label: "handed in" },
    { value: grid.average === undefined ? "none" : `${grid.average}%`, label: "on average" },
    { value: grid.needEye, label: grid.needEye === 1 ? "needs your eye" : "need your eye" },
  ];
  return (
    <section class="card stack" aria-label="The class’s marks">
      <Figures figures={figures} />
      <Downloads
        {...model}
        sheetName={model.slots.sheet.name}
        name="grades"
        csv={() => driver.controller.csv()}
      />
      {table}
      <p class="quiet small">
        Choose a mark to watch its counterexample run, or a name for the note to that student.
      </p>
    </section>
  );
}

function MarkingScreen() {
  const page = usePage();
  useDriver(driver, { pauses: false });
  useFolderDrops((files, slot) => send({ type: "give", files, slot: slot as Slot | undefined }));
  const model = driver.model();
  const { progress, grid, notices } = model;
  return (
    <Screen title="Mark machines" accent="teachers" back={backToTeachers(page)}>
      <Slots model={model} send={send} />
      {notices.map((notice) => (
        <Message key={notice} tone="warning">
          {notice}
        </Message>
      ))}
      {progress && (
        <label class="card stack">
          Marking {grouped(progress.done)} of {count(progress.of, "answer")}
          <progress class="mark-progress" value={progress.done} max={progress.of} />
        </label>
      )}
      {grid && <Marks model={model} grid={grid} />}
      <p class="mark-privacy quiet small">
        <ShieldCheck size="1.3em" />
        <span>
          <span class="with-keyboard">You can also drop files and folders here. </span>
          Nothing leaves this browser, and nothing is kept when you close or reload the page.
        </span>
      </p>
    </Screen>
  );
}

export const route: Route = () => ({
  view: <MarkingScreen />,
  dropped: async (files) => send({ type: "give", files: await pickedFiles(files) }),
});
