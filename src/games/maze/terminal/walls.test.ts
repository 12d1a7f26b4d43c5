import { expect, test } from "vitest";
import { geometryFor } from "./geometry.ts";
import { wallGlyphs, wallRows } from "./walls.ts";

const tiles = [
  "#### ####",
  "#       #",
  "# ### # #",
  "  ### #  ",
  "# ###   #",
  "#     #-#",
  "#### ####",
];

function drawn(width, height, look = { ascii: false, coloured: true }) {
  return wallRows(tiles, geometryFor(tiles, { width, height }), wallGlyphs(look));
}

test("walls are solid, and doors and tunnels are marked", () => {
  expect(drawn(80, 22)).toEqual([
    "███████ ↑ ███████",
    "█               █",
    "█   █████   █   █",
    "←   █████   █   →",
    "█   █████       █",
    "█           █╌╌╌█",
    "███████ ↓ ███████",
  ]);
});

test("in ASCII they are solid too", () => {
  const rows = drawn(80, 22, { ascii: true, coloured: true });
  expect(rows.slice(4, 6)).toEqual(["#   #####       #", "#           #===#"]);
});

test("a narrow window keeps two columns for an upright corridor", () => {
  expect(drawn(14, 22)[2]).toBe("█  ███   █  █");
});

test("a large window has corridors of six columns by three rows", () => {
  expect(drawn(80, 24).slice(3, 6)).toEqual([
    "██                              ██",
    "██      ██████████      ██      ██",
    "        ██████████      ██",
  ]);
});
