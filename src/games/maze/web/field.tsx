import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Point } from "../../../engine/grid.ts";
import { count, grouped } from "../../../text/phrases.ts";
import { classes } from "../../../ui/web/button.tsx";
import { Coin, Hunter, Mouse, Potion, TimeRing } from "../../../ui/web/field/characters.tsx";
import { Field, Layer, Piece, type Sight } from "../../../ui/web/field/field.tsx";
import type { Model } from "../model.ts";
import { layoutOf, marks, pointOf, tilesMarked } from "../rules/map-graph.ts";
import { mapAt, tuningOf } from "../rules/options.ts";
import type { EnemyView } from "../rules/types.ts";
import { placeBetweenSteps, tunnelMouth } from "./places.ts";
import { Walls } from "./walls.tsx";

/** One a level, going round. None is the blue of a hunter that runs. */
const wallHues = [300, 185, 340, 150, 320, 205];
const stepMilliseconds = 100;
/** A glide outlasts its tick a little, so that a late timer makes no stutter. */
const overrun = 1.08;

export function EnemyPicture({ enemy, model }: { enemy: EnemyView; model: Model }) {
  const { name, heading, state } = enemy;
  const isPale = model.fading && model.view.potion.ticksLeft % 4 < 2;
  const running = isPale ? "fading" : "running";
  const mood = state === "running" ? running : state === "defeated" ? state : "hunting";
  return <Hunter name={name} heading={heading} mood={mood} />;
}

function DotRow({ row, y }: { row: string; y: number }) {
  const path = useMemo(
    () =>
      tilesMarked([row], marks.dot)
        .map((x) => `M${x} ${y}h0`)
        .join(""),
    [row, y],
  );
  return <path d={path} />;
}

interface RunnerProps {
  readonly at: Point;
  readonly model: Model;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Glides from one tick's place to the next. After a lost life or a leap in a replay it is just there. */
function Runner({ at, model: { view, options }, class: own, children }: RunnerProps) {
  const { tick, phase } = view;
  const last = useRef({ tick, at });
  const motion = useMemo(() => {
    const before = last.current;
    last.current = { tick, at };
    if (tick !== before.tick + 1 || phase === "ready") return {};
    const glide = options.steps ? stepMilliseconds : overrun * tuningOf(options).tickMilliseconds;
    return { glide, from: tunnelMouth(before.at, at) };
  }, [tick]);
  return (
    <Piece at={at} size={1.55} class={own} {...motion}>
      {children}
    </Piece>
  );
}

export function MazeField({
  model,
  overlay,
}: {
  model: Model;
  overlay(sight: Sight): ComponentChildren;
}) {
  const { view, options, mapName, latest, prizes, potionLeft, fading, coinFading } = model;
  const { tiles, player, enemies, coin, level, phase, dotsLeft } = view;
  const layout = layoutOf(mapAt(options, level).rows);
  const size = { columns: layout.width, rows: layout.height };
  const flows = phase === "playing" && !options.steps;
  // The mouse is drawn on its way to its tile, so the dot there stays until the next tick.
  const isEating = flows && latest.some(({ type }) => type === "dot");
  return (
    <Field
      {...size}
      focus={{ places: [player], margin: 6, cell: 13 }}
      class={`maze-field ${phase}`}
      label={`The maze ${mapName}, with ${count(dotsLeft, "dot")} left`}
      overlay={overlay}
    >
      <div style={{ "--hue": wallHues[(level - 1) % wallHues.length] }}>
        <Walls tiles={tiles} level={level} />
      </div>
      <Layer {...size} class="maze-dots">
        {tiles.map((row, y) => (
          <DotRow key={y} row={row} y={y} />
        ))}
        {isEating && <path d={`M${player.x} ${player.y}h0`} />}
      </Layer>
      {tilesMarked(tiles, marks.potion).map((tile) => (
        <Piece key={tile} at={pointOf(layout, tile)} size={1.25}>
          <Potion />
        </Piece>
      ))}
      {coin && (
        <Piece at={coin} size={1.4} class={coinFading && coin.ticksLeft % 4 === 0 && "maze-faint"}>
          <Coin />
        </Piece>
      )}
      {enemies.map((enemy) => (
        <Runner
          key={enemy.name}
          at={flows ? placeBetweenSteps(enemy, layout) : enemy}
          model={model}
          class={enemy.state === "defeated" ? "" : "maze-enemy"}
        >
          <EnemyPicture enemy={enemy} model={model} />
        </Runner>
      ))}
      <Runner at={player} model={model} class={classes("maze-mouse", phase)}>
        <Mouse
          heading={player.heading}
          state={player.state}
          mouthOpen={phase === "cleared" || (isEating && dotsLeft % 2 === 1)}
        />
        {potionLeft > 0 && <TimeRing left={potionLeft} fading={fading} />}
      </Runner>
      {prizes.map((prize) => (
        <Piece key={`${prize.tick} ${prize.points}`} at={prize} size={1} class="maze-prize">
          {grouped(prize.points)}
        </Piece>
      ))}
    </Field>
  );
}
