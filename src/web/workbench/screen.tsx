import {
  CircleHelp,
  ClipboardPaste,
  Download,
  FolderOpen,
  Library,
  PencilLine,
  Presentation,
  Share2,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import type { Driver } from "../../app/driver.ts";
import { conversionTitles } from "../../app/workbench/conversion.ts";
import { worksheetOf } from "../../app/workbench/opening.ts";
import type { SavedMachines } from "../../app/workbench/saved.ts";
import type { WorkbenchIntent, WorkbenchModel } from "../../app/workbench/workbench.ts";
import { worksheetText } from "../../app/workbench/worksheet.ts";
import { Button, LinkButton } from "../../ui/web/button.tsx";
import { isDialogOpen, showDialog } from "../../ui/web/dialog.tsx";
import { useKeys } from "../../ui/web/keys.tsx";
import { pickFiles } from "../../ui/web/transfer.ts";
import { packed } from "../links/carried.ts";
import { offerLinks } from "../links/share.tsx";
import { openFiles } from "../shell/drops.ts";
import { type Action, Screen } from "../shell/screen.tsx";
import { useDriver } from "../shell/use-driver.ts";
import { usePage } from "../shell/use-page.ts";
import type { Bench } from "./bench.ts";
import { CodePanel } from "./code.tsx";
import { ComparePanel } from "./compare.tsx";
import { ConvertPanel } from "./convert.tsx";
import { askForName, askForText, showHelp } from "./dialogs.tsx";
import { MachineEditor } from "./editor/editor.tsx";
import { isInField } from "./editor/keys.ts";
import { MyMachines } from "./machine-list.tsx";
import { RunBar } from "./run-bar.tsx";
import { SaveAs } from "./save-as.tsx";
import { stepOfKey } from "./tape.tsx";
import { TestStrings } from "./test-strings.tsx";
import { WorkingView } from "./working.tsx";

interface WorkbenchScreenProps {
  readonly driver: Driver<WorkbenchModel, WorkbenchIntent>;
  readonly saved: SavedMachines;
  /** The string that the link put on the tape. */
  readonly input: string | undefined;
}

const marks = { saved: "Saved", unsaved: undefined, failing: "Not saved" };

function share({ sheet, run }: WorkbenchModel, input: string | undefined): Promise<void> {
  return offerLinks({
    label: "This machine",
    note: "The link holds the machine as you drew it, with its test strings.",
    link: () => ({
      command: "machine",
      given: { input: run?.hasString ? input : undefined },
      carried: [packed("file", worksheetText(sheet), ".json")],
    }),
  });
}

export function WorkbenchScreen({ driver, saved, input }: WorkbenchScreenProps) {
  const page = usePage();
  useDriver(driver);
  const [presenting, setPresenting] = useState(false);
  const [asked, setAsked] = useState(input === undefined ? undefined : { string: input });
  const model = driver.model();
  const { sheet, keeping, run, conversion } = model;
  const working = conversion?.outcome?.value;

  function send(intent: WorkbenchIntent): WorkbenchModel {
    driver.send(intent);
    return driver.model();
  }

  const bench: Bench = {
    model,
    commands: driver.commands(),
    send,
    run(string) {
      send({ type: "step", intent: { type: "load", line: string } });
      setAsked({ string });
    },
  };

  async function paste(text?: string): Promise<void> {
    const opened = await askForText(text);
    if (opened)
      await page.goTo({ command: "machine", given: { saved: saved.add(worksheetOf(opened)) } });
  }

  async function rename(): Promise<void> {
    const name = await askForName(sheet.name);
    if (name !== undefined) send({ type: "rename", name });
  }

  useEffect(() => {
    function listen(event: ClipboardEvent): void {
      const text = event.clipboardData?.getData("text") ?? "";
      if (text.trim() === "" || isInField(event) || isDialogOpen.peek()) return;
      event.preventDefault();
      paste(text);
    }
    addEventListener("paste", listen);
    return () => removeEventListener("paste", listen);
  }, []);
  useKeys((key) => {
    const by = run && !working ? stepOfKey(key) : undefined;
    if (by) send({ type: "step", intent: { type: by > 0 ? "forward" : "back" } });
    return by !== undefined;
  });

  const openings = (
    <>
      <Button icon={ClipboardPaste} onClick={() => paste()}>
        Paste one
      </Button>
      <Button
        icon={FolderOpen}
        onClick={async () => openFiles(page, await pickFiles({ multiple: true }))}
      >
        Open a file
      </Button>
    </>
  );
  const current = keeping === "unsaved" ? undefined : sheet.name;
  const list = () =>
    showDialog("My machines", () => <MyMachines {...{ page, saved, current, openings }} />, {
      wide: true,
    });
  const actions: Action[] = [
    { label: "My machines", icon: Library, labelled: true, run: list },
    { label: "Share", icon: Share2, labelled: true, run: () => share(model, asked?.string) },
    {
      label: "Save as",
      icon: Download,
      labelled: true,
      run: () => showDialog("Save as", () => <SaveAs sheet={sheet} />, { wide: true }),
    },
    { label: "Rename", icon: PencilLine, run: rename },
    {
      label: "Present",
      icon: Presentation,
      pressed: presenting,
      run: () => setPresenting(!presenting),
    },
    { label: "Help", icon: CircleHelp, run: showHelp },
  ];
  const isBlank = keeping === "unsaved" && sheet.draft.states.length === 0;
  return (
    <Screen
      title={isBlank ? "Workbench" : sheet.name}
      mark={marks[keeping]}
      accent="machine"
      actions={actions}
      fill
    >
      {working && (
        <WorkingView
          title={conversionTitles[conversion.kind]}
          {...{ bench, working, presenting }}
        />
      )}
      <MachineEditor
        machine={sheet.draft}
        onChange={(draft) => send({ type: "change", draft })}
        lighting={run && { ...run.lit, verdict: run.verdict }}
        hidden={working !== undefined}
        presenting={presenting}
        above={<RunBar bench={bench} asked={asked} />}
        beneath={!presenting && <TestStrings bench={bench} />}
        panels={{
          Compare: <ComparePanel bench={bench} saved={saved} />,
          Convert: <ConvertPanel bench={bench} />,
          Code: <CodePanel bench={bench} />,
        }}
        openings={
          <div class="row centred">
            {openings}
            <LinkButton look="plain" href="#machine/regex:(a+b)*abb?minimal&input=aabb">
              See an example
            </LinkButton>
          </div>
        }
      />
    </Screen>
  );
}
