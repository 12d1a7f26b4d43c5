import { useMemo } from "preact/hooks";
import { Layer } from "../../../ui/web/field/field.tsx";
import { marks } from "../rules/map-graph.ts";

interface WallsProps {
  readonly tiles: readonly string[];
  /** The walls change only with it. */
  readonly level: number;
}

/** Lines between the centres of walls that touch. A thick, round stroke makes them into hedges. */
function pathsOf(tiles: readonly string[]): { walls: string; doors: string } {
  const isWall = (x: number, y: number) => tiles[y]?.[x] === marks.wall;
  const walls: string[] = [];
  const doors: string[] = [];
  for (const [y, row] of tiles.entries()) {
    for (const [x, mark] of [...row].entries()) {
      const isUpright = isWall(x, y - 1) || isWall(x, y + 1);
      if (mark === marks.door)
        doors.push(isUpright ? `M${x} ${y - 0.6}v1.2` : `M${x - 0.6} ${y}h1.2`);
      if (mark !== marks.wall) continue;
      const [right, below] = [isWall(x + 1, y), isWall(x, y + 1)];
      if (right && below && isWall(x + 1, y + 1)) walls.push(`M${x} ${y}h1v1h-1z`);
      else walls.push(`M${x} ${y}h${Number(right)}M${x} ${y}v${Number(below)}`);
    }
  }
  return { walls: walls.join(""), doors: doors.join("") };
}

export function Walls({ tiles, level }: WallsProps) {
  return useMemo(() => {
    const { walls, doors } = pathsOf(tiles);
    return (
      <Layer columns={tiles[0]?.length ?? 0} rows={tiles.length} class="maze-walls">
        <path class="maze-door" d={doors} />
        <path class="maze-wall-side" d={walls} transform="translate(0 0.09)" />
        <path class="maze-wall-edge" d={walls} transform="translate(0 -0.05)" />
        <path class="maze-wall-top" d={walls} transform="translate(0 -0.05)" />
      </Layer>
    );
  }, [level]);
}
