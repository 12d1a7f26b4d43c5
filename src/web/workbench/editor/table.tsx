import { ChevronLeft, ChevronRight, Plus, X } from "lucide-preact";
import { useId, useState } from "preact/hooks";
import type { Axis, GridRow } from "../../../app/workbench/grid.ts";
import { emptyString, type Missing } from "../../../machines/table.ts";
import { capitalised, grouped } from "../../../text/phrases.ts";
import { Button, classes, IconButton } from "../../../ui/web/button.tsx";
import { type Option, OptionBar, TextField } from "../../../ui/web/fields.tsx";
import type { Editing } from "./editing.ts";
import { KeptField } from "./kept-field.tsx";

const rules: readonly Option<Missing>[] = [
  { value: "reject", label: "Rejects" },
  { value: "stay", label: "Stays in the state" },
];

function Pager({ editing: { model, send }, axis }: { editing: Editing; axis: Axis }) {
  const { page, first, end, total } = model.grid.spans[axis];
  if (end - first === total) return null;
  const turn = (by: number) => () => send({ type: "page", axis, page: page + by });
  return (
    <div class="row small">
      <IconButton
        icon={ChevronLeft}
        label={`Earlier ${axis}`}
        aria-disabled={first === 0}
        onClick={turn(-1)}
      />
      {capitalised(axis)} {grouped(first + 1)} to {grouped(end)} of {grouped(total)}
      <IconButton
        icon={ChevronRight}
        label={`Later ${axis}`}
        aria-disabled={end === total}
        onClick={turn(1)}
      />
    </div>
  );
}

interface RowProps {
  readonly editing: Editing;
  readonly row: GridRow;
  readonly isLive: boolean;
  /** What joins the radio buttons. */
  readonly group: string;
}

function Row({ editing: { model, send }, row, isLive, group }: RowProps) {
  const { id, name, final } = row.state;
  return (
    <tr class={classes(isLive && "live")} aria-current={isLive || undefined}>
      <td>
        <label>
          <input
            type="radio"
            name={group}
            aria-label={`${name} is the start`}
            checked={row.isStart}
            onChange={() => send({ type: "start", id })}
          />
        </label>
      </td>
      <td>
        <label>
          <input
            type="checkbox"
            aria-label={`${name} is final`}
            checked={final}
            onChange={() => send({ type: "final", ids: [id] })}
          />
        </label>
      </td>
      <th scope="row">
        <KeptField
          label={`Name of ${name}`}
          value={row.text}
          keep={(text) => send({ type: "name", id, text }).refusal}
        />
      </th>
      {model.grid.events.map((event, column) => (
        <td key={event ?? ""}>
          <KeptField
            label={`${name} on ${event ?? emptyString}`}
            placeholder="–"
            value={row.cells[column] ?? ""}
            keep={(text) => send({ type: "cell", from: id, event, text }).refusal}
          />
        </td>
      ))}
      <td>
        <IconButton
          icon={X}
          label={`Delete ${name}`}
          onClick={() => send({ type: "remove", ids: [id] })}
        />
      </td>
    </tr>
  );
}

function Additions({ editing: { send } }: { editing: Editing }) {
  const [text, setText] = useState("");
  const [fault, setFault] = useState<string>();
  function onSubmit(event: Event): void {
    event.preventDefault();
    const refusal =
      text.trim() === "" ? "Type the symbols first." : send({ type: "add-symbols", text }).refusal;
    setFault(refusal);
    if (!refusal) setText("");
  }
  return (
    <form class="field-line" onSubmit={onSubmit}>
      <Button icon={Plus} aria-label="Add a row for a state" onClick={() => send({ type: "add" })}>
        Row
      </Button>
      <TextField
        label="Symbols to add"
        hideLabel
        placeholder="a, b, eps"
        value={text}
        error={fault}
        onChange={setText}
      />
      <Button type="submit" icon={Plus} aria-label="Add the symbols">
        Symbols
      </Button>
    </form>
  );
}

/** The same machine as the drawing. It is also how a screen reader edits it. */
export function MachineTable({
  editing,
  live = [],
}: {
  editing: Editing;
  live: readonly number[] | undefined;
}) {
  const { model, send } = editing;
  const { events, rows } = model.grid;
  const group = useId();
  return (
    <>
      <div class="machine-table">
        <table aria-label="Transitions">
          <thead>
            <tr>
              <th scope="col">Start</th>
              <th scope="col">Final</th>
              <th scope="col">State</th>
              {events.map((event) => (
                <th key={event ?? ""} scope="col" class="symbol">
                  <span>
                    <bdi>{event ?? emptyString}</bdi>
                    <IconButton
                      icon={X}
                      label={`Delete the symbol ${event ?? emptyString}`}
                      onClick={() => send({ type: "remove-symbol", event })}
                    />
                  </span>
                </th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <Row
                key={row.state.id}
                {...{ editing, row, group }}
                isLive={live.includes(row.state.id)}
              />
            ))}
          </tbody>
        </table>
        {rows.length === 0 && (
          <p class="quiet small">
            What you draw appears here. You can also type the whole machine: add its symbols and a
            row, and name in each cell the states that it leads to.
          </p>
        )}
      </div>
      <Pager editing={editing} axis="rows" />
      <Pager editing={editing} axis="columns" />
      <Additions editing={editing} />
      <div class="small">
        <OptionBar
          label="Where an arrow is missing, it"
          options={rules}
          value={model.draft.missing}
          onChange={(missing) => send({ type: "missing", missing })}
        />
      </div>
    </>
  );
}
