import type { Point } from "../../../engine/grid.ts";
import { classes } from "../../../ui/web/button.tsx";
import { Hunter, Mouse, Potion, TimeRing } from "../../../ui/web/field/characters.tsx";
import { Beyond, Field, Layer, Piece, pointsOf, type Sight } from "../../../ui/web/field/field.tsx";
import { Meadow } from "../../../ui/web/field/meadow.tsx";
import type { Model, Way } from "../model.ts";
import { lastCell } from "../rules/starting-places.ts";
import { playerStride, potionLasts } from "../rules/turn.ts";
import { surroundings } from "../spoken.ts";

/** With the hedge. */
const size = { columns: lastCell.x + 2, rows: lastCell.y + 2 };
const glide = 150;
/** With cells of this many pixels, a ring is 33 wide to a finger. */
const leastCell = 15;
const turns = { right: 0, down: 90, left: 180, up: 270 };
const moods = { chasing: "hunting", running: "running", defeated: "defeated" } as const;

/** A dot on each cell that the player's stride can land on. */
function landingDots(player: Point): string {
  const dots: string[] = [];
  for (let y = player.y % playerStride || playerStride; y <= lastCell.y; y += playerStride) {
    for (let x = player.x % playerStride || playerStride; x <= lastCell.x; x += playerStride) {
      dots.push(`M${x} ${y}h0`);
    }
  }
  return dots.join("");
}

/** A ring where a move would end: an arrow, or a cross if it would lose. */
function WayMark({ way, model: { view, hinted } }: { way: Way; model: Model }) {
  const { x, y, direction, isInReach } = way;
  const isFatal = isInReach && view.enemy.state === "chasing";
  return (
    <g
      class={classes("chase-way", isFatal && "fatal", direction === hinted && "hinted")}
      transform={`translate(${x} ${y}) rotate(${turns[direction]})`}
      data-way={direction}
    >
      <circle r="1.1" class="chase-target" />
      <circle r="0.55" />
      <path d={isFatal ? "M-.2-.2l.4.4m0-.4l-.4.4" : "M-.08-.22l.22.22-.22.22"} />
    </g>
  );
}

export function ChaseField({ model, watched }: { model: Model; watched: boolean }) {
  const { view, start, hero, heading, fading, reach, ways, trail, ending } = model;
  const { player, enemy, potion, potionTurns } = view;
  // The potion covers four cells.
  const bottle = { x: potion.x + 0.5, y: potion.y + 0.5 };
  const away = ({ x, y }: Point) => Math.hypot(x - player.x, y - player.y);
  const goals = potion.state === "available" ? [enemy, bottle] : [enemy];
  const kept = [player, ...goals.toSorted((one, other) => away(one) - away(other))];
  const least = ending ? undefined : { cell: leastCell, kept };
  const focus = { places: [...trail, start.enemy, enemy, bottle], margin: 3, cell: 32, least };
  // At the end the two stand side by side, so that neither hides the other.
  const isHidden = ending && away(enemy) < 1;
  const foxAt = isHidden
    ? { x: enemy.x + (enemy.x > lastCell.x / 2 ? -1.5 : 1.5), y: enemy.y }
    : enemy;
  const patch = reach.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join("");
  const facing = enemy.x < player.x === (enemy.state === "chasing") ? "right" : "left";
  const label = `The field. ${surroundings(view).join(" ")}`;
  const outOfSight = (sight: Sight) => (
    <>
      {potion.state === "available" && (
        <Beyond at={sight(bottle)}>
          <Potion />
        </Beyond>
      )}
      <Beyond at={sight(enemy)}>
        <Hunter name="Fox" mood={moods[enemy.state]} />
      </Beyond>
    </>
  );
  return (
    <Field {...size} focus={focus} class="meadow" label={label} overlay={outOfSight}>
      <Meadow {...size} />
      <Layer {...size}>
        {!ending && <path d={landingDots(player)} stroke="var(--mark)" stroke-width="0.24" />}
        <polyline class={classes("chase-trail", ending && "whole")} points={pointsOf(trail)} />
        <path class={`chase-reach ${enemy.state}`} d={patch} />
        {potion.state === "available" && (
          <rect
            class="chase-spring"
            x={potion.x - 0.5}
            y={potion.y - 0.5}
            width="2"
            height="2"
            rx="0.4"
          />
        )}
      </Layer>
      {potion.state === "available" && (
        <Piece at={bottle} size={1.9}>
          <Potion />
        </Piece>
      )}
      <Piece at={foxAt} size={2.3} glide={glide}>
        <Hunter name="Fox" heading={facing} mood={moods[enemy.state]} />
      </Piece>
      <Piece at={player} size={2} glide={glide}>
        <Mouse heading={heading} state={hero} mouthOpen={ending?.outcome === "won"} />
        {potionTurns > 0 && <TimeRing left={potionTurns / potionLasts} fading={fading} />}
      </Piece>
      {!watched && (
        <Layer {...size} class="chase-ways">
          {ways
            .filter(({ x, y }) => x !== player.x || y !== player.y)
            .map((way) => (
              <WayMark key={`${way.direction} ${view.moves}`} way={way} model={model} />
            ))}
        </Layer>
      )}
    </Field>
  );
}
