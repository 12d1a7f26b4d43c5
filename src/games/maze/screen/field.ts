import type { Host } from "../../../contract/screen.ts";
import { offsets, type Point } from "../../../engine/grid.ts";
import { itemAt } from "../../../engine/lists.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Frame, Size } from "../../../ui/frame.ts";
import { type Span, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import { marks } from "../rules/map-graph.ts";
import type { EnemyView, Maze, MazeView } from "../rules/types.ts";
import { coinSprite, enemySprite, playerSprite, potionSprite } from "./sprites.ts";
import { outline } from "./walls.ts";

/** How long a prize's points stay where it was taken. */
const pointsTicks = 7;
/** More than can happen in that time. */
const recentEvents = 64;
/** A coin blinks for its last ticks. */
const coinBlinkTicks = 14;

/** One a level, going round. Cyan is left to potions, and red to danger. */
const wallTones = [Style.blue, Style.magenta, Style.green, Style.yellow];

/** What is harmless never hides what is not. */
const drawingOrder = ["defeated", "running", "scattering", "chasing"];

/** Tiles are two columns wide. */
export function fieldSize({ tiles }: MazeView): Size {
  return { width: 2 * itemAt(tiles, 0).length, height: tiles.length };
}

/**
 * Half a tile ahead, for an enemy that is half way to its next step along a level corridor.
 * Being slower than the tick, it would otherwise move by fits and starts.
 */
function leaning({ x, y, heading, stride }: EnemyView, { tiles, phase }: MazeView): Point {
  const ahead = heading ? offsets[heading].x : 0;
  const walledIn = tiles[y - 1]?.[x] === marks.wall && tiles[y + 1]?.[x] === marks.wall;
  const clearAhead = (tiles[y]?.[x + ahead] ?? marks.wall) !== marks.wall;
  const leans = phase === "playing" && stride >= 50 && walledIn && clearAhead;
  return { x: leans ? x + ahead / 2 : x, y };
}

/** The maze and all that is in it. */
export class Field {
  readonly #host: Host<Maze>;
  #walls: { level: number; ascii: boolean; rows: string[] } | undefined;

  constructor(host: Host<Maze>) {
    this.#host = host;
  }

  /** Draws in the middle of `frame`, from its top. `flash` goes on and off while play waits. */
  draw(frame: Frame, flash: boolean): void {
    const { view, options } = this.#host;
    const left = Math.floor((frame.width - fieldSize(view).width + 1) / 2);
    const put = ({ x, y }: Point, sprite: Span) => {
      const { length } = sprite.text;
      // At the mouth of a tunnel, half a sprite would otherwise be cut off.
      const start = clamp(left + 2 * x - Math.floor(length / 2), 0, frame.width - length);
      frame.write(start, y, sprite);
    };

    const lit = flash && view.phase === "cleared";
    const tone = itemAt(wallTones, (view.level - 1) % wallTones.length);
    frame.writeLines(left, 0, this.#outline(frame.ascii), lit ? Style.bold : tone);
    const potion = potionSprite(frame.ascii);
    for (const [y, row] of view.tiles.entries()) {
      for (let x = 0; x < row.length; x++) {
        if (row[x] === marks.dot) frame.write(left + 2 * x, y, "·");
        else if (row[x] === marks.potion) put({ x, y }, potion);
      }
    }

    const { coin } = view;
    if (coin && (coin.ticksLeft > coinBlinkTicks || coin.ticksLeft % 4 > 0)) put(coin, coinSprite);
    for (const prize of this.#recentPrizes()) {
      put(prize, span(String(prize.points), Style.good | Style.bold));
    }
    const enemies = view.enemies.toSorted(
      (one, other) => drawingOrder.indexOf(one.state) - drawingOrder.indexOf(other.state),
    );
    for (const enemy of enemies) put(leaning(enemy, view), enemySprite(enemy, options, view));
    put(view.player, playerSprite(view, flash));
  }

  #outline(ascii: boolean): string[] {
    const { level, tiles } = this.#host.view;
    if (this.#walls?.level !== level || this.#walls.ascii !== ascii) {
      this.#walls = { level, ascii, rows: outline(tiles, ascii) };
    }
    return this.#walls.rows;
  }

  #recentPrizes(): (Point & { points: number })[] {
    const recent = this.#host.events.slice(-recentEvents);
    return recent
      .slice(recent.findLastIndex(({ type }) => type === "ready") + 1)
      .flatMap((event) => (event.type === "defeated" || event.type === "coin" ? [event] : []))
      .filter(({ tick }) => this.#host.view.tick - tick < pointsTicks);
  }
}
