import { Check } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { lanesShown, type NamedLane } from "../../app/lobby/lanes.ts";
import { clamp } from "../../engine/numbers.ts";
import { classes } from "../../ui/web/button.tsx";
import { useSize } from "../../ui/web/size.ts";
import { hueOf } from "./people.tsx";

/** In pixels: the least that a lane can be read at. */
const least = { width: 300, height: 26 };
/** A wall gets another column before its lanes get lower than this. */
const comfortableHeight = 40;

const car = (
  <svg class="lane-car" viewBox="0 0 64 30" aria-hidden="true">
    <path
      fill="currentColor"
      d="M3 15q0-3 4-4l8-1 7-7q1-1 3-1h13q2 0 4 2l7 6 9 2q4 1 4 5v4q0 3-3 3H6q-3 0-3-3z"
    />
    <path fill="#eaf6ff" d="M20 11l5-6h6v6zM34 5h4l7 6H34z" />
    <path fill="#ffc933" d="M57 14h4v3h-4z" />
    <g fill="#d9dce6" stroke="#23242f" stroke-width="4">
      <circle cx="16" cy="23" r="4.5" />
      <circle cx="48" cy="23" r="4.5" />
    </g>
  </svg>
);

function Lane({ id, name, place, done, note, over, isMine, isAway }: NamedLane) {
  return (
    <li
      class={classes("lane", isMine && "mine", over && "over")}
      style={{ ...hueOf(id), "--done": done }}
    >
      <b class="lane-position">{place}</b>
      <bdi class="lane-name">{name}</bdi>
      <span class="lane-road" role="img" aria-label={`${Math.round(done * 100)}% done`}>
        {car}
      </span>
      <span class="lane-note">
        {over && done === 1 && <Check size="1em" role="img" aria-label="finished" />}
        {isAway && !over ? "away" : note}
      </span>
    </li>
  );
}

interface LanesProps {
  readonly lanes: readonly NamedLane[];
  readonly wall: boolean;
  readonly isRace: boolean;
}

/** Fills its box: with every lane, in columns on a wall, or else with the leaders and one's neighbours. */
export function Lanes({ lanes, wall, isRace }: LanesProps) {
  const [box, { width, height }] = useSize<HTMLDivElement>();
  const list = useMemo(() => {
    const wanted = Math.ceil((lanes.length * comfortableHeight) / Math.max(1, height));
    const columns = wall ? clamp(wanted, 1, Math.max(1, Math.floor(width / least.width))) : 1;
    const shown = lanesShown(lanes, columns * Math.max(1, Math.floor(height / least.height)));
    const rows = Math.ceil(shown.length / columns);
    // From afar, a name matters more than a road.
    const hasRoads = isRace && columns <= 2 && width / columns >= (wall ? 560 : 340);
    return (
      <ul
        class={classes("lanes", !hasRoads && "crowded")}
        style={{ "--rows": rows, "--columns": columns }}
        aria-label="Lanes"
      >
        {shown.map((lane) => (
          <Lane key={lane.id} {...lane} />
        ))}
      </ul>
    );
  }, [lanes, wall, isRace, width, height]);
  return (
    <div
      ref={box}
      class={classes("room-lanes", wall && "wall")}
      style={{ "--lanes": lanes.length }}
    >
      {list}
    </div>
  );
}
