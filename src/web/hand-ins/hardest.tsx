import type { Hard } from "../../classroom/homework/hardest.ts";
import { count, listed } from "../../text/phrases.ts";

interface HardestProps {
  readonly title: string;
  readonly items: readonly Hard[];
  /** What each is counted in. */
  readonly unit: "pupil" | "stroke";
}

export function HardestList({ title, items, unit }: HardestProps) {
  if (items.length === 0) return null;
  const Item = unit === "stroke" ? "kbd" : "b";
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      <ol class="hardest">
        {items.map(({ text, missed, met, instead }) => (
          <li key={text} class="share" style={{ "--share": `${(100 * missed) / met}%` }}>
            <span>
              <Item dir="auto">{text}</Item>{" "}
              {instead.length > 0 && (
                <bdi class="quiet small">
                  {unit === "stroke" ? "typed" : "written"} as {listed(instead, "or")}
                </bdi>
              )}
            </span>
            <span class="small">
              {missed} of {count(met, unit)}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
