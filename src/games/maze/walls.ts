import { offsets } from "../../engine/grid.ts";
import { isOpen, type Layout, marks } from "./layout.ts";

/** By the arms that leave a tile: 1 up, 2 down, 4 left and 8 right, added together. */
const joints = "■╵╷│╴╯╮┤╶╰╭├─┴┬┼";

const arrows = { up: "↑", down: "↓", left: "←", right: "→" };

/**
 * A map's walls, doors and tunnels as outlines. A tile's joint stands in the first of its two
 * columns, so a corridor is three columns wide with its dots down the middle.
 */
export function outline(tiles: readonly string[], layout: Layout, ascii: boolean): string[] {
  const isWall = (x: number, y: number) => tiles[y]?.[x] === marks.wall;
  const isDoor = (x: number, y: number) => tiles[y]?.[x] === marks.door;
  const wallsAcross = (x: number, y: number) => isWall(x, y) && isWall(x + 1, y);
  const wallsDown = (x: number, y: number) => isWall(x, y) && isWall(x, y + 1);

  // Two wall tiles are joined unless the line would run through the inside of a thick wall.
  const joinsRight = (x: number, y: number) =>
    wallsAcross(x, y) && !(wallsAcross(x, y - 1) && wallsAcross(x, y + 1));
  const joinsDown = (x: number, y: number) =>
    wallsDown(x, y) && !(wallsDown(x - 1, y) && wallsDown(x + 1, y));

  function joint(x: number, y: number): string {
    const vertical = (joinsDown(x, y - 1) ? 1 : 0) + (joinsDown(x, y) ? 2 : 0);
    const arms = vertical + (joinsRight(x - 1, y) ? 4 : 0) + (joinsRight(x, y) ? 8 : 0);
    return arms === 0 && isWall(x, y - 1) ? " " : joints.charAt(arms);
  }

  /** An arrow at the mouth of a tunnel. */
  function floorArt(x: number, y: number): string {
    const tile = y * layout.width + x;
    const outward = layout.exits[tile]?.find(
      ({ direction }) => tiles[y + offsets[direction].y]?.[x + offsets[direction].x] === undefined,
    );
    return outward && isOpen(layout, tile) ? arrows[outward.direction] : " ";
  }

  const [across, upright] = ascii ? ["=", ":"] : ["╌", "╎"];
  const isUpright = (x: number, y: number) => isWall(x, y - 1) && isWall(x, y + 1);
  const liesAcross = (x: number, y: number) => isDoor(x, y) && !isUpright(x, y);

  function tileArt(x: number, y: number): string {
    const gap = liesAcross(x, y) || liesAcross(x + 1, y) ? across : " ";
    // Outlines in ASCII would leave a wall's inside looking like a corridor.
    if (isWall(x, y) && ascii) return `#${wallsAcross(x, y) ? "#" : gap}`;
    if (isWall(x, y)) return joint(x, y) + (joinsRight(x, y) ? "─" : gap);
    if (isDoor(x, y)) return (isUpright(x, y) ? upright : across) + gap;
    return `${floorArt(x, y)} `;
  }

  return tiles.map((row, y) =>
    Array.from(row, (_, x) => tileArt(x, y))
      .join("")
      .trimEnd(),
  );
}
