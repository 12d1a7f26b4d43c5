import { expect, test } from "vitest";
import { matchOn } from "../../../test/support/maze.ts";
import { spoken } from "./spoken.ts";

test("danger is told first, by the corridors, and then the ways and the food", () => {
  const match = matchOn(["#######", "#.P o #", "##### #", "#E    #", "#######"]);
  expect(spoken.opening(match).at(-1)).toBe(
    "Danger, Hound: 9 steps, going right. Danger, Stoat: 9 steps, going right. You can go left or right. Nearest dot: 1 step, going left. Potion: 2 steps, going right.",
  );
  match.play("right");
  const [news, around] = spoken.after(match, match.play("wait"));
  expect(news).toBe("A potion! The enemies run.");
  expect(around).toMatch(/^You can go left or right\. Fleeing Hound/);
});
