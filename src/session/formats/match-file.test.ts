import fc from "fast-check";
import { expect, test } from "vitest";
import { deal } from "../../../test/support/games.ts";
import { damaged, valueOrMessage } from "../../../test/support/readers.ts";
import { art, manualClock, terminalViews } from "../../../test/support/screen-host.ts";
import { ReplayHost } from "../../app/replay/replay-host.ts";
import { Match } from "../../engine/match.ts";
import { seededRandom } from "../../engine/random.ts";
import { catalogue } from "../../games/catalogue.ts";
import { Frame } from "../../ui/terminal/frame.ts";
import type { Screen } from "../../ui/terminal/game-view.ts";
import { formatMatch, parseMatchFile, playThrough } from "./match-file.ts";

const oddValues = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(0, -1, 0.5, 1e9, 1e300, "", " ", "\x1b[2J", "\u200b", [], [""], {}),
);

function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [path];
  const members = Object.keys(value).slice(0, Array.isArray(value) ? 2 : undefined);
  return [path, ...members.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

function replaced(value, [key, ...rest], odd) {
  if (key === undefined) return odd;
  return Object.assign(structuredClone(value), { [key]: replaced(value[key], rest, odd) });
}

/** Does all that `replay` and `resume` do with a file. */
function watch(text, manifest, game) {
  const { match } = playThrough(parseMatchFile(text, "replay"), game);
  const start = () => new Match(game.rules, match.options, match.seed);
  let screen: Screen;
  const host = new ReplayHost({ manifest, game, steps: match.log, start }, manualClock(), {
    began(controller, now) {
      screen = terminalViews[manifest.name].screen(controller, { animated: false, art, now });
    },
  });
  host.seek(match.log.length);
  screen.draw(Frame.blank(screen.minimum()));
  return [...game.lines.opening(match), ...game.lines.after(match, match.events)].join("");
}

for (const manifest of catalogue) {
  test(`a damaged or forged file of ${manifest.name} plays, or gets a message`, async () => {
    const { samples, randomMove } = await import(
      `../../../test/conformance/players/${manifest.name}.ts`
    );
    const { game, match } = await deal(manifest, samples[1] ?? samples[0]);
    const random = seededRandom("moves");
    for (let turn = 0; turn < 12; turn++) match.apply(randomMove(random, match.view, turn));
    const whole = formatMatch({ game: manifest.name, match });
    const [header, ...moves] = whole.split("\n");
    expect(watch(whole, manifest, game)).not.toBe("");

    const options = JSON.parse(header).options;
    const forged = fc.tuple(fc.constantFrom(...pathsIn(options)), oddValues).map(([path, odd]) => {
      const changed = { ...JSON.parse(header), options: replaced(options, path, odd) };
      return [JSON.stringify(changed), ...moves].join("\n");
    });
    const badMoves = damaged(moves.join("\n")).map((text) => `${header}\n${text}`);
    fc.assert(
      fc.property(fc.oneof(damaged(whole), badMoves, forged, forged), (text) => {
        expect(valueOrMessage(() => watch(text, manifest, game)) ?? "").not.toMatch(/NaN/);
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 150) },
    );
  });
}
