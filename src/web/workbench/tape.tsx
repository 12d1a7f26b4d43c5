import { Check, ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StepperIntent, StepperModel } from "../../app/stepper.ts";
import type { Command } from "../../contract/controller.ts";
import { Button, classes, IconButton } from "../../ui/web/button.tsx";
import { useAnnouncement } from "../../ui/web/live-region.tsx";

/** The cells that are drawn on either side of the head. */
const reach = 40;

export interface Stepping {
  readonly model: StepperModel;
  readonly commands: readonly Command<StepperIntent>[];
  send(intent: StepperIntent): void;
}

/** What has been read, with any output beneath, and what is still to come. */
export function Tape({ model: { tape, position } }: { model: StepperModel }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const strip = element.current;
    const head = strip?.querySelector<HTMLElement>(".next, .last");
    if (strip && head)
      strip.scrollLeft = head.offsetLeft + head.offsetWidth - strip.clientWidth / 2;
  }, [position, tape.length]);
  const first = Math.max(0, position - reach);
  const shown = tape.slice(first, position + reach);
  const label = `The tape: ${shown.map(({ text }) => text).join(" ") || "empty"}, with ${position} read`;
  return (
    <div ref={element} class="tape" role="img" aria-label={label}>
      {shown.map(({ text, output }, offset) => {
        const ahead = first + offset - position;
        return (
          <span
            key={first + offset}
            class={classes(
              "tape-cell",
              ahead < 0 && "read",
              ahead === -1 && "last",
              ahead === 0 && "next",
            )}
          >
            <bdi>{text}</bdi>
            {output && <small>{output}</small>}
          </span>
        );
      })}
      {tape.length === 0 && <span class="tape-cell read">ε</span>}
    </div>
  );
}

interface StepButtonsProps {
  /** Each is undefined while it cannot be done. */
  readonly moves: Record<"first" | "back" | "forward" | "last", (() => void) | undefined>;
}

/** A button that cannot be used keeps the focus, so that stepping to the end loses nobody's place. */
export function StepButtons({ moves }: StepButtonsProps) {
  const doing = (move: (() => void) | undefined) => ({ onClick: move, "aria-disabled": !move });
  return (
    <div class="step-buttons">
      <IconButton icon={ChevronFirst} label="To the start" {...doing(moves.first)} />
      <IconButton icon={ChevronLeft} label="Step back" {...doing(moves.back)} />
      <Button look="primary" {...doing(moves.forward)}>
        Step
        <ChevronRight size="1.2em" />
      </Button>
      <IconButton icon={ChevronLast} label="To the end" {...doing(moves.last)} />
    </div>
  );
}

export function StepperButtons({ commands, send }: Stepping) {
  function move(type: StepperIntent["type"]) {
    const command = commands.find(({ intent }) => intent.type === type);
    return command && (() => send(command.intent));
  }
  const moves = {
    first: move("restart"),
    back: move("back"),
    forward: move("forward"),
    last: move("go"),
  };
  return <StepButtons moves={moves} />;
}

/** The last step in words, and the verdict at the string's end. */
export function Readout({ model: { sentence, verdict, position } }: { model: StepperModel }) {
  useAnnouncement(`Step ${position}. ${sentence}${verdict ? ` The string is ${verdict}.` : ""}`);
  const Icon = verdict === "accepted" ? Check : X;
  return (
    <p class="readout">
      {verdict && (
        <strong class={`verdict ${verdict}`}>
          <Icon size="1.1em" strokeWidth={3} />
          {verdict === "accepted" ? "Accepted" : "Rejected"}
        </strong>
      )}
      <span>{sentence}</span>
    </p>
  );
}

/** A presenter's clicker sends Page Down and Page Up. */
export function stepOfKey(key: string): 1 | -1 | undefined {
  if (["ArrowRight", "PageDown", " "].includes(key)) return 1;
  return ["ArrowLeft", "PageUp"].includes(key) ? -1 : undefined;
}
