import { FileUp, FolderOpen, Inbox, ShieldCheck, Table2, X } from "lucide-preact";
import type { ShownTry } from "../../app/homework/tries.ts";
import { loadWebView } from "../../games/web-views.ts";
import { loadRecording } from "../../session/recording.ts";
import { count, grouped } from "../../text/phrases.ts";
import { Button } from "../../ui/web/button.tsx";
import { OptionBar } from "../../ui/web/fields.tsx";
import { Empty, Message } from "../../ui/web/message.tsx";
import { pickFiles } from "../../ui/web/transfer.ts";
import { pickedFiles, useFolderDrops } from "../marking/handed.ts";
import { ReplayPlayer } from "../replay/player.tsx";
import type { Page, Route, Shown } from "../shell/page.ts";
import { Screen } from "../shell/screen.tsx";
import { useDriver } from "../shell/use-driver.ts";
import { usePage } from "../shell/use-page.ts";
import { backToTeachers } from "../teachers/back.ts";
import { giveFiles, marker, plansOf } from "./marker.ts";
import { ProgressTable } from "./progress.tsx";
import { titlesOf, WeekMarks } from "./week.tsx";
import { showPupil } from "./work-dialog.tsx";

/** The try that was chosen last. It is in no address, since no pupil's work is stored. */
let watched: { readonly shown: ShownTry; readonly whose: string } | undefined;

function Beginning({ pick }: { pick(folder?: boolean): void }) {
  return (
    <div class="card mark-slot vacant">
      <Empty icon={Inbox} title="Bring the hand-ins">
        <p class="quiet">
          Your pupils’ files, a folder of them, or the zip from Canvas or Moodle. Bring several
          weeks’ to see each pupil’s progress.
          <span class="with-keyboard"> You can drop them here.</span>
        </p>
        <div class="row centred">
          <Button look="primary" icon={FileUp} onClick={() => pick()}>
            Choose files
          </Button>
          <Button icon={FolderOpen} onClick={() => pick(true)}>
            A folder
          </Button>
        </div>
      </Empty>
    </div>
  );
}

function HandInsScreen() {
  const page = usePage();
  useDriver(marker, { pauses: false });
  useFolderDrops((files) => giveFiles(page, files));
  const model = marker.model();
  const { hasFiles, marking, weeks, shown, progress, unplanned, faults } = model;
  const week = weeks[shown];
  const titles = titlesOf(model);

  const pick = (folder = false) =>
    page.attempt("Those files cannot be opened", async () => {
      const files = await pickFiles({ folder, multiple: true });
      if (files.length > 0) await giveFiles(page, await pickedFiles(files));
    });

  function watch(chosen: ShownTry, whose: string): void {
    watched = { shown: chosen, whose };
    page.goTo({ command: "hand-ins", given: { watch: true } });
  }

  const actions = [
    { label: "Add hand-ins", icon: FileUp, labelled: true, run: () => pick() },
    { label: "Start afresh", icon: X, labelled: true, run: () => marker.send({ type: "clear" }) },
  ];
  return (
    <Screen
      title="Mark homework"
      accent="teachers"
      back={backToTeachers(page)}
      actions={hasFiles ? actions : []}
    >
      {faults.map((fault) => (
        <Message key={fault} tone="error">
          {fault}
        </Message>
      ))}
      {unplanned.map((text) => (
        <Message
          key={text}
          tone="warning"
          action={<Button onClick={() => pick()}>Open its plan</Button>}
        >
          {text}
        </Message>
      ))}
      {marking && (
        <label class="card stack">
          Playing every try again
          {marking.of > 0 && `: ${grouped(marking.done)} of ${count(marking.of, "pupil")}`}
          <progress class="mark-progress" value={marking.done} max={marking.of || 1} />
        </label>
      )}
      {!week && !marking && <Beginning pick={pick} />}
      {weeks.length > 1 && (
        <OptionBar
          label="Homework"
          hideLabel
          options={titles.map((title, value) => ({
            value,
            label: titles.indexOf(title) < value ? `${title} (${value + 1})` : title,
          }))}
          value={shown}
          onChange={(to) => marker.send({ type: "show", week: to })}
        />
      )}
      {week && <WeekMarks {...{ model, week, watch }} pick={() => pick()} />}
      {weeks.length > 1 && (
        <ProgressTable
          titles={titles}
          pupils={progress}
          open={(pupil) => showPupil(pupil.name, [], titles, pupil)}
        />
      )}
      <p class="mark-privacy quiet small">
        <ShieldCheck size="1.3em" />
        <span>
          Marks come from playing each try again, so an edited figure earns nothing. They cannot
          prove who sat at the keyboard, or that no program or word list helped. Nothing leaves this
          browser, and no pupil’s work is kept when you close or reload the page.
        </span>
      </p>
    </Screen>
  );
}

async function showReplay(
  page: Page,
  { label }: ShownTry,
  whose: string,
  text: string,
): Promise<Shown> {
  const recording = await loadRecording(text, label, (warning) => page.notify(warning));
  const { name } = recording.manifest;
  const view = await loadWebView(name);
  if (!view) throw new Error(`${name} has no view for the page`);
  const back = { label: "The marks", icon: Table2, run: () => history.back() };
  return {
    view: (
      <Screen title={whose} mark={label} accent={name} back={back} fill>
        <ReplayPlayer {...{ recording, view }} />
      </Screen>
    ),
  };
}

export const route: Route = async (page, { given }) => {
  const replay = given.watch ? watched?.shown.replay?.() : undefined;
  if (watched && replay) return showReplay(page, watched.shown, watched.whose, replay);
  marker.send({ type: "plans", plans: await plansOf(page) });
  return {
    view: <HandInsScreen />,
    dropped: async (files) => giveFiles(page, await pickedFiles(files)),
  };
};
