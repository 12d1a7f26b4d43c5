import { Star } from "lucide-preact";
import { classes } from "../../../../ui/web/button.tsx";
import { leastAccuracy, starGoals } from "../../course/passing.ts";
import type { Stars } from "../../rules/teaching-options.ts";

export const starKinds = ["passed", "accurate", "fast"] as const;

export function starCount(stars: Stars | undefined): number {
  return starKinds.filter((kind) => stars?.[kind]).length;
}

export function StarRow({ stars }: { stars: Stars | undefined }) {
  return (
    <span class="stars" role="img" aria-label={`${starCount(stars)} of 3 stars`}>
      {starKinds.map((kind) => (
        <Star key={kind} size="1.15em" class={classes(stars?.[kind] && "earned")} />
      ))}
    </span>
  );
}

/** A try's three stars, each with what earns it. */
export function StarAwards({ stars, target }: { stars: Stars; target: number }) {
  const { wpm, accuracy } = starGoals(target);
  const awards = {
    passed: ["Pass", `${target} wpm, ${leastAccuracy}% right`],
    accurate: ["Accuracy", `pass with ${accuracy}% right`],
    fast: ["Speed", `pass with ${wpm} wpm`],
  };
  return (
    <ul class="stars awards">
      {starKinds.map((kind) => (
        <li key={kind}>
          <Star size="3.2em" strokeWidth={1.3} class={classes(stars[kind] && "earned")} />
          <b>{awards[kind][0]}</b>
          <span class="unseen">{stars[kind] ? "earned" : "not yet earned"}</span>
          <span class="quiet small">{awards[kind][1]}</span>
        </li>
      ))}
    </ul>
  );
}
