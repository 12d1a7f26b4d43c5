// The games on a grid, in the windows that people have.
import { describe, expect, test } from "vitest";
import { manifestNamed } from "../../src/games/catalogue.ts";
import { deal } from "../support/games.ts";
import { hostScreen } from "../support/screen-host.ts";

const mazes = [1, 2, 3, 4, 5, 6].map((level) => ["maze", { level }]);

describe.each([["chase", {}], ["walk", {}], ["turnstile", {}], ...mazes])(
  "%s %j",
  (name, flags) => {
    async function hosted() {
      const { game, match } = await deal(manifestNamed(name), flags, {
        face: "screen",
        seeded: false,
      });
      return hostScreen(name, game, match, { flags });
    }

    test("plays in a window of 44×22", async () => {
      const { width, height } = (await hosted()).screen.minimum();
      expect(width).toBeLessThanOrEqual(44);
      expect(height).toBeLessThanOrEqual(20);
    });

    test.each([false, true])("fills 70%% of 200×50, with ASCII %s", async (ascii) => {
      const text = (await hosted()).text({ width: 200, height: 48 }, ascii);
      expect(text.trim().split("\n").length).toBeGreaterThanOrEqual(35);
      if (ascii) expect(text).toMatch(/^[ -~\n]+$/);
    });

    test("draws at every size from its least up", async () => {
      const { screen, text } = await hosted();
      const least = screen.minimum();
      for (let step = 0; step < 25; step++) {
        const size = {
          width: least.width + ((step * 37) % 260),
          height: least.height + ((step * 11) % 90),
        };
        expect(text(size).trim()).not.toBe("");
      }
    });
  },
);
