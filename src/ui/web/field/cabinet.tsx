import type { ComponentChildren } from "preact";
import type { Direction } from "../../../engine/grid.ts";
import { classes } from "../button.tsx";
import { Pad, type Steer, useSwipes } from "./steering.tsx";

interface CabinetProps {
  /** Undefined while the game takes no directions. */
  readonly steer: Steer | undefined;
  /** Whether the game moves on by itself, so that the pad acts at once. */
  readonly realTime?: boolean;
  /** Whether a finger that stays down goes on steering. */
  readonly continuous?: boolean;
  /** The pad's button that stands out. */
  readonly lit?: Direction | null | undefined;
  readonly gauges: ComponentChildren;
  readonly caption: ComponentChildren;
  /** Shown only where there is room to spare. */
  readonly legend?: ComponentChildren;
  readonly buttons?: ComponentChildren;
  /** The results, which take the place of all but the field. */
  readonly ending?: ComponentChildren;
  /** The field. */
  readonly children: ComponentChildren;
}

/** The board of a game that is steered: its field, with figures and controls round it or beside it. */
export function Cabinet(props: CabinetProps) {
  const { steer, realTime, continuous = false, lit, ending } = props;
  const swipes = useSwipes(steer, continuous);
  return (
    <div class={classes("cabinet", Boolean(ending) && "ended")}>
      <div class={classes("cabinet-stage", steer && "steered")} {...swipes}>
        {props.children}
      </div>
      {ending || (
        <div class="cabinet-panel">
          <dl class="cabinet-gauges">{props.gauges}</dl>
          <div class="cabinet-caption">{props.caption}</div>
          <div class="cabinet-legend">{props.legend}</div>
          <div class="cabinet-controls">
            <div class="cabinet-buttons">{props.buttons}</div>
            {steer && <Pad steer={steer} eager={realTime} lit={lit} />}
          </div>
        </div>
      )}
    </div>
  );
}

export function Gauge({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface LegendEntry {
  readonly picture: ComponentChildren;
  readonly name: string;
  readonly remark: string;
}

export function Legend({ entries }: { entries: readonly LegendEntry[] }) {
  return (
    <ul class="legend">
      {entries.map(({ picture, name, remark }) => (
        <li key={name}>
          {picture}
          <b>{name}</b> <span class="quiet">{remark}</span>
        </li>
      ))}
    </ul>
  );
}
