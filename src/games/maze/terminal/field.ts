import { offsets, type Point } from "../../../engine/grid.ts";
import { itemAt } from "../../../engine/lists.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Drawing } from "../../../ui/terminal/game-view.ts";
import { drawSprite, spriteSize } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Model } from "../model.ts";
import { marks } from "../rules/map-graph.ts";
import type { EnemyView, MazeView } from "../rules/types.ts";
import { cornerAt, type Geometry } from "./geometry.ts";
import { coinLook, enemyLook, type Look, playerLook, potionLook } from "./sprites.ts";
import { underThinWall, wallGlyphs, wallRows } from "./walls.ts";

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
  readonly #drawing: Drawing;

  constructor(frame: Frame, geometry: Geometry, origin: Point, drawing: Drawing) {
    this.#frame = frame;
    this.#geometry = geometry;
    this.#origin = origin;
    this.#drawing = drawing;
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
      const sprite = this.#drawing.art("maze/cast").sprite(look.picture);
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
  readonly #drawing: Drawing;
  #walls: { key: string; rows: string[] } | undefined;

  constructor(drawing: Drawing) {
    this.#drawing = drawing;
  }

  /** Draws with the maze's top left at `origin`. */
  draw(frame: Frame, geometry: Geometry, origin: Point, model: Model): void {
    const { view } = model;
    // It goes on and off while play waits.
    const flash = this.#drawing.animated && model.beatsLeft % 4 >= 2;
    const tone = frame.coloured
      ? itemAt(wallTones, (view.level - 1) % wallTones.length)
      : Style.muted;
    const lit = flash && view.phase === "cleared";
    const walls = this.#wallRows(frame, geometry, view);
    frame.writeLines(origin.x, origin.y, walls, lit ? Style.plain : tone);
    if (origin.y < 0 && !frame.ascii) {
      frame.write(origin.x, 0, underThinWall(walls, -origin.y), lit ? Style.plain : tone);
    }

    const board = new Board(frame, geometry, origin, this.#drawing);
    const potion = potionLook(frame.ascii);
    const dot = geometry.pitch > 1 ? "•" : "·";
    for (const [y, row] of view.tiles.entries()) {
      for (let x = 0; x < row.length; x++) {
        if (row[x] === marks.dot) board.write({ x, y }, dot, Style.plain);
        else if (row[x] === marks.potion) board.put({ x, y }, potion);
      }
    }

    const { coin } = view;
    if (coin && (!model.coinFading || coin.ticksLeft % 4 > 0)) board.put(coin, coinLook);
    for (const prize of model.prizes) {
      board.write(prize, String(prize.points), Style.good | Style.bold);
    }
    const enemies = view.enemies.toSorted(
      (one, other) => drawingOrder.indexOf(one.state) - drawingOrder.indexOf(other.state),
    );
    for (const enemy of enemies) {
      board.put(leaning(enemy, view), enemyLook(enemy, model, frame.coloured));
    }
    board.put(view.player, playerLook(view, flash, frame.coloured));
  }

  #wallRows(frame: Frame, geometry: Geometry, { level, tiles }: MazeView): string[] {
    const glyphs = wallGlyphs(frame);
    const key = [level, geometry.width, geometry.height, glyphs.wall].join();
    if (this.#walls?.key !== key) this.#walls = { key, rows: wallRows(tiles, geometry, glyphs) };
    return this.#walls.rows;
  }
}
