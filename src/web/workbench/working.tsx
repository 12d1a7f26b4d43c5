import { ArrowLeft, Save } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { SubsetTable, WorkingModel } from "../../app/workbench/conversion.ts";
import { type Drawing, drawingOf } from "../../machines/drawing/drawing.ts";
import { Button, CommandButtons, classes } from "../../ui/web/button.tsx";
import { CopyField } from "../../ui/web/copy.tsx";
import { Diagram } from "../../ui/web/diagram.tsx";
import { useKeys } from "../../ui/web/keys.tsx";
import { useAnnouncement } from "../../ui/web/live-region.tsx";
import { Message } from "../../ui/web/message.tsx";
import type { Bench } from "./bench.ts";
import { StepButtons, stepOfKey } from "./tape.tsx";

/** Of the steps that have been taken. */
const mostListed = 100;

/** The drawing, with bounds that also take in a frame. */
function framed(drawing: Drawing, frame: Drawing["bounds"]): Drawing {
  const { bounds } = drawing;
  const [x, y] = [Math.min(bounds.x, frame.x), Math.min(bounds.y, frame.y)];
  const width = Math.max(bounds.x + bounds.width, frame.x + frame.width) - x;
  const height = Math.max(bounds.y + bounds.height, frame.y + frame.height) - y;
  return { ...drawing, bounds: { x, y, width, height } };
}

function Subsets({ table: { events, rows, latest } }: { table: SubsetTable }) {
  return (
    <table class="table" aria-label="The sets so far">
      <thead>
        <tr>
          <th scope="col">Set</th>
          {events.map((event) => (
            <th key={event} scope="col">
              {event}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, cells }, row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column} aria-current={row * events.length + column === latest || undefined}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Record({ working: { steps, index, table } }: { working: WorkingModel }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [pane, latest] = [element.current, element.current?.querySelector("[aria-current]")];
    if (pane && latest)
      pane.scrollTop +=
        latest.getBoundingClientRect().top -
        pane.getBoundingClientRect().top -
        pane.clientHeight / 2;
  }, [index]);
  const first = Math.max(0, index - mostListed);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <section ref={element} class="working-record" aria-label="The working so far" tabIndex={0}>
      {table ? (
        <Subsets table={table} />
      ) : (
        <ol start={first + 1}>
          {steps.slice(first, index + 1).map(({ text }, at) => (
            <li key={first + at} aria-current={first + at === index || undefined}>
              {text}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

interface WorkingViewProps {
  readonly bench: Bench;
  readonly title: string;
  readonly working: WorkingModel;
  readonly presenting: boolean;
}

/** A conversion, a step at a time. */
export function WorkingView({
  bench: { send, commands },
  title,
  working,
  presenting,
}: WorkingViewProps) {
  const { steps, index, step, sketch, whole, source, expression } = working;
  const last = steps.length - 1;
  const element = useRef<HTMLDivElement>(null);
  const to = (wanted: number) =>
    wanted === index || wanted < 0 || wanted > last
      ? undefined
      : () => send({ type: "show-step", index: wanted });
  useLayoutEffect(
    () => element.current?.querySelector<HTMLElement>(".step-buttons .primary")?.focus(),
    [],
  );
  useAnnouncement(step.text);
  useKeys((key) => {
    const by = stepOfKey(key);
    if (by) to(index + by)?.();
    else if (key === "Escape") send({ type: "close-working" });
    return by !== undefined;
  });
  const frame = useMemo(() => whole && drawingOf(whole).bounds, [whole]);
  const drawing = useMemo(() => sketch && frame && framed(drawingOf(sketch), frame), [index]);
  const original = useMemo(() => source && drawingOf(source), [source]);
  return (
    <div ref={element} class={classes("working", presenting && "presenting")}>
      <div class="working-head">
        <Button look="plain" icon={ArrowLeft} onClick={() => send({ type: "close-working" })}>
          My drawing
        </Button>
        <h2>{title}</h2>
        <CommandButtons commands={commands} send={send} iconOf={() => Save} />
      </div>
      <div class="working-board card">
        <div class="run-line">
          <StepButtons
            moves={{ first: to(0), back: to(index - 1), forward: to(index + 1), last: to(last) }}
          />
          <input
            type="range"
            aria-label="Step"
            max={last}
            value={index}
            aria-valuetext={`${index + 1} of ${steps.length}`}
            onInput={({ currentTarget }) => to(currentTarget.valueAsNumber)?.()}
          />
          <span class="quiet small">
            {index + 1} of {steps.length}
          </span>
        </div>
        <p class={classes("working-step", step.text.length > 200 && "small")}>{step.text}</p>
        {drawing ? (
          <Diagram
            label={`The machine at step ${index + 1}`}
            drawing={drawing}
            live={step.lit}
            taken={index > 0 ? step.arrows : undefined}
            groups={step.groups}
          />
        ) : (
          <Message>This machine is too large to draw.</Message>
        )}
      </div>
      <div class="working-side card">
        {original && (
          <Diagram
            label="Your machine, with the set's states lit"
            drawing={original}
            live={step.sources}
          />
        )}
        {expression !== undefined && <CopyField label="The expression" text={expression} />}
        <Record working={working} />
      </div>
    </div>
  );
}
