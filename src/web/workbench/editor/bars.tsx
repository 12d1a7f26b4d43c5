// The controls that float over the canvas.
import {
  ArrowRightToLine,
  CircleDot,
  CirclePlus,
  type LucideIcon,
  Minus,
  MoveUpRight,
  Plus,
  Redo2,
  RotateCw,
  Scan,
  SquareDashedMousePointer,
  Trash2,
  Undo2,
  WandSparkles,
} from "lucide-preact";
import type { EditorIntent } from "../../../app/workbench/editor.ts";
import { stateField } from "../../../app/workbench/typed.ts";
import { count } from "../../../text/phrases.ts";
import { Button, IconButton } from "../../../ui/web/button.tsx";
import type { Editing } from "./editing.ts";
import { KeptField } from "./kept-field.tsx";
import type { Viewport } from "./viewport.ts";

/** A button for one of the editor's commands, which keeps its place while it is not on offer. */
export function offered(
  { commands, send }: Editing,
  type: EditorIntent["type"],
  after?: () => void,
) {
  const command = commands.find(({ intent }) => intent.type === type);
  function onClick(): void {
    if (!command) return;
    send(command.intent);
    after?.();
  }
  return { "aria-disabled": !command, onClick };
}

export function HistoryButtons({ editing }: { editing: Editing }) {
  return (
    <>
      <IconButton icon={Undo2} label="Undo" {...offered(editing, "undo")} />
      <IconButton icon={Redo2} label="Redo" {...offered(editing, "redo")} />
    </>
  );
}

interface ToolbarProps {
  readonly editing: Editing;
  readonly selecting: boolean;
  setSelecting(selecting: boolean): void;
  onTidy(): void;
}

export function Toolbar({ editing, selecting, setSelecting, onTidy }: ToolbarProps) {
  return (
    <div class="canvas-tools">
      <Button look="plain" icon={CirclePlus} aria-label="Add state" {...offered(editing, "add")}>
        <span>Add state</span>
      </Button>
      <Button look="plain" icon={WandSparkles} {...offered(editing, "tidy", onTidy)}>
        Tidy
      </Button>
      <IconButton
        icon={SquareDashedMousePointer}
        label="Select several"
        aria-pressed={selecting}
        onClick={() => setSelecting(!selecting)}
      />
      <HistoryButtons editing={editing} />
    </div>
  );
}

export function Zoom({ viewport }: { viewport: Viewport }) {
  return (
    <div class="canvas-zoom">
      <IconButton icon={Minus} label="Zoom out" onClick={() => viewport.zoomBy(0.8)} />
      <IconButton icon={Scan} label="Fit the drawing" onClick={viewport.fit} />
      <IconButton icon={Plus} label="Zoom in" onClick={() => viewport.zoomBy(1.25)} />
    </div>
  );
}

interface SelectionBarProps {
  readonly editing: Editing;
  readonly selecting: boolean;
  readonly isOffering: boolean;
  /** Gives the focus back to the drawing. */
  onDone(id: number | undefined): void;
}

function hintFor({
  editing: { model },
  selecting,
  isOffering,
}: SelectionBarProps): string | undefined {
  const tap = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
  const { states, transitions } = model.draft;
  if (model.label) return undefined;
  if (isOffering) return `${tap} again to add a state there.`;
  if (selecting) return `${tap} states, or drag a box round them.`;
  if (states.length < 2) return `${tap} twice on empty space for another state.`;
  if (transitions.length < 3)
    return "Drag a state onto another for an arrow, or out and back for a loop.";
  return `${tap} a state or an arrow to change it.`;
}

/** What can be done with the selected states, or else a hint. */
export function SelectionBar(props: SelectionBarProps) {
  const { editing, onDone } = props;
  const { model, send } = editing;
  const { selected, begun, draft } = model;
  if (begun) {
    return (
      <div class="canvas-bar">
        <p>Where does the arrow from {begun.name} lead?</p>
        <Button onClick={() => send({ type: "cancel" })}>Cancel</Button>
      </div>
    );
  }
  if (selected.length === 0) return <p class="canvas-hint">{hintFor(props)}</p>;

  const ids = selected.map(({ id }) => id);
  const [one] = selected.length === 1 ? selected : [];
  function action(label: string, icon: LucideIcon, intent: EditorIntent, pressed?: boolean) {
    function run(): void {
      send(intent);
      if (intent.type === "remove" || intent.type === "begin-arrow") onDone(one?.id);
    }
    return (
      <Button look="plain" class="stacked" icon={icon} aria-pressed={pressed} onClick={run}>
        {label}
      </Button>
    );
  }
  return (
    <div class="canvas-bar">
      {one ? (
        <KeptField
          key={one.id}
          label="Name"
          value={stateField(one)}
          keep={(text) => send({ type: "name", id: one.id, text }).refusal}
          onDone={() => onDone(one.id)}
        />
      ) : (
        <p>{count(ids.length, "state")}</p>
      )}
      {one &&
        action("Start", ArrowRightToLine, { type: "start", id: one.id }, draft.start === one.id)}
      {action(
        "Final",
        CircleDot,
        { type: "final", ids },
        selected.every(({ final }) => final),
      )}
      {one && action("Arrow", MoveUpRight, { type: "begin-arrow", from: one.id })}
      {one && action("Loop", RotateCw, { type: "open-label", from: one.id, to: one.id })}
      {action("Delete", Trash2, { type: "remove", ids })}
    </div>
  );
}
