import { expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { Seats } from "../../src/engine/seats.ts";
import { manifestNamed } from "../../src/games/catalogue.ts";
import { drawChrome } from "../../src/scenes/common/chrome.ts";
import { Frame } from "../../src/ui/terminal/frame.ts";
import { Painter } from "../../src/ui/terminal/painter.ts";
import { paletteFor } from "../../src/ui/terminal/theme.ts";
import { deal } from "../support/games.ts";
import { runJson } from "../support/run.ts";
import { hostScreen } from "../support/screen-host.ts";

const manifest = manifestNamed("maze");

test("best clears the first level in at least 80 of 100 games", () => {
  const [tally] = runJson(["arena", "maze", "--bot", "best"]);
  expect(tally).toMatchObject({ games: 100, forfeits: 0 });
  expect(tally.wins).toBeGreaterThanOrEqual(80);
});

test("a random player clears it in none of 100", async () => {
  const { game, match: first } = await deal(manifest, {}, { face: "arena" });
  const outcomes = Array.from({ length: 100 }, (_, seed) => {
    const match = new Match(game.rules, first.options, String(seed));
    const random = seededRandom(match.seed, "player");
    while (!match.over) match.play(random.pick(["up", "down", "left", "right"]));
    return match.result.outcome;
  });
  expect(outcomes).toEqual(Array(100).fill("lost"));
});

test("a tick paints a median of under 400 bytes", async () => {
  const { game, match, flags } = await deal(manifest, {}, { face: "arena" });
  const { screen } = hostScreen("maze", game, match, { flags });
  const seats = new Seats(match, game.bots);
  const painter = new Painter(paletteFor("default", "extended"));
  const sizes = [];
  while (!match.over) {
    seats.playBot("best");
    const frame = Frame.blank({ width: 80, height: 24 });
    screen.draw(drawChrome(frame, { title: "maze", status: screen.status(), keys: screen.keys() }));
    sizes.push(Buffer.byteLength(painter.paint(frame.cells)));
  }
  expect(sizes.sort((one, other) => one - other)[sizes.length >> 1]).toBeLessThan(400);
});
