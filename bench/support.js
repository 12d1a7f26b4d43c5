import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import pty from "@lydell/node-pty";
import { cleanEnvironment, sleep } from "../scripts/pty.js";

export const command = resolve("dist/coinop.cjs");

/** Another build's `coinop.cjs`, which `start` and `keys` then measure in turn with this one. */
export const earlierCommand = process.env.BENCH_EARLIER && resolve(process.env.BENCH_EARLIER);
/** `BENCH_ROUNDS=1` shows quickly that a section runs. */
const mostRounds = Number(process.env.BENCH_ROUNDS ?? Infinity);

const scratch = mkdtempSync(join(tmpdir(), "coinop-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFile(name, contents) {
  writeFileSync(join(scratch, name), contents);
  return join(scratch, name);
}

/** A user's empty home folder. */
export function newHome() {
  return mkdtempSync(join(scratch, "home-"));
}

export function median(values) {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)];
}

/** Runs some measurements in turn, many times, so that all meet the same noise. Gives each one's results. */
export async function interleaved(rounds, measurements) {
  const results = measurements.map(() => []);
  for (let round = 0; round < Math.min(rounds, mostRounds); round++) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure());
  }
  return results;
}

export async function medians(rounds, measurements) {
  return (await interleaved(rounds, measurements)).map(median);
}

/** A program in an 80×24 pty. No emulator reads it, since that would take time of its own. */
export class Probe {
  /** `{ at, text }` for each read. */
  reads = [];

  constructor(file, args, home = newHome()) {
    this.startedAt = performance.now();
    const env = cleanEnvironment({ HOME: home });
    this.child = pty.spawn(file, args, { name: env.TERM, cols: 80, rows: 24, env });
    this.child.onData((text) => this.reads.push({ at: performance.now(), text }));
    this.ended = new Promise((done) => this.child.onExit(() => done(performance.now())));
  }

  static ofCoinop(args, home, program = command) {
    return new Probe(process.execPath, [program, ...args], home);
  }

  /** When some text had been written. */
  async written(wanted) {
    for (let waited = 0; waited < 60_000; waited += 20) {
      let sofar = "";
      for (const { at, text } of this.reads) {
        sofar += text;
        if (sofar.includes(wanted)) return at;
      }
      await sleep(20);
    }
    throw new Error(`${wanted} never came: ${this.reads.map(({ text }) => text).join("")}`);
  }

  /** Every screen's footer ends with one of these keys, and is the last that is painted. */
  async firstFrame(footer = "Esc") {
    return (await this.written(footer)) - this.startedAt;
  }

  /** The most that has been resident, in megabytes. */
  get peakMemory() {
    const status = readFileSync(`/proc/${this.child.pid}/status`, "utf8");
    return (Number(/VmHWM:\s+(\d+)/.exec(status)[1]) * 1024) / 1e6;
  }

  /** Milliseconds on a processor so far, over all threads. */
  get processorTime() {
    const fields = readFileSync(`/proc/${this.child.pid}/stat`, "utf8").split(" ");
    return (Number(fields[13]) + Number(fields[14])) * 10;
  }

  async stop() {
    this.child.kill("SIGKILL");
    await this.ended;
  }
}

/** The baseline: the milliseconds of `node -e 0` in a pty. */
export async function bareNode() {
  const probe = new Probe(process.execPath, ["-e", "0"]);
  return (await probe.ended) - probe.startedAt;
}

export async function firstFrame(args, home, program) {
  const probe = Probe.ofCoinop(args, home, program);
  const milliseconds = await probe.firstFrame(args.length === 0 ? "quit" : "Esc");
  const memory = probe.peakMemory;
  await probe.stop();
  return { milliseconds, memory };
}

const reportPeak = scratchFile(
  "peak.cjs",
  'process.on("exit", () => require("fs").writeSync(3, String(process.resourceUsage().maxRSS)));',
);

/** Runs coinop to its end with pipes: its milliseconds, peak megabytes and output. */
export function runToEnd(args, { home = newHome(), input = "" } = {}) {
  const startedAt = performance.now();
  const { status, output } = spawnSync(process.execPath, ["-r", reportPeak, command, ...args], {
    env: cleanEnvironment({ HOME: home }),
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    input,
  });
  const milliseconds = performance.now() - startedAt;
  if (status !== 0) throw new Error(`coinop ${args.join(" ")} failed: ${output[2]}`);
  return { milliseconds, memory: (Number(output[3]) * 1024) / 1e6, stdout: output[1] };
}

/** The medians of some runs that each give `milliseconds` and `memory`, against `node -e 0`. */
export async function againstNode(rounds, measurements) {
  const [bare, ...others] = await interleaved(rounds, [bareNode, ...measurements]);
  return others.map((runs) => {
    const milliseconds = median(runs.map((run) => run.milliseconds));
    const memory = median(runs.map((run) => run.memory));
    return { milliseconds, memory, ratio: milliseconds / median(bare) };
  });
}
