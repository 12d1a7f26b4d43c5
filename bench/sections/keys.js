import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { sleep } from "../../scripts/pty.js";
import { remark, report } from "../report.js";
import { earlierCommand, interleaved, median, Probe, scratchFile } from "../support.js";

const words = readFileSync("data/common/en.txt", "utf8").trim().split("\n");
/** A person's pace, at which the processor's caches cool between keys. */
const betweenKeys = 100;
/** So few keys from a cold start that V8 has optimised little. */
const keysMeasured = 70;
const starts = 5;

function textOf(length) {
  return Array.from({ length }, (_, index) => words[(index * 37) % words.length]).join(" ");
}

/** Sends a key, and gives the time to the last byte that it brought, and how many those were. */
async function strike(probe, key, pause) {
  probe.reads = [];
  const sentAt = performance.now();
  probe.child.write(key);
  do await sleep(pause);
  while (probe.reads.length === 0 && performance.now() - sentAt < 200);
  const bytes = Buffer.byteLength(probe.reads.map(({ text }) => text).join(""));
  return { milliseconds: (probe.reads.at(-1)?.at ?? Infinity) - sentAt, bytes };
}

/** Types at some programs in turn, so that each gets a key every `betweenKeys`. Gives each one's strokes. */
function typeAtEach(programs) {
  const typists = programs.map(({ probe, text }) => {
    let next = 0;
    return () => strike(probe, text[next++], betweenKeys / programs.length);
  });
  return interleaved(keysMeasured, typists);
}

function summary(strokes) {
  const [milliseconds, bytes] = ["milliseconds", "bytes"].map((figure) =>
    median(strokes.map((stroke) => stroke[figure])),
  );
  return { milliseconds, bytes };
}

async function openTyping(text, flags = [], program = undefined) {
  const probe = Probe.ofCoinop(["typing", "--text", text, ...flags], undefined, program);
  await probe.firstFrame();
  return { probe, text };
}

async function openEcho(text) {
  const echo = "process.stdin.setRawMode(true).pipe(process.stdout); console.log('ready')";
  const probe = new Probe(process.execPath, ["-e", echo]);
  await probe.written("ready");
  return { probe, text };
}

/** gtypist with a speed test of the text, in lines that end with Enter. */
async function openPeer(text) {
  const lines = text.match(/\S.{0,69}(?= |$)/g).slice(0, 9);
  const probe = new Probe("gtypist", [scratchFile("peer.typ", `S:${lines.join("\n :")}\nX:\n`)]);
  await probe.written(lines.at(-1).slice(-8));
  return { probe, text: lines.join("\r") };
}

/** Starts some programs afresh several times, and sums up each one's first keys. */
async function fromColdStarts(openers) {
  const strokes = openers.map(() => []);
  for (let start = 0; start < starts; start++) {
    const programs = [];
    for (const open of openers) programs.push(await open());
    await sleep(500);
    for (const [index, each] of (await typeAtEach(programs)).entries())
      strokes[index].push(...each);
    await Promise.all(programs.map(({ probe }) => probe.stop()));
  }
  return strokes.map(summary);
}

async function againstPeer() {
  const text = textOf(150);
  const hasPeer = !spawnSync("gtypist", ["--version"]).error;
  const [coinop, withKeyboard, node, gtypist] = await fromColdStarts([
    () => openTyping(text),
    () => openTyping(text, ["--show-keyboard"]),
    () => openEcho(text),
    ...(hasPeer ? [() => openPeer(text)] : []),
  ]);

  report("key to last byte painted", coinop.milliseconds, " ms");
  report("bytes written for a key", coinop.bytes, "", { most: 70 });
  const keyboardRatio = withKeyboard.milliseconds / coinop.milliseconds;
  report("a key, with the keyboard against without", keyboardRatio, "×", { most: 1.3 });
  if (!gtypist) return remark("gtypist is not installed (apt-get install gtypist): no comparison.");
  const note = `gtypist: ${gtypist.milliseconds.toFixed(2)} ms, ${gtypist.bytes} bytes`;
  const ratio = ({ milliseconds }) => milliseconds / gtypist.milliseconds;
  report("a key against gtypist's", ratio(coinop), "×", { most: 2.5, note });
  report("a bare Node echo against gtypist's", ratio(node), "×");
}

async function againstEarlierBuild() {
  const text = textOf(150);
  const [ours, earlier] = await fromColdStarts([
    () => openTyping(text),
    () => openTyping(text, [], earlierCommand),
  ]);
  report("a key against the earlier build's", ours.milliseconds / earlier.milliseconds, "×", {
    most: 1,
    note: `${ours.milliseconds.toFixed(2)} ms against ${earlier.milliseconds.toFixed(2)}`,
  });
}

async function lateAgainstEarly() {
  const text = textOf(2500);
  const [early, { probe }] = [await openTyping(text), await openTyping(text)];
  const skipped = 10_000;
  for (let at = 0; at < skipped; at += 4) {
    probe.child.write(text.slice(at, at + 4));
    await sleep(1);
  }
  await sleep(500);
  const late = { probe, text: text.slice(skipped) };
  const [first, later] = (await typeAtEach([early, late])).map(summary);
  const memory = probe.peakMemory;
  await Promise.all([early.probe.stop(), probe.stop()]);
  report("a key after 10,000 against the first keys", later.milliseconds / first.milliseconds, "×");
  report("peak memory by then", memory, " MB", { most: 70 });
}

export default async function keys() {
  await againstPeer();
  if (earlierCommand) await againstEarlierBuild();
  await lateAgainstEarly();
}
