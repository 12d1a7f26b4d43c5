import { useState } from "preact/hooks";
import { type Answers, type Field, type Form, fillForm } from "../../../../contract/form.ts";
import { Button } from "../../../../ui/web/button.tsx";
import { OptionBar, Select, Switch, TextField } from "../../../../ui/web/fields.tsx";
import { faultsIn } from "../../../../ui/web/form.tsx";
import { choiceName } from "./names.ts";

const mostInBar = 4;
const other = "Another number…";

/** The notes of the others only repeat what their labels and choices say. */
const explained = ["pace", "target"];

function isSwitch({ choices }: Field): boolean {
  return choices?.join() === "off,on";
}

interface ControlProps {
  readonly field: Field;
  readonly value: string;
  readonly error?: string | undefined;
  /** Without its label, for the bar of modes. */
  readonly bare?: boolean;
  onChange(answer: string): void;
}

/** One of the options as a switch, a bar or a list, with a field for any other number. */
export function OptionControl({ field, value, error, bare, onChange }: ControlProps) {
  const { key, label, note, typed, choices = [] } = field;
  const [isFree, setFree] = useState(typed !== undefined && !choices.includes(value));
  if (isSwitch(field)) {
    return (
      <Switch
        label={label}
        note={note}
        value={value === "on"}
        onChange={(on) => onChange(on ? "on" : "off")}
      />
    );
  }
  const shared = {
    label,
    value,
    hideLabel: bare,
    note: explained.includes(key) ? note : undefined,
  };
  if (isFree) return <TextField {...shared} error={error} onChange={onChange} />;
  const options = choices.map((choice) => ({ value: choice, label: choiceName(key, choice) }));
  if (!typed && options.length <= mostInBar)
    return <OptionBar {...shared} options={options} onChange={onChange} />;
  return (
    <Select
      {...shared}
      options={typed ? [...options, { value: other, label: other }] : options}
      onChange={(answer) => (answer === other ? setFree(true) : onChange(answer))}
    />
  );
}

/** All the options of the present mode. The mode itself is chosen in its bar. */
export function Options({ form, done }: { form: Form; done(answers: Answers): void }) {
  const [given, setGiven] = useState<Answers>({});
  const { fields, answers } = fillForm(form, given);
  const faults = faultsIn(fields, answers);

  function submit(event: Event): void {
    event.preventDefault();
    if (faults.size === 0) done(given);
  }

  const isSecond = (field: Field) => isSwitch(field) || field.key === "goal";

  function control(field: Field) {
    const { key } = field;
    return (
      <OptionControl
        key={key}
        field={field}
        value={answers[key] ?? ""}
        error={faults.get(key)}
        onChange={(answer) => setGiven({ ...given, [key]: answer })}
      />
    );
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="typing-options">
        <div class="stack">
          {fields.filter((field) => field.key !== "mode" && !isSecond(field)).map(control)}
        </div>
        <div class="stack">{fields.filter(isSecond).map(control)}</div>
      </div>
      <Button type="submit" look="primary" large>
        Done
      </Button>
    </form>
  );
}
