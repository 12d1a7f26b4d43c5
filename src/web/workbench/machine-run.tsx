import { useMemo } from "preact/hooks";
import { Driver } from "../../app/driver.ts";
import { Stepper, type StepperIntent, type StepperModel } from "../../app/stepper.ts";
import { pictureOf } from "../../machines/drawing/picture.ts";
import { isDrawable } from "../../machines/drawing/sketch.ts";
import type { Table } from "../../machines/table.ts";
import { Diagram } from "../../ui/web/diagram.tsx";
import { browserClock } from "../clock.ts";
import { useDriver } from "../shell/use-driver.ts";
import { Readout, StepperButtons, Tape } from "./tape.tsx";

interface MachineRunProps {
  readonly table: Table;
  readonly string: string;
  /** Whether it opens with the whole string read. */
  readonly atEnd?: boolean;
}

/** A string on a machine that cannot be edited: the tape, the diagram, and buttons to step. */
export function MachineRun({ table, string, atEnd }: MachineRunProps) {
  const drawing = useMemo(() => (isDrawable(table) ? pictureOf(table) : undefined), [table]);
  const driver = useMemo(() => {
    const stepper = new Stepper(table);
    stepper.send({ type: "load", line: string });
    if (atEnd) stepper.send({ type: "go", position: Infinity });
    return new Driver<StepperModel, StepperIntent>(browserClock, () => stepper);
  }, [table, string, atEnd]);
  useDriver(driver);
  const model = driver.model();
  return (
    <div class="machine-run">
      <div class="run-line">
        <Tape model={model} />
        <StepperButtons
          model={model}
          commands={driver.commands()}
          send={(intent) => driver.send(intent)}
        />
      </div>
      <Readout model={model} />
      {drawing && <Diagram label={`The diagram of ${table.name}`} drawing={drawing} {...model} />}
    </div>
  );
}
