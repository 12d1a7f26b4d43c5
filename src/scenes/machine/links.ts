import type { Stepper } from "../../app/stepper.ts";
import { arrowsFrom, epsilonEvent, eventNames } from "../../machines/arrows.ts";
import type { Row, Table } from "../../machines/table.ts";
import { Style } from "../../ui/terminal/style.ts";
import { takenStep } from "./looks.ts";

/** One drawn arrow: all the transitions from one state to another. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly events: readonly number[];
  readonly label: string;
}

/** A machine's arrows, with its events written as `names` and parted by `separator`. */
export function linksOf({ rows }: Table, names: readonly string[], separator: string): Link[] {
  return rows.flatMap((row, from) => {
    const links = new Map<number, Link>();
    for (const arrow of arrowsFrom(row)) {
      const { to, output } = arrow;
      const ending = output === undefined ? "" : `/${output}`;
      const words = eventNames(arrow, names).map((name) => name + ending);
      const earlier = links.get(to);
      const label = [...(earlier ? [earlier.label] : []), ...words].join(separator);
      links.set(to, { from, to, label, events: [...(earlier?.events ?? []), ...arrow.events] });
    }
    return [...links.values()];
  });
}

export function isTaken({ from, events }: Link, { last, live }: Stepper): boolean {
  if (events.includes(epsilonEvent) && live.includes(from)) return true;
  const event = last?.symbol.event;
  return event !== undefined && events.includes(event) && last?.from.includes(from) === true;
}

/** The arrows that could be taken next stand out a little, and those just taken most. */
export function linkStyles(link: Link, stepper: Stepper): { line: Style; label: Style } {
  if (isTaken(link, stepper)) return { line: takenStep, label: takenStep };
  if (stepper.live.includes(link.from)) return { line: Style.plain, label: Style.bold };
  return { line: Style.muted, label: Style.plain };
}

/** A state's name, with a Moore machine's output. */
export function titleOf({ name, output }: Row): string {
  return output ? `${name}/${output}` : name;
}
