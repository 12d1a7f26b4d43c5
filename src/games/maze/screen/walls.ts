import { itemAt } from "../../../engine/lists.ts";
import { marks } from "../rules/map-graph.ts";

/** By the arms that leave a tile: 1 up, 2 down, 4 left and 8 right, added together. */
const joints = "■╵╷│╴╯╮┤╶╰╭├─┴┬┼";

/**
 * A map's walls, doors and tunnels as outlines. A tile's joint stands in the first of its two
 * columns, so a corridor is three columns wide with its dots down the middle.
 */
export function outline(tiles: readonly string[], ascii: boolean): string[] {
  const width = itemAt(tiles, 0).length;
  // The rows in one string, with a margin that lets every tile look at all its neighbours.
  const row = width + 2;
  const margin = " ".repeat(row);
  const text = margin + tiles.map((each) => ` ${each} `).join("") + margin;
  const walls = text.split("").map((mark) => mark === marks.wall);

  /** Two wall tiles are joined unless the line would run through the inside of a thick wall. */
  function joined(one: number, other: number, side: number): boolean | undefined {
    const buried =
      walls[one - side] && walls[other - side] && walls[one + side] && walls[other + side];
    return walls[other] && !buried;
  }

  const [flatDoor, uprightDoor] = ascii ? ["=", ":"] : ["╌", "╎"];
  const isFlatDoor = (at: number) =>
    text[at] === marks.door && !(walls[at - row] && walls[at + row]);

  function wallArt(at: number): string {
    const gap = isFlatDoor(at + 1) ? flatDoor : " ";
    // Outlines in ASCII would leave a wall's inside looking like a corridor.
    if (ascii) return `#${walls[at + 1] ? "#" : gap}`;
    const right = joined(at, at + 1, row);
    const vertical = (joined(at, at - row, 1) ? 1 : 0) + (joined(at, at + row, 1) ? 2 : 0);
    const arms = vertical + (joined(at, at - 1, row) ? 4 : 0) + (right ? 8 : 0);
    return (arms === 0 && walls[at - row] ? " " : joints.charAt(arms)) + (right ? "─" : gap);
  }

  /** An arrow in a gap in the outer wall, if the far side is open too. */
  function floorArt(at: number, x: number, y: number): string {
    const across = width - 1;
    const down = row * (tiles.length - 1);
    if (walls[at - row] && walls[at + row]) {
      if (x === 0 && !walls[at + across]) return "← ";
      if (x === width - 1 && !walls[at - across]) return "→ ";
    }
    if (walls[at - 1] && walls[at + 1]) {
      if (y === 0 && !walls[at + down]) return "↑ ";
      if (y === tiles.length - 1 && !walls[at - down]) return "↓ ";
    }
    return "  ";
  }

  return tiles.map((_, y) => {
    let art = "";
    for (let x = 0; x < width; x++) {
      const at = (y + 1) * row + x + 1;
      if (walls[at]) art += wallArt(at);
      else if (text[at] !== marks.door) art += floorArt(at, x, y);
      else art += isFlatDoor(at) ? flatDoor.repeat(2) : `${uprightDoor} `;
    }
    return art.trimEnd();
  });
}
