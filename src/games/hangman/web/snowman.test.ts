import { expect, test } from "vitest";
import { strokes, strokesAfter } from "../../../ui/web/snowman.ts";
import { mostTries } from "../rules/choices.ts";

test("with any number of tries, every miss adds to the snowman, and the last finishes it", () => {
  for (let tries = 1; tries <= mostTries; tries++) {
    const drawn = Array.from({ length: tries + 1 }, (_, misses) => strokesAfter(misses, tries));
    expect([drawn[0], new Set(drawn).size, drawn.at(-1)]).toEqual([0, tries + 1, strokes.length]);
  }
});
