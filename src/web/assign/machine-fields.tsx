import { FolderOpen, X } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { textOfSheet, withoutWorksheet } from "../../app/homework/machine-text.ts";
import { withFile, withFlags } from "../../app/homework/task-kinds.ts";
import { SavedMachines } from "../../app/workbench/saved.ts";
import { stemOf } from "../../machines/names.ts";
import { Button, IconButton } from "../../ui/web/button.tsx";
import { Select, Switch, TextArea, TextField } from "../../ui/web/fields.tsx";
import { usePage } from "../shell/use-page.ts";
import { type FieldsProps, pickText } from "./task-fields.tsx";

const forms = [
  { value: undefined, label: "Any machine" },
  { value: "dfa", label: "A DFA" },
  { value: "complete", label: "A complete DFA" },
  { value: "minimal", label: "A minimal DFA" },
];

function KeyFields({ task, change }: FieldsProps) {
  const page = usePage();
  const saved = useMemo(() => new SavedMachines(page.store), [page]);
  const names = useMemo(() => saved.list().map(({ name }) => name), [saved]);
  const { key = "regex:" } = task.flags;
  const attempt = (work: () => Promise<void>) => page.attempt("That machine cannot be used", work);

  async function takeSaved(name: string): Promise<void> {
    change(withFile(task, "key", `${name}.jff`, textOfSheet(await saved.read(name))));
  }

  async function takeFile(): Promise<void> {
    const file = await pickText(page);
    if (file) change(withFile(task, "key", file.name, withoutWorksheet(file.text, file.name)));
  }

  if (task.files.key !== undefined || !key.startsWith("regex:")) {
    return (
      <div class="mark-given">
        <p>
          <strong>The right answer</strong>
          <span class="quiet">{stemOf(key)}</span>
        </p>
        <IconButton
          icon={X}
          label="Use another answer"
          onClick={() => change(withFlags(task, { key: undefined }))}
        />
      </div>
    );
  }
  return (
    <>
      <TextField
        label="The right answer, as an expression"
        placeholder="(a+b)*abb"
        value={key.slice("regex:".length)}
        onChange={(text) => change(withFlags(task, { key: `regex:${text}` }))}
      />
      <div class="field-pair">
        {names.length > 0 && (
          <Select
            label="Or one of your machines"
            hideLabel
            options={["", ...names].map((value) => ({ value, label: value || "Or one you drew" }))}
            value=""
            onChange={(name) => name && attempt(() => takeSaved(name))}
          />
        )}
        <Button icon={FolderOpen} onClick={() => attempt(takeFile)}>
          Or open a file
        </Button>
      </div>
    </>
  );
}

export function MachineFields(props: FieldsProps) {
  const { task, change } = props;
  const { ask = "", must, practice } = task.flags;
  return (
    <>
      <TextArea
        label="The question"
        rows={2}
        placeholder="Strings of a and b that end in abb"
        value={ask}
        onChange={(text) => change(withFlags(task, { ask: text }))}
      />
      <KeyFields {...props} />
      <Select
        label="An answer must be"
        options={forms}
        value={must}
        onChange={(form) => change(withFlags(task, { must: form }))}
      />
      <Switch
        label="Let pupils check their answers"
        note="For practice. Your answer then goes out with the task, where a pupil could dig it out."
        value={practice === "true"}
        onChange={(on) => change(withFlags(task, { practice: on ? "true" : undefined }))}
      />
    </>
  );
}
