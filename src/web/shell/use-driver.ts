import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { isDialogOpen } from "../../ui/web/dialog.tsx";

interface Running {
  subscribe(listener: () => void): () => void;
  setRunning(running: boolean): void;
}

const isHidden = signal(document.hidden);
// A phone may end a hidden page without a word, so the pause that saves must come at once.
document.addEventListener("visibilitychange", () => {
  isHidden.value = document.hidden;
});

/**
 * Draws a component again whenever its `Driver` has changed. The driver's clock runs while the
 * component is on show, in sight and under no dialog; with `pauses` off, as in a room, it never stops.
 */
export function useDriver(driver: Running, { pauses = true } = {}): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const unsubscribe = driver.subscribe(() => redraw());
    const stopFollowing = effect(() =>
      driver.setRunning(!pauses || !(isDialogOpen.value || isHidden.value)),
    );
    return () => {
      stopFollowing();
      unsubscribe();
      driver.setRunning(false);
    };
  }, [driver, pauses]);
}
