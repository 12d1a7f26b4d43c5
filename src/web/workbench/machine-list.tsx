// The student's machines and the built-in ones, to choose from.
import { Copy, FolderOpen, Plus, Trash2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { allBuiltIn } from "../../app/find-machine.ts";
import { sketchOfDraft } from "../../app/workbench/draft.ts";
import { type Opened, openedFile } from "../../app/workbench/opening.ts";
import type { SavedMachines } from "../../app/workbench/saved.ts";
import { type Drawing, drawingOf } from "../../machines/drawing/drawing.ts";
import type { Table } from "../../machines/table.ts";
import { checkSize } from "../../session/files/size-limit.ts";
import { Button, IconButton } from "../../ui/web/button.tsx";
import { Diagram } from "../../ui/web/diagram.tsx";
import { choose, showDialog } from "../../ui/web/dialog.tsx";
import { pickFiles } from "../../ui/web/transfer.ts";
import type { Page } from "../shell/page.ts";

const mostPictures = 24;
const mostStatesPictured = 40;

export async function readFile(page: Page, file: File): Promise<Opened> {
  checkSize(file.size, file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  return openedFile(await page.platform.files().decode(bytes, file.name), file.name);
}

function Picture({ saved, name }: { saved: SavedMachines; name: string }) {
  const [drawing, setDrawing] = useState<Drawing>();
  useEffect(() => {
    saved.read(name).then(
      ({ draft }) => {
        const sketch = draft.states.length <= mostStatesPictured && sketchOfDraft(draft);
        if (sketch) setDrawing(drawingOf(sketch));
      },
      // One that is damaged says so when it is opened.
      () => {},
    );
  }, [saved, name]);
  return drawing ? <Diagram label="" drawing={drawing} /> : null;
}

interface ListProps {
  readonly saved: SavedMachines;
  onSaved(name: string): void;
  onBuiltIn(table: Table): void;
  /** More buttons for one of the student's machines. */
  actionsFor?(name: string): ComponentChildren;
}

function MachineList({ saved, onSaved, onBuiltIn, actionsFor }: ListProps) {
  const [builtIn, setBuiltIn] = useState<readonly Table[]>([]);
  useEffect(() => void allBuiltIn().then(setBuiltIn), []);
  const listed = saved.list();
  return (
    <>
      {listed.length === 0 && (
        <p class="quiet">Each machine that you draw is kept here, from its first edit.</p>
      )}
      <ul class="machine-list">
        {listed.map(({ name, changedAt }, at) => (
          <li key={name}>
            <button type="button" onClick={() => onSaved(name)}>
              <span aria-hidden="true">
                {at < mostPictures && <Picture {...{ saved, name }} />}
              </span>
              <strong>{name}</strong>
            </button>
            <div>
              <span class="quiet small">
                {new Date(changedAt).toLocaleDateString(undefined, { dateStyle: "medium" })}
              </span>
              {actionsFor?.(name)}
            </div>
          </li>
        ))}
      </ul>
      <h3>The arcade's own machines</h3>
      <div class="row small">
        {builtIn.map((table) => (
          <Button key={table.name} onClick={() => onBuiltIn(table)}>
            {table.name.replace(".", ": ")}
          </Button>
        ))}
      </div>
    </>
  );
}

/** One of the student's machines, a built-in one or a file. */
export async function chooseMachine(page: Page, saved: SavedMachines): Promise<Opened | undefined> {
  const chosen = await showDialog<string | Table | File>(
    "Choose a machine",
    (close) => (
      <>
        <div class="row">
          <Button icon={FolderOpen} onClick={async () => close((await pickFiles())[0])}>
            A file
          </Button>
        </div>
        <MachineList saved={saved} onSaved={close} onBuiltIn={close} />
      </>
    ),
    { wide: true },
  );
  if (typeof chosen === "string") return saved.read(chosen);
  return chosen instanceof File ? readFile(page, chosen) : chosen;
}

interface MyMachinesProps {
  readonly page: Page;
  readonly saved: SavedMachines;
  /** The name of the one on the workbench, if it is saved. */
  readonly current: string | undefined;
  readonly openings: ComponentChildren;
}

export function MyMachines({ page, saved, current, openings }: MyMachinesProps) {
  const [, redraw] = useState({});
  const open = (given: Record<string, string>) => page.goTo({ command: "machine", given });

  async function copy(name: string): Promise<void> {
    saved.add(await saved.read(name));
    redraw({});
  }

  async function remove(name: string): Promise<void> {
    const choices = [
      { label: "Keep it", answer: false },
      { label: "Delete it", answer: true },
    ];
    if (!(await choose({ title: `Delete ${name}?`, text: "This cannot be undone.", choices })))
      return;
    saved.remove(name);
    redraw({});
    if (name !== current) return;
    page.standAt({ command: "machine", given: page.looks });
    await page.refresh();
  }

  return (
    <>
      <div class="row">
        <Button look="primary" icon={Plus} onClick={() => open({})}>
          New machine
        </Button>
        {openings}
      </div>
      <MachineList
        saved={saved}
        onSaved={(name) => open({ saved: name })}
        onBuiltIn={({ name }) => open({ machine: name })}
        actionsFor={(name) => (
          <>
            <IconButton
              icon={Copy}
              label={`Make a copy of ${name}`}
              onClick={() => page.attempt("That cannot be copied", () => copy(name))}
            />
            <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => remove(name)} />
          </>
        )}
      />
    </>
  );
}
