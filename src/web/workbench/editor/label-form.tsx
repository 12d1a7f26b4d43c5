import { Check, Trash2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { OpenLabel } from "../../../app/workbench/editor.ts";
import { clamp } from "../../../engine/numbers.ts";
import { emptyString, type Point } from "../../../machines/table.ts";
import { Button, IconButton } from "../../../ui/web/button.tsx";
import { TextField } from "../../../ui/web/fields.tsx";
import { type Size, useSize } from "../../../ui/web/size.ts";
import type { Editing } from "./editing.ts";

interface LabelFormProps {
  readonly editing: Editing;
  readonly label: OpenLabel;
  /** Where on the canvas the arrow's label and its two states are, which should stay in sight. */
  readonly near: readonly [label: Point, ...ends: Point[]];
  readonly size: Size;
  onDone(): void;
}

const gap = 42;

function placeOf(near: LabelFormProps["near"], own: Size, canvas: Size) {
  const [label] = near;
  const heights = near.map(({ y }) => y);
  const choices = [
    Math.max(...heights) + gap,
    Math.min(...heights) - gap - own.height,
    label.y + gap,
    label.y - gap - own.height,
  ];
  const lowest = canvas.height - own.height - 4;
  const top =
    choices.find((choice) => choice >= 4 && choice <= lowest) ??
    (label.y < canvas.height / 2 ? lowest : 4);
  const left = clamp(label.x - own.width / 2, 4, canvas.width - own.width - 6);
  return { top: `${top}px`, left: `${left}px` };
}

/** Where an arrow's symbols are typed or tapped. */
export function LabelForm({ editing: { model, send }, label, near, size, onDone }: LabelFormProps) {
  const [form, own] = useSize<HTMLFormElement>();
  const field = useRef<HTMLInputElement>(null);
  const [isLacking, setLacking] = useState(false);
  useLayoutEffect(() => {
    // A screen's keyboard would hide the drawing, and the symbols may well be there to tap.
    const mayTap = matchMedia("(pointer: coarse)").matches && label.offers.length > 2;
    (mayTap ? form : field).current?.focus({ preventScroll: true });
  }, []);

  function finish(text: string): void {
    send({ type: "type-label", text });
    if (!send({ type: "keep-label" }).label) onDone();
  }

  function onSubmit(event: Event): void {
    event.preventDefault();
    const text = field.current?.value ?? "";
    if (label.isNew && text.trim() === "") setLacking(true);
    else finish(text);
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key !== "Escape") return;
    send({ type: "cancel" });
    onDone();
  }

  function onFocusOut({ relatedTarget }: FocusEvent): void {
    const isWithin = relatedTarget instanceof Node && form.current?.contains(relatedTarget);
    if (!isWithin && document.hasFocus()) send({ type: "keep-label" });
  }

  const lack = isLacking && label.text === "" ? "Type a symbol, or choose ε." : undefined;
  // Safari gives a button no focus, so that the field would seem to have been left.
  const keepingFocus = { onMouseDown: (event: Event) => event.preventDefault() };
  return (
    <form
      ref={form}
      class="label-form"
      tabIndex={-1}
      style={placeOf(near, own, size)}
      {...{ onSubmit, onKeyDown, onFocusOut }}
    >
      <div class="label-line">
        <TextField
          label={`From ${label.title}`}
          placeholder="a, b   or   a / output"
          value={label.text}
          error={model.refusal ?? lack}
          onChange={(text) => send({ type: "type-label", text })}
          inputRef={field}
        />
        <IconButton type="submit" look="primary" icon={Check} label="Done" {...keepingFocus} />
      </div>
      <div class="label-offers">
        {label.offers.map(({ event, isIn }) => (
          <Button
            key={event ?? ""}
            aria-pressed={isIn}
            onClick={() => send({ type: "toggle-symbol", event })}
            {...keepingFocus}
          >
            {event ?? emptyString}
          </Button>
        ))}
        <IconButton
          icon={Trash2}
          label="Delete the arrow"
          onClick={() => finish("")}
          {...keepingFocus}
        />
      </div>
    </form>
  );
}
