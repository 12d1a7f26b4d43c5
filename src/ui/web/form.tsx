import { useState } from "preact/hooks";
import { type Answers, type Field, type Form, fillForm } from "../../contract/form.ts";
import { Button } from "./button.tsx";
import { OptionBar, Select, TextField } from "./fields.tsx";

export interface FormProps {
  readonly form: Form;
  done(answers: Answers): void;
}

const mostInBar = 5;

/** Why each answer will not do, by the key of its field. */
export function faultsIn(fields: readonly Field[], answers: Answers): Map<string, string> {
  const earlier: Record<string, string> = {};
  const faults = new Map<string, string>();
  for (const { key, check } of fields) {
    const answer = answers[key] ?? "";
    const fault = check?.(answer, earlier);
    if (fault !== undefined) faults.set(key, fault);
    earlier[key] = answer;
  }
  return faults;
}

/** Any `Form`, as real controls. */
export function FormView({ form, done }: FormProps) {
  const [given, setGiven] = useState<Answers>({});
  const [tried, setTried] = useState(false);
  const { fields, answers } = fillForm(form, given);
  const faults = faultsIn(fields, answers);

  function submit(event: Event): void {
    event.preventDefault();
    setTried(true);
    if (faults.size === 0) done(answers);
  }

  function control({ key, label, note, typed, choices = [] }: Field) {
    const shared = {
      label,
      note,
      value: answers[key] ?? "",
      error: tried ? faults.get(key) : undefined,
      onChange: (answer: string) => setGiven({ ...given, [key]: answer }),
    };
    if (typed) return <TextField key={key} secret={typed === "hidden"} {...shared} />;
    const options = choices.map((choice) => ({ value: choice, label: choice }));
    const Chooser = options.length > mostInBar ? Select : OptionBar;
    return <Chooser key={key} options={options} {...shared} />;
  }

  return (
    <form class="stack" onSubmit={submit}>
      {fields.map(control)}
      <Button type="submit" look="primary" large>
        Go on
      </Button>
    </form>
  );
}
