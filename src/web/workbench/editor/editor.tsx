import { Check, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Driver } from "../../../app/driver.ts";
import type { Draft } from "../../../app/workbench/draft.ts";
import { Editor, type EditorIntent, type EditorModel } from "../../../app/workbench/editor.ts";
import type { Remark } from "../../../app/workbench/remarks.ts";
import { classes } from "../../../ui/web/button.tsx";
import type { Lighting } from "../../../ui/web/diagram.tsx";
import { isDialogOpen } from "../../../ui/web/dialog.tsx";
import { OptionBar } from "../../../ui/web/fields.tsx";
import { announce, useAnnouncement } from "../../../ui/web/live-region.tsx";
import { Message } from "../../../ui/web/message.tsx";
import { browserClock } from "../../clock.ts";
import { useDriver } from "../../shell/use-driver.ts";
import { HistoryButtons } from "./bars.tsx";
import { Canvas } from "./canvas.tsx";
import type { Editing } from "./editing.ts";
import { historyIntent } from "./keys.ts";
import { MachineTable } from "./table.tsx";

interface MachineEditorProps {
  /** One that it has not reported itself takes the drawing's place, as an edit that can be undone. */
  readonly machine: Draft;
  onChange(machine: Draft): void;
  readonly lighting?: Lighting | undefined;
  /** What stands above the drawing, and beneath it. */
  readonly above?: ComponentChildren;
  readonly beneath?: ComponentChildren;
  /** What may be shown in the table's place, by its label. */
  readonly panels?: Readonly<Record<string, ComponentChildren>>;
  /** Other ways to begin, shown on an empty canvas. */
  readonly openings?: ComponentChildren;
  /** Whether the drawing stands alone, for a projector. */
  readonly presenting?: boolean;
  /** A hidden editor takes no keys, and remembers what can be undone. */
  readonly hidden?: boolean;
}

function useEditing({ machine, onChange, hidden }: MachineEditorProps): Editing {
  const report = useRef(onChange);
  report.current = onChange;
  const [reported] = useState(() => new WeakSet<Draft>());
  const [driver] = useState(() => {
    const editor = new Editor(machine, (draft) => {
      reported.add(draft);
      report.current(draft);
    });
    return new Driver<EditorModel, EditorIntent>(browserClock, () => editor);
  });
  useDriver(driver);

  function send(intent: EditorIntent): EditorModel {
    driver.send(intent);
    const model = driver.model();
    if (model.news) announce(model.news);
    return model;
  }

  useLayoutEffect(() => {
    if (machine !== driver.model().draft && !reported.has(machine))
      send({ type: "replace", draft: machine });
  }, [machine]);
  useEffect(() => {
    function listen(event: KeyboardEvent): void {
      const intent = hidden || isDialogOpen.peek() ? undefined : historyIntent(event);
      if (!intent) return;
      event.preventDefault();
      send(intent);
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [hidden]);
  return { model: driver.model(), commands: driver.commands(), send };
}

function Remarks({ remarks }: { remarks: readonly Remark[] }) {
  useAnnouncement(remarks.map(({ title }) => title).join(". "));
  if (remarks.length === 0) return null;
  return (
    <ul class="remarks" aria-label="About this machine">
      {remarks.map(({ title, detail, tone }) => (
        <li key={title} class={tone}>
          {tone === "good" && <Check size="1.1em" strokeWidth={3} />}
          {tone === "warning" && <TriangleAlert size="1.1em" />}
          <span>
            <strong>{title}</strong>
            {detail && `: ${detail}`}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A machine's drawing and its table. It is given a machine, and reports each change. */
export function MachineEditor(props: MachineEditorProps) {
  const { lighting, above, beneath, panels = {}, openings, presenting = false, hidden } = props;
  const editing = useEditing(props);
  const { sketch, remarks } = editing.model;
  const [panel, setPanel] = useState("Table");
  const options = ["Table", ...Object.keys(panels)].map((label) => ({ label, value: label }));
  return (
    <div
      class={classes("editor", !sketch && "undrawn", sketch && presenting && "presenting")}
      hidden={hidden}
    >
      <div class="editor-layout">
        <div class="editor-main">
          {above}
          <div class="editor-sheet card">
            {sketch ? (
              <Canvas {...{ editing, sketch, lighting, presenting, openings }} />
            ) : (
              <Message action={<HistoryButtons editing={editing} />}>
                This machine is too large to draw, so here is its table.
              </Message>
            )}
            <Remarks remarks={remarks} />
          </div>
          {beneath}
        </div>
        <div class="editor-side card">
          {options.length > 1 && (
            <OptionBar
              label="Beside the drawing"
              hideLabel
              options={options}
              value={panel}
              onChange={setPanel}
            />
          )}
          <div class="editor-panel">
            {panels[panel] ?? <MachineTable editing={editing} live={lighting?.live} />}
          </div>
        </div>
      </div>
    </div>
  );
}
