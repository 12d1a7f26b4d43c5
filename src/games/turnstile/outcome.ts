import type { Transition } from "../../engine/machine.ts";

/** What a transition means to the person at the gate. */
export function outcomeOf({ from, event }: Transition): string {
  if (from === "locked") {
    return event === "push" ? "The bar does not move." : "Clunk. The bar is free.";
  }
  return event === "push"
    ? "You pass, and it locks behind you."
    : "It was open. Thank you for the coin.";
}
