import { type Direction, directions, offsets, type Point, step } from "../../engine/grid.ts";
import { marks } from "./layout.ts";

/** By the arms that leave a tile: 1 up, 2 down, 4 left and 8 right, added together. */
const joints = "■╵╷│╴╯╮┤╶╰╭├─┴┬┼";

/**
 * A map's walls and doors as outlines. A tile's joint stands in the first of its two columns, so
 * a corridor is three columns wide with its dots down the middle.
 */
export function outline(tiles: readonly string[], ascii: boolean): string[] {
  const markAt = ({ x, y }: Point) => tiles[y]?.[x];
  const isWall = (point: Point) => markAt(point) === marks.wall;
  const isDoor = (point: Point) => markAt(point) === marks.door;

  /** Two wall tiles are joined unless the line would run through the inside of a thick wall. */
  function joins(from: Point, direction: Direction): boolean {
    const to = step(from, direction);
    const sides = directions.filter((side) => offsets[side].x ** 2 !== offsets[direction].x ** 2);
    const buried = sides.every((side) => isWall(step(from, side)) && isWall(step(to, side)));
    return isWall(from) && isWall(to) && !buried;
  }

  function joint(point: Point): string {
    const arms = directions.reduce(
      (sum, direction, bit) => sum + (joins(point, direction) ? 2 ** bit : 0),
      0,
    );
    return arms === 0 && isWall(step(point, "up")) ? " " : joints.charAt(arms);
  }

  const [across, upright] = ascii ? ["=", ":"] : ["╌", "╎"];
  const isUpright = (door: Point) => isWall(step(door, "up")) && isWall(step(door, "down"));
  const liesAcross = (point: Point) => isDoor(point) && !isUpright(point);

  function tileArt(point: Point): string {
    const gap = liesAcross(point) || liesAcross(step(point, "right")) ? across : " ";
    if (isDoor(point)) return (isUpright(point) ? upright : across) + gap;
    if (!isWall(point)) return "  ";
    return joint(point) + (joins(point, "right") ? "─" : gap);
  }

  return tiles.map((row, y) =>
    Array.from(row, (_, x) => tileArt({ x, y }))
      .join("")
      .trimEnd(),
  );
}
