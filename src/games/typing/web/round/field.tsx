import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { uncorrected } from "../../../../ui/web/fields.tsx";
import type { KeyIntent } from "../../controls/intent.ts";
import { keysBetween, onQwerty, waits } from "./field-text.ts";

interface FieldProps {
  readonly field: RefObject<HTMLTextAreaElement | null>;
  readonly describedBy: string;
  readonly emulated: boolean;
  /** The character that is due. */
  due(): string | undefined;
  send(intent: KeyIntent, cause: Event): void;
  onPending(text: string): void;
  onCapsLock(on: boolean): void;
  onFocus(): void;
  onBlur(event: FocusEvent): void;
}

/** A tablet reports no Backspace in an empty field, so this one never is. */
const padding = "  ";
const longest = 200;
const movesCursor = /^(Arrow|Page|Home$|End$)/;

/** Reads a field's changes as keys, until the function that is returned is called. */
function listen(field: HTMLTextAreaElement, props: () => FieldProps): () => void {
  let counted = padding;
  let composing: string | undefined;
  /** A key's own time is the press's, and an input event is made only when the page is free. */
  let press: KeyboardEvent | undefined;

  function empty(): void {
    if (composing !== undefined) return;
    counted = padding;
    field.value = padding;
    field.setSelectionRange(padding.length, padding.length);
  }

  function count(event: Event): void {
    const { send, due, onPending } = props();
    const { value } = field;
    const pending =
      composing && value.endsWith(composing) && waits(composing, due()) ? composing : "";
    const settled = value.slice(0, value.length - pending.length);
    const keys = keysBetween(counted, settled);
    counted = settled;
    for (const key of keys) send({ type: "key", key }, press ?? event);
    onPending(pending);
    // An input method may rewrite the word that it is in, so that word is left standing.
    if (/(^|\s)$/.test(value) || value.length > longest) empty();
  }

  function beforeInput(event: InputEvent): void {
    const { inputType } = event;
    const { send } = props();
    if (/^insertFrom(Paste|Drop|Yank)/.test(inputType)) send({ type: "paste" }, event);
    else if (/^delete(Word|SoftLine|HardLine)Backward/.test(inputType))
      send({ type: "key", key: "delete-word" }, press ?? event);
    else if (!/^(history|deleteBy(Cut|Drag))/.test(inputType)) return;
    event.preventDefault();
    empty();
  }

  function keyDown(event: KeyboardEvent): void {
    const { key, code, shiftKey, ctrlKey, altKey, metaKey, isComposing } = event;
    const { send, emulated, onCapsLock } = props();
    const capsLock = event.getModifierState("CapsLock");
    const third = altKey || event.getModifierState("AltGraph");
    const isShortcut = metaKey || (ctrlKey && !third);
    const typed = emulated && !isShortcut ? onQwerty(code, shiftKey, capsLock) : undefined;
    press = event;
    onCapsLock(capsLock);
    if (typed !== undefined) send({ type: third ? "alt" : "key", key: typed }, event);
    const leavesEnd = (movesCursor.test(key) && !altKey && !metaKey) || (isShortcut && key === "a");
    if (typed !== undefined || (leavesEnd && !isComposing)) event.preventDefault();
  }

  const listening = new AbortController();
  function on<Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ) {
    field.addEventListener(name, listener, { signal: listening.signal });
  }
  on("keydown", keyDown);
  on("keyup", (event) => {
    press = undefined;
    props().onCapsLock(event.getModifierState("CapsLock"));
  });
  on("beforeinput", beforeInput);
  on("input", (event) => {
    // Safari takes a finished composition out before it puts its text in.
    if (event instanceof InputEvent && event.inputType === "deleteCompositionText") return;
    count(event);
    press = undefined;
  });
  on("compositionupdate", ({ data }) => {
    composing = data;
  });
  on("compositionend", (event) => {
    composing = undefined;
    count(event);
  });
  on("click", empty);
  on("focus", empty);
  empty();
  return () => listening.abort();
}

/** A real text field, unseen over the text, so that every kind of keyboard can type in it. */
export function Field(props: FieldProps) {
  const { field, describedBy, onFocus, onBlur } = props;
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(
    () => (field.current ? listen(field.current, () => latest.current) : undefined),
    [],
  );
  return (
    <textarea
      ref={field}
      class="keys-field"
      aria-label="Type the text"
      aria-describedby={describedBy}
      wrap="off"
      onFocus={onFocus}
      onBlur={onBlur}
      {...uncorrected}
    />
  );
}
