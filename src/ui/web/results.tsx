import { ArrowRight, type LucideIcon, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { settleMilliseconds } from "../../contract/controller.ts";
import { Button, classes } from "./button.tsx";
import { isDialogOpen } from "./dialog.tsx";
import { useKeys } from "./keys.tsx";
import { useAnnouncement } from "./live-region.tsx";
import { useRound } from "./round.ts";

export interface Figure {
  readonly value: string | number;
  readonly label: string;
  /** What it means. */
  readonly note?: string;
}

export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl class="figures">
      {figures.map(({ value, label, note }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class="figure-value">{value}</dd>
          {note && <dd class="figure-note">{note}</dd>}
        </div>
      ))}
    </dl>
  );
}

interface ResultsProps {
  readonly title: string;
  /** It stands above the title. */
  readonly picture?: ComponentChildren;
  readonly figures?: readonly Figure[];
  /** The label of the button for the next game, if it is not `Play again`. */
  readonly again?: string;
  readonly againIcon?: LucideIcon;
  /** The game's own buttons. */
  readonly actions?: ComponentChildren;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

/** Whether the hands that were playing have had time to stop. */
function useSettled(): boolean {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), settleMilliseconds);
    return () => clearTimeout(timer);
  }, []);
  return settled;
}

/** The end of a game: how it went, its standing, and what to do next. Enter starts the next. */
export function Results(props: ResultsProps) {
  const { title, picture, figures, again, againIcon, actions, class: own, children } = props;
  const round = useRound();
  const heading = useRef<HTMLHeadingElement>(null);
  const settled = useSettled();
  useAnnouncement(`${title} ${round?.standing?.text ?? ""}`);
  useEffect(() => {
    if (round && !isDialogOpen.peek()) heading.current?.focus({ preventScroll: true });
  }, []);
  useKeys((key, { repeat }) => {
    if (key === "Enter" && settled && !repeat) round?.startAnother();
    return key === "Enter" || (key === " " && !settled);
  });
  return (
    <section class={classes("results card stack", own)} aria-label="Results">
      {picture}
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {round?.standing && <p class={`standing ${round.standing.kind}`}>{round.standing.text}</p>}
      {figures && <Figures figures={figures} />}
      {children}
      {round && (
        <div class="row centred" inert={!settled}>
          <Button
            look="primary"
            icon={round.set ? ArrowRight : (againIcon ?? RotateCcw)}
            onClick={() => round.startAnother()}
          >
            {round.set?.again ?? again ?? "Play again"}
          </Button>
          {actions}
          {round.afterwards}
        </div>
      )}
    </section>
  );
}
