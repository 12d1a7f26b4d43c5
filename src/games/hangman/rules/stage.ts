import { usualTries } from "./choices.ts";

/** The tries left as if there had been six. It rounds up, so the figure is whole only at zero. */
export function stageOf(triesLeft: number, tries: number): number {
  return Math.ceil((triesLeft * usualTries) / tries);
}
