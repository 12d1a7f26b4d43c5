import { useLayoutEffect, useRef } from "preact/hooks";
import { isDialogOpen } from "./dialog.tsx";

export type KeyHint = readonly [keys: string, action: string];

/** Whether the element with the focus has its own use for a key. */
function isTaken({ target, key, ctrlKey }: KeyboardEvent): boolean {
  if (!(target instanceof Element) || ctrlKey || /^(Escape|F\d+)$/.test(key)) return false;
  if (target.matches("input[type=radio], input[type=range]") && key.startsWith("Arrow"))
    return true;
  if (target.matches("button, a, summary, [type=radio], [type=checkbox], [type=range]")) {
    return key === "Enter" || key === " ";
  }
  return target.matches("input, textarea, select");
}

/**
 * Takes the keys that are pressed anywhere on the screen, but for those of a dialog, a field or a
 * button. `press` says whether it has used the key. A letter with Ctrl is named `Ctrl+g`.
 */
export function useKeys(press: (key: string, event: KeyboardEvent) => boolean): void {
  const latest = useRef(press);
  latest.current = press;
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const { key, ctrlKey, altKey, metaKey, isComposing, defaultPrevented } = event;
      // Windows reports AltGr as Ctrl with Alt.
      const isBrowsers = metaKey || (altKey && !ctrlKey);
      if (isBrowsers || isComposing || defaultPrevented) return;
      if (isDialogOpen.peek() || isTaken(event)) return;
      if (latest.current(ctrlKey && !altKey ? `Ctrl+${key}` : key, event)) event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

/** A line of keys, which a touch screen does not show. */
export function KeyHints({ hints }: { hints: readonly KeyHint[] }) {
  return (
    <p class="row key-hints with-keyboard">
      {hints.map(([keys, action]) => (
        <span key={keys}>
          <kbd>{keys}</kbd> {action}
        </span>
      ))}
    </p>
  );
}
