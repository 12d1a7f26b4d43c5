import { sleep } from "../../scripts/pty.js";
import { report } from "../report.js";
import { median, Probe } from "../support.js";
import { games } from "./start.js";

/** Enter for a setup screen, then guesses, places, steps and hints: something for every game. */
const someKeys = "\r?ea1b2?ic3d4?ltojk?snr";

/** The share of a core, in percent, that a program takes over some seconds. */
async function shareOfCore(probe, seconds) {
  const before = probe.processorTime;
  await sleep(seconds * 1000);
  return (probe.processorTime - before) / (seconds * 10);
}

async function idle() {
  const probes = games.filter((name) => name !== "maze").map((name) => Probe.ofCoinop([name]));
  await Promise.all(probes.map((probe) => probe.firstFrame()));
  await sleep(1000);
  const shares = await Promise.all(probes.map((probe) => shareOfCore(probe, 5)));
  await Promise.all(probes.map((probe) => probe.stop()));
  report("CPU while nothing moves, at most", Math.max(...shares), "%", { most: 0 });
}

async function memoryInPlay(name) {
  const probe = Probe.ofCoinop([name]);
  await probe.firstFrame();
  for (const key of someKeys.repeat(8)) {
    probe.child.write(key);
    await sleep(25);
  }
  report(`peak memory in ${name}`, probe.peakMemory, " MB", { most: 70 });
  await probe.stop();
}

async function mazeInPlay() {
  const probe = Probe.ofCoinop(["maze", "--demo", "--seed", "1"]);
  await probe.firstFrame();
  await sleep(2000);
  probe.reads = [];
  const share = await shareOfCore(probe, 15);
  const bytes = median(probe.reads.map(({ text }) => Buffer.byteLength(text)));
  await probe.stop();
  report("bytes painted for a tick of the maze", bytes, "", { most: 400 });
  report("share of a core for the maze and its bot", share, "%", { most: 5 });
}

export default async function footprint() {
  await idle();
  for (const name of games) await memoryInPlay(name);
  await mazeInPlay();
}
