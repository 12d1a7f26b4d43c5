import { seededRandom } from "../../src/engine/random.ts";

const plantedSlowness = 2;
const plantedSlipRate = 0.3;
const spread = 0.3;
/** The first key of a word waits for the eye. */
const reading = 1.3;
const mendingMilliseconds = 600;

/**
 * A simulated typist: a function from a text to the attempt at it. Times between keys are
 * log-normal, and each slip is mended at once. The keys and pairs in `slow` take twice as long,
 * and those in `clumsy` are missed three times in ten.
 */
export function simulatedTypist(seed, { wpm = 60, slipRate = 0.02, slow = [], clumsy = [] } = {}) {
  const random = seededRandom(seed, "typist");
  const normal = () =>
    Math.sqrt(-2 * Math.log(1 - random.fraction())) * Math.cos(2 * Math.PI * random.fraction());

  return (text) => {
    const keystrokes = [];
    const firstTyped = [];
    let at = 0;
    for (const [index, expected] of text.split("").entries()) {
      const previous = text[index - 1];
      const isAmong = (weak) => weak.some((one) => text.endsWith(one, index + 1));
      const factor = (isAmong(slow) ? plantedSlowness : 1) * (previous === " " ? reading : 1);
      const interval =
        index > 0 ? (12_000 / wpm) * Math.exp(spread * normal()) * factor : undefined;
      at += interval ?? 0;
      const right = random.fraction() >= (isAmong(clumsy) ? plantedSlipRate : slipRate);
      const typed = right ? expected : "#";
      keystrokes.push({ at, interval, typed, expected, previous, right });
      firstTyped.push(expected === " " ? `${right ? "" : typed} ` : typed);
      if (!right) {
        at += mendingMilliseconds;
        keystrokes.push({ at, typed: expected, expected, right: true });
      }
    }
    const firstWords = firstTyped.join("").split(" ");
    const words = text.split(" ").map((word, index) => ({
      expected: word,
      whole: word,
      typed: word,
      firstTyped: firstWords[index],
      missed: firstWords[index] !== word,
    }));
    return { keystrokes, words };
  };
}
