import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Stepper } from "../../app/stepper.ts";
import { switchOf } from "../../app/workbench/printing.ts";
import { classes } from "../../ui/web/button.tsx";
import { Message } from "../../ui/web/message.tsx";
import type { Bench } from "./bench.ts";

function Switch({ stepper }: { stepper: Stepper }) {
  const { value: lines, fault } = useMemo(() => switchOf(stepper.table), [stepper.table]);
  const { current, taken } = stepper.casesIn(lines ?? []);
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [pane, line] = [element.current, element.current?.querySelector<HTMLElement>(".current")];
    if (pane && line) pane.scrollTop = line.offsetTop - pane.clientHeight / 3;
  }, [current]);
  if (!lines) return <Message>{fault}</Message>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to do
    <figure ref={element} class="switch-code" aria-label="The switch in C" tabIndex={0}>
      <code>
        {lines.map(({ text, state }, at) => (
          <span
            key={at}
            class={classes(
              state === stepper.label && "live",
              at === current && "current",
              at === taken && "taken",
            )}
            aria-current={at === current || undefined}
          >
            {`${text}\n`}
          </span>
        ))}
      </code>
    </figure>
  );
}

/** The machine as a `switch`, with the current state's case lit. */
export function CodePanel({ bench: { model } }: { bench: Bench }) {
  return model.stepper ? (
    <Switch stepper={model.stepper} />
  ) : (
    <Message>{model.machine.fault}</Message>
  );
}
