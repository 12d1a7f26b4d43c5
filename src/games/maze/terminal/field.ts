import { offsets, type Point } from "../../../engine/grid.ts";
import { itemAt } from "../../../engine/lists.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import { drawSprite, spriteSize } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host } from "../../../ui/terminal/undivided.ts";
import { marks } from "../rules/map-graph.ts";
import type { EnemyView, Maze, MazeView } from "../rules/types.ts";
import { cornerAt, type Geometry } from "./geometry.ts";
import { coinLook, enemyLook, type Look, playerLook, potionLook } from "./sprites.ts";
import { underThinWall, wallGlyphs, wallRows } from "./walls.ts";

/** How long a prize's points stay where it was taken. */
const pointsTicks = 7;
/** More than can happen in that time. */
const recentEvents = 64;
/** A coin blinks for its last ticks. */
const coinBlinkTicks = 14;

/** One a level, going round. Nothing that moves has these hues. */
const wallTones = [Style.navy, Style.grey];

/** What is harmless never hides what is not. */
const drawingOrder = ["defeated", "running", "scattering", "chasing"];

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

/** Puts things on the tiles of a maze whose top left is at `origin` in a frame. */
class Board {
  readonly #frame: Frame;
  readonly #geometry: Geometry;
  readonly #origin: Point;
  readonly #host: Host<Maze>;

  constructor(frame: Frame, geometry: Geometry, origin: Point, host: Host<Maze>) {
    this.#frame = frame;
    this.#geometry = geometry;
    this.#origin = origin;
    this.#host = host;
  }

  write(place: Point, text: string, style: Style): void {
    const { x, y } = this.#corner(place, { width: text.length, height: 1 });
    this.#frame.write(x, y, text, style);
  }

  put(place: Point, look: Look): void {
    const { pitch, narrow } = this.#geometry;
    if (pitch === 1) {
      this.write(place, narrow ? (look.narrow ?? look.text.slice(0, 2)) : look.text, look.style);
    } else if (this.#frame.ascii) {
      // In ASCII a picture would be a heap of the same # as the walls.
      const { x, y } = this.#corner(place, { width: 5, height: 3 });
      this.#frame.writeLines(x, y, ["     ", "     ", "     "], look.style & ~Style.underline);
      this.write(place, look.text, look.style);
    } else {
      const sprite = this.#host.art("maze/cast").sprite(look.picture);
      const scale = Math.floor((pitch + 1) / 3);
      const { x, y } = this.#corner(place, spriteSize(sprite, scale));
      drawSprite(this.#frame, x, y, sprite, { ...look, scale });
    }
  }

  /** At the mouth of a tunnel, part of a sprite would otherwise be cut off. */
  #corner(place: Point, size: Size): Point {
    const { x, y } = cornerAt(this.#geometry, place, size);
    return {
      x: clamp(this.#origin.x + x, 0, this.#frame.width - size.width),
      y: clamp(this.#origin.y + y, 0, this.#frame.height - size.height),
    };
  }
}

/** The maze and all that is in it. */
export class Field {
  readonly #host: Host<Maze>;
  #walls: { key: string; rows: string[] } | undefined;

  constructor(host: Host<Maze>) {
    this.#host = host;
  }

  /** Draws with the maze's top left at `origin`. `flash` goes on and off while play waits. */
  draw(frame: Frame, geometry: Geometry, origin: Point, flash: boolean): void {
    const host = this.#host;
    const { view } = host;
    const tone = frame.coloured
      ? itemAt(wallTones, (view.level - 1) % wallTones.length)
      : Style.muted;
    const lit = flash && view.phase === "cleared";
    const walls = this.#wallRows(frame, geometry);
    frame.writeLines(origin.x, origin.y, walls, lit ? Style.plain : tone);
    if (origin.y < 0 && !frame.ascii) {
      frame.write(origin.x, 0, underThinWall(walls, -origin.y), lit ? Style.plain : tone);
    }

    const board = new Board(frame, geometry, origin, host);
    const potion = potionLook(frame.ascii);
    const dot = geometry.pitch > 1 ? "•" : "·";
    for (const [y, row] of view.tiles.entries()) {
      for (let x = 0; x < row.length; x++) {
        if (row[x] === marks.dot) board.write({ x, y }, dot, Style.plain);
        else if (row[x] === marks.potion) board.put({ x, y }, potion);
      }
    }

    const { coin } = view;
    if (coin && (coin.ticksLeft > coinBlinkTicks || coin.ticksLeft % 4 > 0))
      board.put(coin, coinLook);
    for (const prize of this.#recentPrizes()) {
      board.write(prize, String(prize.points), Style.good | Style.bold);
    }
    const enemies = view.enemies.toSorted(
      (one, other) => drawingOrder.indexOf(one.state) - drawingOrder.indexOf(other.state),
    );
    for (const enemy of enemies) {
      board.put(leaning(enemy, view), enemyLook(enemy, host, frame.coloured));
    }
    board.put(view.player, playerLook(view, flash, frame.coloured));
  }

  #wallRows(frame: Frame, geometry: Geometry): string[] {
    const { level, tiles } = this.#host.view;
    const glyphs = wallGlyphs(frame);
    const key = [level, geometry.width, geometry.height, glyphs.wall].join();
    if (this.#walls?.key !== key) this.#walls = { key, rows: wallRows(tiles, geometry, glyphs) };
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
