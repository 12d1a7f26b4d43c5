// What must hold for every game in the catalogue. players/ says how to play each.

import { describe, expect, test } from "vitest";
import { isTransition } from "../../src/engine/machine.ts";
import { Match } from "../../src/engine/match.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { isRefused } from "../../src/engine/rules.ts";
import { Seats } from "../../src/engine/seats.ts";
import { catalogue } from "../../src/games/catalogue.ts";
import { formatMatch, parseMatchFile, playThrough } from "../../src/session/formats/match-file.ts";
import { Frame } from "../../src/ui/terminal/frame.ts";
import { bodyBesideInspector } from "../../src/ui/terminal/game-view.ts";
import { deal } from "../support/games.ts";
import { hostScreen } from "../support/screen-host.ts";

const seeds = ["one", "two", "three"];
const mostMoves = 250;

function deepFreeze(value) {
  if (
    typeof value !== "object" ||
    value === null ||
    Object.isFrozen(value) ||
    ArrayBuffer.isView(value)
  )
    return;
  Object.freeze(value);
  for (const inner of Object.values(value)) deepFreeze(inner);
}

/** `toEqual` walks every path to a shared object, which for typing's linked keystrokes never ends. */
function haveSameContents(one, other) {
  const numberOfContents = new Map();
  const numberOfObject = new Map();
  function contentsOf(value) {
    if (typeof value !== "object" || value === null) return value;
    if (!numberOfObject.has(value)) {
      const members = Symbol.iterator in value ? [...value].entries() : Object.entries(value);
      const defined = [...members].filter(([, member]) => member !== undefined);
      const text = defined
        .map(([key, member]) => JSON.stringify([key, contentsOf(member)]))
        .sort()
        .join();
      if (!numberOfContents.has(text)) numberOfContents.set(text, numberOfContents.size);
      numberOfObject.set(value, numberOfContents.get(text));
    }
    return { object: numberOfObject.get(value) };
  }
  return contentsOf(one).object === contentsOf(other).object;
}

/** Plays at random, and calls `check` after each line with what came of it. */
function playRandomly({ game, match }, randomMove, check) {
  const random = seededRandom(match.seed, "player");
  const seats = new Seats(match, game.bots);
  for (let turn = 0; turn < mostMoves && !match.over; turn++) {
    deepFreeze(match.state);
    const before = match.state;
    const played = seats.computerToMove
      ? seats.playBot()
      : match.apply(randomMove(random, match.view, turn));
    check(played, before);
  }
}

function visibleCharacters(frame) {
  return frame.cells.glyphs.join("").replaceAll(" ", "");
}

for (const manifest of catalogue) {
  const { samples, randomMove } = await import(`./players/${manifest.name}.ts`);

  describe.each(samples)(`${manifest.name} %j`, (flags) => {
    test.each(seeds)("plays by the contract from seed %s", async (seed) => {
      const dealt = await deal(manifest, flags, { seed });
      const { game, match } = dealt;
      expect(game.checkOptions(JSON.parse(JSON.stringify(match.options)))).toEqual(match.options);

      playRandomly(dealt, randomMove, (played, before) => {
        if (isRefused(played)) {
          expect(match.state).toBe(before);
          expect(played.refused).not.toBe("");
          return;
        }
        const text = match.log.at(-1);
        expect(game.rules.formatMove(game.rules.parseMove(text, before))).toBe(text);
        for (const { machine, from, event, to } of played.filter(isTransition)) {
          expect(game.machines.find(({ name }) => name === machine).target(from, event)).toBe(to);
        }
        for (const { machine, state } of game.inspect(match.view)) {
          expect(game.machines).toContain(machine);
          expect(machine.states).toContain(state);
        }
        expect(game.lines.after(match, played).join("")).not.toMatch(/\p{Cc}|undefined|NaN/u);
        const spoken = (game.spoken ?? game.lines).after(match, played).join("");
        expect(spoken).not.toMatch(/[\p{Cc}─-▟]|undefined|NaN/u);
      });

      expect(match.log.length).toBeGreaterThan(0);
      const file = parseMatchFile(formatMatch({ game: manifest.name, match }), "replay");
      const replayed = playThrough(file, game);
      expect(replayed.faults).toEqual([]);
      expect(haveSameContents(replayed.match.state, match.state)).toBe(true);
      expect(JSON.stringify(replayed.match.view)).toBe(JSON.stringify(match.view));
      expect(replayed.match.events).toEqual(match.events);
    });

    test("deals the same game from the same seed", async () => {
      const [one, other] = [await deal(manifest, flags), await deal(manifest, flags)];
      expect(one.match.state).toEqual(other.match.state);
    });

    test("fits 80×22 in every position, and in ASCII draws nothing else", async () => {
      const dealt = await deal(manifest, flags, { face: "screen" });
      const { game, match } = dealt;
      const { screen } = hostScreen(manifest.name, game, match, { flags });
      const ownCharacters = new Set(JSON.stringify(match.options).normalize("NFC"));

      playRandomly(dealt, randomMove, (played) => {
        if (isRefused(played)) return;
        screen.happened?.(played);
        const minimum = screen.minimum();
        expect(minimum.width).toBeLessThanOrEqual(
          flags === samples[0] ? bodyBesideInspector.width : 80,
        );
        expect(minimum.height).toBeLessThanOrEqual(20);
        const frame = Frame.blank(minimum, true);
        screen.draw(frame);
        const drawn = visibleCharacters(frame);
        expect(drawn).not.toBe("");
        expect(drawn).not.toMatch(/undefined|NaN/);
        expect([...drawn].filter((each) => each > "~" && !ownCharacters.has(each))).toEqual([]);
      });
    });
  });

  test(`${manifest.name} refuses nonsense, as a move and as options`, async () => {
    const { game, match } = await deal(manifest, samples[0]);
    for (const text of ["", "\0", "no such move", "constructor", "9".repeat(400)]) {
      expect(isRefused(new Match(game.rules, match.options, "seed").apply(text))).toBe(true);
    }
    if (Object.keys(match.options).length > 0) {
      expect(() => game.checkOptions("nonsense")).toThrow(
        expect.objectContaining({ name: "InputError" }),
      );
    }
  });
}
