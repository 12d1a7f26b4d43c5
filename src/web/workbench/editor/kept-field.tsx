import { useRef, useState } from "preact/hooks";
import { classes } from "../../../ui/web/button.tsx";
import { uncorrected } from "../../../ui/web/fields.tsx";

interface KeptFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  /** Gives the reason if the text will not do. */
  keep(text: string): string | undefined;
  /** After Enter or Escape. */
  onDone?(): void;
}

/** A small field whose text counts once Enter is pressed or the focus leaves it. */
export function KeptField({ label, value, placeholder, keep, onDone }: KeptFieldProps) {
  const [shown, setShown] = useState<{ text?: string; fault?: string }>({});
  // The focus may leave again before the next frame, and the text must be kept only once.
  const typed = useRef<string>(undefined);

  function show(text?: string, fault?: string): void {
    typed.current = fault ? undefined : text;
    setShown({ text, fault });
  }

  function settle(): boolean {
    const text = typed.current;
    if (text === undefined) return shown.fault === undefined;
    const fault = text === value ? undefined : keep(text);
    show(fault && text, fault);
    return fault === undefined;
  }

  function onKeyDown({ key, isComposing }: KeyboardEvent): void {
    if (key === "Escape") show();
    if (key === "Escape" || (key === "Enter" && !isComposing && settle())) onDone?.();
  }

  const text = shown.text ?? value;
  return (
    <span class="kept-field">
      <input
        type="text"
        class={classes("input", shown.text === undefined && "settled")}
        style={{ minWidth: `${Math.min(24, Math.max(text.length, 2)) + 2.5}ch` }}
        size={1}
        aria-label={label}
        aria-invalid={shown.fault !== undefined}
        {...{ ...uncorrected, placeholder, value: text, onKeyDown }}
        onInput={({ currentTarget }) => show(currentTarget.value)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={settle}
      />
      {shown.fault && (
        <span class="field-error" role="alert">
          {shown.fault}
        </span>
      )}
    </span>
  );
}
