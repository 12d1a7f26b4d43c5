// Every game is played through its controller alone, and drawing it changes nothing.

import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { catalogue } from "../../src/games/catalogue.ts";
import { deal } from "../support/games.ts";
import { hostController, hostScreen } from "../support/screen-host.ts";

const endless = ["walk", "turnstile"];

/** Plays the same intents at the same times. `look` is called wherever a view might draw. */
function play({ match, controller, clock, send, finishSearches }, randomIntents, most, look) {
  const random = seededRandom("player");
  for (let turn = 0; turn < most && !match.over; turn++) {
    const next = clock.elapsed + random.integer(20, 600);
    for (let due = controller.wakeAt?.(); due <= next; due = controller.wakeAt?.()) {
      clock.elapsed = Math.max(clock.elapsed, due);
      controller.wake(clock.elapsed);
    }
    clock.elapsed = next;
    look();
    for (const intent of match.over ? [] : randomIntents(random, match.view)) {
      send(intent);
      look();
    }
    finishSearches();
  }
  return JSON.stringify([match.log, match.result, controller.commands(), controller.wakeAt?.()]);
}

for (const manifest of catalogue) {
  const { name } = manifest;
  const { samples, randomIntents } = await import(`./players/${name}.ts`);

  async function hosted(host, flags) {
    const { game, match } = await deal(manifest, flags, { face: "screen" });
    return host(name, game, match, { flags, animated: true });
  }

  describe(name, () => {
    test("is played to its end by its controller alone", async () => {
      const alone = await hosted(hostController, samples[0]);
      play(alone, randomIntents, endless.includes(name) ? 20 : 5000, () => {});
      expect(alone.match.log.length).toBeGreaterThan(0);
      expect(alone.match.over).toBe(!endless.includes(name));
      expect(await alone.store.history()).toHaveLength(endless.includes(name) ? 0 : 1);
    });

    test.each(samples)("goes the same way however often it is drawn: %j", async (flags) => {
      const unseen = play(await hosted(hostController, flags), randomIntents, 40, () => {});
      const shown = await hosted(hostScreen, flags);
      const viewer = seededRandom("viewer");
      const drawn = play(shown, randomIntents, 40, () => {
        if (viewer.fraction() < 0.5) return;
        const { screen, frame, controller } = shown;
        const [first, wakeAt] = [frame(), screen.wakeAt()];
        for (const read of [screen.minimum, screen.keys, screen.status]) read();
        controller.model();
        const again = frame().cells;
        expect(again.rows().join()).toBe(first.cells.rows().join());
        expect(screen.wakeAt()).toBe(wakeAt);
      });
      expect(drawn).toBe(unseen);
    });
  });
}
