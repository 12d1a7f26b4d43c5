// What the on-screen keyboard adds to the painting of a key.
import { sleep } from "../../scripts/pty.js";
import { report } from "../report.js";
import { interleaved, median, Probe } from "../support.js";

const keysMeasured = 400;
const text = "The quick brown fox jumps over the lazy dog. ".repeat(12).trim();
const settling = 12;

/** Opens a round, and gives a function that types its next key and times the painting. */
async function openRound(flag) {
  const probe = Probe.ofCoinop(["typing", "--text", text, flag]);
  await probe.firstFrame();
  const keys = [...text];
  async function typeNext() {
    probe.reads = [];
    const sentAt = performance.now();
    probe.child.write(keys.shift());
    while (probe.reads.length === 0) await sleep(settling);
    const bytes = Buffer.byteLength(probe.reads.map((read) => read.text).join(""));
    return { milliseconds: probe.reads.at(-1).at - sentAt, bytes };
  }
  return { probe, typeNext };
}

export default async function keyboard() {
  const rounds = [await openRound("--hide-keyboard"), await openRound("--show-keyboard")];
  const typists = rounds.map(({ typeNext }) => typeNext);
  const [hidden, shown] = await interleaved(keysMeasured, typists);
  await Promise.all(rounds.map(({ probe }) => probe.stop()));

  const middle = (strokes, figure) => median(strokes.map((stroke) => stroke[figure]));
  const [without, withKeys] = [hidden, shown].map((strokes) => middle(strokes, "milliseconds"));
  report("key painted without the keyboard", without, " ms");
  report("key painted with the keyboard", withKeys, " ms");
  report("with the keyboard against without", withKeys / without, "×", { most: 1.3 });
  report("bytes written for a key with the keyboard", middle(shown, "bytes"), "");
}
