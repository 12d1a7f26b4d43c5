import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { sleep } from "../../scripts/pty.js";
import { remark, report } from "../report.js";
import { interleaved, median, Probe, scratchFile } from "../support.js";

const words = readFileSync("data/common/en.txt", "utf8").trim().split("\n");
const keysMeasured = 400;
const betweenKeys = 12;

function textOf(length) {
  return Array.from({ length }, (_, index) => words[(index * 37) % words.length]).join(" ");
}

/** Sends a key, and gives the time to the last byte that it brought, and how many those were. */
async function strike(probe, key) {
  probe.reads = [];
  const sentAt = performance.now();
  probe.child.write(key);
  do await sleep(betweenKeys);
  while (probe.reads.length === 0 && performance.now() - sentAt < 200);
  const bytes = Buffer.byteLength(probe.reads.map(({ text }) => text).join(""));
  return { milliseconds: (probe.reads.at(-1)?.at ?? Infinity) - sentAt, bytes };
}

/** A function that types the next character of a text each time it is called. */
function typist(probe, text, from = 0) {
  let next = from;
  return () => strike(probe, text[next++]);
}

function summary(strokes) {
  const [milliseconds, bytes] = ["milliseconds", "bytes"].map((figure) =>
    median(strokes.map((stroke) => stroke[figure])),
  );
  return { milliseconds, bytes };
}

async function openTyping(text) {
  const probe = Probe.ofCoinop(["typing", "--text", text]);
  await probe.firstFrame();
  return probe;
}

/** gtypist with a speed test of the text, in lines that end with Enter. */
async function openPeer(text) {
  if (spawnSync("gtypist", ["--version"]).error) return undefined;
  const lines = text.match(/\S.{0,69}(?= |$)/g).slice(0, 9);
  const probe = new Probe("gtypist", [scratchFile("peer.typ", `S:${lines.join("\n :")}\nX:\n`)]);
  await probe.written(lines.at(-1).slice(-8));
  return { probe, text: lines.join("\r") };
}

async function againstPeer() {
  const text = textOf(150);
  const peer = await openPeer(text);
  const echo = "process.stdin.setRawMode(true).pipe(process.stdout); console.log('ready')";
  const floor = new Probe(process.execPath, ["-e", echo]);
  await floor.written("ready");
  const ours = await openTyping(text);
  const typists = [typist(ours, text), typist(floor, text)];
  if (peer) typists.push(typist(peer.probe, peer.text));
  const [coinop, node, gtypist] = (await interleaved(keysMeasured, typists)).map(summary);
  await Promise.all([ours.stop(), floor.stop(), peer?.probe.stop()]);

  report("key to last byte painted", coinop.milliseconds, " ms");
  report("bytes written for a key", coinop.bytes, "", { most: 70 });
  if (!gtypist) return remark("gtypist is not installed (apt-get install gtypist): no comparison.");
  const note = `gtypist: ${gtypist.milliseconds.toFixed(2)} ms, ${gtypist.bytes} bytes`;
  const ratio = ({ milliseconds }) => milliseconds / gtypist.milliseconds;
  report("the same against gtypist", ratio(coinop), "×", { most: 3, note });
  report("a bare Node echo against gtypist", ratio(node), "×");
}

async function lateAgainstEarly() {
  const text = textOf(2500);
  const [early, late] = [await openTyping(text), await openTyping(text)];
  const skipped = 10_000;
  for (let at = 0; at < skipped; at += 4) {
    late.child.write(text.slice(at, at + 4));
    await sleep(1);
  }
  await sleep(500);
  const typists = [typist(early, text), typist(late, text, skipped)];
  const [first, later] = (await interleaved(keysMeasured, typists)).map(summary);
  const memory = late.peakMemory;
  await Promise.all([early.stop(), late.stop()]);
  report("a key after 10,000 against the first keys", later.milliseconds / first.milliseconds, "×");
  report("peak memory by then", memory, " MB", { most: 70 });
}

export default async function keys() {
  await againstPeer();
  await lateAgainstEarly();
}
