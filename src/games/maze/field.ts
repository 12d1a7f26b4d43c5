import type { Host } from "../../contract/screen.ts";
import type { Point } from "../../engine/grid.ts";
import type { Frame, Size } from "../../ui/frame.ts";
import { type Span, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { marks } from "./layout.ts";
import { coinSprite, enemySprite, playerSprite, potionSprite } from "./sprites.ts";
import type { Maze, MazeView } from "./types.ts";
import { outline } from "./walls.ts";

/** How long a prize's points stay where it was taken. */
const pointsTicks = 7;
/** More than can happen in that time. */
const recentEvents = 64;
/** A coin blinks for its last ticks. */
const coinBlinkTicks = 14;

const drawingOrder = ["defeated", "running", "scattering", "chasing"];

/** Tiles are two columns wide. */
export function fieldSize({ tiles }: MazeView): Size {
  return { width: 2 * (tiles[0]?.length ?? 0), height: tiles.length };
}

/** The maze and all that is in it. */
export class Field {
  readonly #host: Host<Maze>;
  #walls: { level: number; ascii: boolean; rows: string[] } | undefined;

  constructor(host: Host<Maze>) {
    this.#host = host;
  }

  /** Draws in the middle of `frame`, from its top. */
  draw(frame: Frame): void {
    const { view, options } = this.#host;
    const left = Math.floor((frame.width - fieldSize(view).width + 1) / 2);
    const put = ({ x, y }: Point, sprite: Span) =>
      frame.write(left + 2 * x - Math.floor(sprite.text.length / 2), y, sprite);

    const wallStyle = view.phase === "cleared" ? Style.good | Style.bold : Style.blue;
    frame.writeLines(left, 0, this.#outline(frame.ascii), wallStyle);
    const dot = span("·", Style.plain);
    const potion = potionSprite(frame.ascii);
    for (const [y, row] of view.tiles.entries()) {
      for (let x = 0; x < row.length; x++) {
        if (row[x] === marks.dot) put({ x, y }, dot);
        else if (row[x] === marks.potion) put({ x, y }, potion);
      }
    }

    const { coin } = view;
    if (coin && (coin.ticksLeft > coinBlinkTicks || coin.ticksLeft % 4 > 0)) put(coin, coinSprite);
    for (const prize of this.#recentPrizes()) {
      put(prize, span(String(prize.points), Style.good | Style.bold));
    }
    // What is harmless never hides what is not.
    const enemies = view.enemies.toSorted(
      (one, other) => drawingOrder.indexOf(one.state) - drawingOrder.indexOf(other.state),
    );
    for (const enemy of enemies) put(enemy, enemySprite(enemy, options, view));
    put(view.player, playerSprite(view));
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
