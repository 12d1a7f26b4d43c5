import { wordList } from "../../scripts/word-lists.js";
import { withFallbacks } from "../../src/contract/flags.ts";
import { Match } from "../../src/engine/match.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { createFiles } from "../../src/node/files/files.ts";

const sourceFiles = createFiles({ dataFolder: "data" });
const madeLists = new Map();

/** The built-in data as the build lays it out, so that a test needs no build. */
export const files = {
  ...sourceFiles,
  data(name) {
    const [, list] = /^words\/(.+)\.txt$/.exec(name) ?? [];
    if (list === undefined) return sourceFiles.data(name);
    if (!madeLists.has(list)) madeLists.set(list, wordList(list));
    return madeLists.get(list);
  },
};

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
