// A simulated beginner, who takes the course through the real dealer, rules and records.
import { withFallbacks } from "../../src/contract/flags.ts";
import { Match } from "../../src/engine/match.ts";
import { seededRandom } from "../../src/engine/random.ts";
import { game } from "../../src/games/typing/game.ts";
import { manifest } from "../../src/games/typing/manifest.ts";
import { files } from "./games.ts";

const spread = 0.3;
const hunt = { chance: 0.003, milliseconds: 8000 };
/** A key's time falls as this power of how often it has been typed. */
const learningRate = 0.25;

/**
 * A function from a text to the moves that type it. A new key is typed at `wpm` with one slip in
 * eight, and gets quicker and surer with practice. Now and then the learner hunts for 8 seconds.
 */
export function simulatedLearner(seed, wpm) {
  const random = seededRandom(seed, "learner");
  const practised = new Map();
  const noise = () =>
    Math.exp(
      spread *
        Math.sqrt(-2 * Math.log(1 - random.fraction())) *
        Math.cos(2 * Math.PI * random.fraction()),
    );

  return (text) => {
    const moves = [];
    let at = 0;
    for (const character of text) {
      const times = practised.get(character) ?? 0;
      practised.set(character, times + 1);
      const newness = (1 + times / 10) ** -learningRate;
      const press = (key, wait = 0) => {
        at += Math.round((12_000 / wpm) * newness * noise() + wait);
        moves.push(`${at} ${key}`);
      };
      if (random.fraction() < newness ** 2 / 8) {
        press(character === "§" ? "¤" : "§");
        press("backspace");
      }
      press(
        character === " " ? "space" : character,
        random.fraction() < hunt.chance ? hunt.milliseconds : 0,
      );
    }
    return moves;
  };
}

/** A typist's history, from which each round is dealt as if in a new run of the program. */
export function typingHome(results = []) {
  let digest = results.length > 0 ? game.records.digest.add(undefined, results) : undefined;
  let dealt = 0;

  return {
    async open(flags) {
      const values = withFallbacks(manifest.flags, flags);
      const dealer = await game.setUp({ flags: values, files, face: "screen" });
      return (previous) =>
        dealer.deal({
          index: 0,
          random: seededRandom(`${dealt++}`, "deal"),
          seeded: false,
          profile: undefined,
          digest: () => JSON.parse(JSON.stringify(digest ?? null)) ?? undefined,
          previous,
        });
    },
    /** Plays a round's moves, and gives the result as the history keeps it. */
    play(options, moves) {
      const match = new Match(game.rules, game.checkOptions(options), "seed");
      for (const move of moves) match.play(game.rules.parseMove(move));
      const result = {
        id: `${dealt}`,
        game: "typing",
        at: dealt,
        ...game.records.summarise(options, match.state),
      };
      digest = game.records.digest.add(digest, [result]);
      return result;
    },
  };
}
