import { withFallbacks } from "../../src/contract/flags.ts";
import { Match } from "../../src/engine/match.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { createFiles } from "../../src/node/files/files.ts";

export const files = createFiles({ dataFolder: "dist/data" });

/** A game and a match of it, dealt as the command line would deal it. */
export async function deal(
  manifest,
  flags = {},
  { seed = "test", face = "json", profile, seeded = true } = {},
) {
  const game = await manifest.load();
  const values = withFallbacks(manifest.flags, flags);
  const dealer = await game.setUp({ flags: values, files, face });
  const options = await dealer.deal({
    index: 0,
    random: seededRandom(seed, "deal"),
    seeded,
    profile,
  });
  return { game, flags: values, match: new Match(game.rules, options, seed) };
}
