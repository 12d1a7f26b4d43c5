import { Play, X } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { StepperIntent } from "../../app/stepper.ts";
import { isOneCharacter } from "../../machines/names.ts";
import { Button, classes, IconButton } from "../../ui/web/button.tsx";
import { TextField } from "../../ui/web/fields.tsx";
import type { Bench } from "./bench.ts";
import { Readout, StepperButtons, Tape } from "./tape.tsx";

const mostEventsOffered = 12;
const longestString = 10_000;

/** The string to run, its tape, and the buttons that step. `asked` is the last string that was put on the tape. */
export function RunBar({
  bench,
  asked,
}: {
  bench: Bench;
  asked: { readonly string: string } | undefined;
}) {
  const { run, machine } = bench.model;
  const [typed, setTyped] = useState("");
  const [tried, setTried] = useState(false);
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!asked) return;
    setTyped(asked.string);
    element.current?.querySelector<HTMLElement>(".step-buttons .primary")?.focus();
  }, [asked]);
  const send = (intent: StepperIntent) => bench.send({ type: "step", intent });

  function onSubmit(event: Event): void {
    event.preventDefault();
    setTried(machine.fault !== undefined);
    bench.run(typed);
  }

  function stop(): void {
    bench.send({ type: "stop" });
    element.current?.querySelector<HTMLElement>("[type=submit]")?.focus();
  }

  const events = machine.value?.table.events ?? [];
  const byHand = !run?.hasString && events.length > 0 && events.length <= mostEventsOffered && (
    <div class={classes("run-events", !run && events.every(isOneCharacter) && "spare")}>
      <span class="quiet small">{run ? "Next:" : "or read:"}</span>
      {events.map((name, event) => (
        <Button
          key={name}
          aria-label={`Read ${name}`}
          onClick={() => send({ type: "fire", event })}
        >
          {name}
        </Button>
      ))}
    </div>
  );
  return (
    <section ref={element} class="run-bar" aria-label="Run">
      <div class="run-line">
        <form class="field-line" onSubmit={onSubmit}>
          <TextField
            label="String to run"
            hideLabel
            placeholder="A string to run"
            maxLength={longestString}
            value={typed}
            error={tried ? machine.fault : undefined}
            onChange={setTyped}
          />
          <Button type="submit" look={run ? undefined : "primary"} icon={Play}>
            Run
          </Button>
        </form>
        {byHand}
        {run && <Tape model={run} />}
        {run && <StepperButtons model={run} commands={run.commands} send={send} />}
        {run && <IconButton icon={X} label="Stop running" onClick={stop} />}
      </div>
      {run && <Readout model={run} />}
    </section>
  );
}
