import { expect, test } from "vitest";
import { outline } from "./walls.ts";

const tiles = [
  "#### ####",
  "#       #",
  "# ### # #",
  "  ### #  ",
  "# ###   #",
  "#     #-#",
  "#### ####",
];

test("thick walls are hollow, and doors and tunnels are marked", () => {
  expect(outline(tiles, false)).toEqual([
    "╭─────╴ ↑ ╶─────╮",
    "│               │",
    "╵   ╭───╮   ╷   ╵",
    "←   │   │   ╵   →",
    "╷   ╰───╯       ╷",
    "│           ╷╌╌╌│",
    "╰─────╴ ↓ ╶─┴───╯",
  ]);
});

test("in ASCII they are solid", () => {
  expect(outline(tiles, true).slice(4, 6)).toEqual(["#   #####       #", "#           #===#"]);
});
