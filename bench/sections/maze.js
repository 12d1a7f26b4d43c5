import { sleep } from "../../scripts/pty.js";
import { report } from "../report.js";
import { median, Probe } from "../support.js";

const seconds = 15;

/** The maze in a large window, steered by its bot, whose thinking is counted too. */
export default async function maze() {
  const probe = Probe.ofCoinop(["maze", "--demo", "--seed", "1"]);
  await probe.firstFrame();
  probe.child.resize(200, 50);
  await sleep(2000);
  probe.reads = [];
  const before = probe.processorTime;
  await sleep(seconds * 1000);
  const share = (probe.processorTime - before) / (seconds * 10);
  const memory = probe.peakMemory;
  await probe.stop();

  // A large paint may arrive in several reads, which lie much closer together than ticks.
  const paints = [];
  for (const [index, { at, text }] of probe.reads.entries()) {
    const continues = index > 0 && at - probe.reads[index - 1].at < 20;
    paints.push(Buffer.byteLength(text) + (continues ? paints.pop() : 0));
  }
  report("share of a core for the maze at 200×50", share, "%", { most: 8 });
  report("bytes painted for a tick at 200×50", median(paints), "", { most: 2000 });
  report("peak memory at 200×50", memory, " MB", { most: 80 });
}
