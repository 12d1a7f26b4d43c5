import { useState } from "preact/hooks";
import { type Opened, openedText } from "../../app/workbench/opening.ts";
import { attempt } from "../../app/workbench/outcome.ts";
import { Button } from "../../ui/web/button.tsx";
import { showDialog } from "../../ui/web/dialog.tsx";
import { TextArea, TextField } from "../../ui/web/fields.tsx";
import { canvasKeys } from "./editor/keys.ts";

function PasteForm({ pasted, done }: { pasted: string; done(opened: Opened): void }) {
  const [text, setText] = useState(pasted);
  const [fault, setFault] = useState<string>();
  function onSubmit(event: Event): void {
    event.preventDefault();
    const { value, fault } = attempt(() => openedText(text));
    setFault(fault);
    if (value) done(value);
  }
  return (
    <form class="stack pasted" onSubmit={onSubmit}>
      <TextArea
        label="An expression, a table or a diagram's text"
        note="A table may come from a spreadsheet, Markdown or LaTeX, and a diagram from Mermaid, DOT or JFLAP."
        placeholder={"(a+b)*abb"}
        value={text}
        error={fault}
        onChange={setText}
      />
      <Button type="submit" look="primary" autofocus={pasted !== ""}>
        Open as a new machine
      </Button>
    </form>
  );
}

export function askForText(pasted = ""): Promise<Opened | undefined> {
  return showDialog<Opened>("Paste a machine", (close) => (
    <PasteForm pasted={pasted} done={close} />
  ));
}

function NameForm({ name, done }: { name: string; done(name: string): void }) {
  const [text, setText] = useState(name);
  function onSubmit(event: Event): void {
    event.preventDefault();
    done(text);
  }
  return (
    <form class="stack" onSubmit={onSubmit}>
      <TextField label="The machine's name" maxLength={100} value={text} onChange={setText} />
      <Button type="submit" look="primary">
        Rename
      </Button>
    </form>
  );
}

export function askForName(name: string): Promise<string | undefined> {
  return showDialog<string>("Rename", (close) => <NameForm name={name} done={close} />);
}

const gestures = [
  ["Add a state", "Click or tap twice on empty space."],
  [
    "Draw an arrow",
    "Drag a state onto another, or drag the knob beside it. For a loop, drag it out and back.",
  ],
  [
    "Label an arrow",
    "Type a, b for two symbols, 0-9 for a range, eps for ε, or coin / beep for an output.",
  ],
  [
    "Change a state",
    "Select it, and use the bar that appears. Selecting it twice makes it final. The name q0 / 1 gives it an output.",
  ],
  ["Move about", "Drag a state to move it, or the background to pan. Pinch to zoom."],
];

export async function showHelp(): Promise<void> {
  const keys = [...canvasKeys, ["→ ←", "step through a string; Page Down and Page Up too"]];
  const content = (
    <>
      <dl class="bench-help">
        {gestures.map(([what, how]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
      <dl class="bench-help with-keyboard small">
        {keys.map(([key, action]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </>
  );
  await showDialog("How to draw", () => content, { wide: true });
}
