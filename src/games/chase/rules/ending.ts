import { count } from "../../../text/phrases.ts";
import type { Chase } from "./rules.ts";

interface Ending {
  readonly headline: string;
  readonly detail: string;
}

/** The words that end a game, in every mode. */
export function endingOf({ outcome, moves, par }: Chase["result"]): Ending {
  const taken = count(moves, "move");
  if (outcome === "lost") return { headline: "You lose!", detail: `Caught after ${taken}.` };
  const headline = "You won!";
  if (par === null || moves < par) return { headline, detail: `It took ${taken}.` };
  if (moves === par) return { headline, detail: `${taken}: par, a perfect chase.` };
  return { headline, detail: `${taken}: ${moves - par} over the par of ${par}.` };
}
