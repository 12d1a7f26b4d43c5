import type { FlagValues } from "../../contract/flags.ts";
import type { Question } from "../../contract/form.ts";
import { count } from "../../text/phrases.ts";
import { nextRung, starMarks } from "./progress.ts";
import { allRungs } from "./rules/ladder.ts";

/** Every layout on offer, each with the flags that deal it. */
export function layoutQuestion(stars: readonly number[], current?: number): Question<FlagValues> {
  const rungs = allRungs().map(({ rung, par }) => ({
    label: `Rung ${String(rung).padEnd(3)} par ${par}`,
    note: starMarks(stars[rung - 1] ?? 0).replaceAll("·", "-"),
    answer: { rung },
  }));
  return {
    title: "Choose a layout",
    choices: [
      ...rungs,
      { label: "Standard layout", answer: { layout: "standard" } },
      { label: "Random layout", answer: { layout: "random" } },
    ],
    first: (current ?? nextRung(stars) ?? 1) - 1,
  };
}

export function givingUpQuestion(moves: number, label: string): Question<boolean> {
  return {
    title: "Give up this game?",
    text: `Your ${count(moves, "move")} will be lost.`,
    choices: [
      { label: "Keep playing", answer: false },
      { label, answer: true },
    ],
  };
}
