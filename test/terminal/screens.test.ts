// Random bytes, keys, pastes, clicks, waits and window sizes at every screen.
import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { keys } from "../../scripts/pty.js";
import { parseAndRun } from "../../src/cli/parser.ts";
import { catalogue } from "../../src/games/catalogue.ts";
import { FakeTerminal } from "../support/fake-terminal.ts";
import { run, scratchFolder } from "../support/run.ts";

vi.mock("signal-exit", () => ({ onExit: () => () => {} }));
vi.mock("../../src/node/clock.ts", async (original) => ({
  systemClock: { ...(await original()).systemClock, now: () => Date.now() },
}));
vi.mock("../../src/cli/data-folder.ts", () => ({ dataFolder: "dist/data" }));
vi.mock("../../src/node/terminal/terminal.ts", async () => ({
  Terminal: (await import("../support/fake-terminal.ts")).FakeTerminal,
}));
vi.mock("../../src/node/terminal/output.ts", () => ({
  print() {},
  say() {},
  write() {},
  complain() {},
}));
vi.mock("../../src/cli/context.ts", async (original) => ({
  ...(await original()),
  wantsFullScreen: () => true,
}));

const namedKeys = [
  ...[keys.up, keys.down, keys.left, keys.right, keys.enter, keys.enter, keys.tab, keys.backspace],
  ...[keys.f1, keys.f2, keys.f3, "\x1b[5~", "\x1b[6~", "\x1b[H", "\x1b[F", " ", "?"],
  ...[..."lnorwz"].map(keys.ctrl),
];
const characters = fc.constantFrom(..."etaoinsrhldcupabf1234  ,é日😀\u0301\u200c");
const quitBytes = [0x03, 0x11];
const side = (usual, most) =>
  fc.oneof(fc.integer({ min: 1, max: most }), fc.integer({ min: usual / 2, max: usual }));

const steps = fc.oneof(
  { weight: 8, arbitrary: fc.record({ bytes: fc.constantFrom(...namedKeys) }) },
  { weight: 8, arbitrary: fc.record({ bytes: fc.string({ unit: characters }) }) },
  { weight: 3, arbitrary: fc.record({ wait: fc.constantFrom(50, 700, 4000) }) },
  fc.record({ key: fc.constant("escape") }),
  fc.record({ bytes: fc.string({ unit: "binary" }).map(keys.paste) }),
  fc.record({ bytes: fc.tuple(fc.nat(90), fc.nat(30)).map(([x, y]) => keys.click(x, y)) }),
  // The tilde ends any sequence that the bytes begin.
  fc.record({
    bytes: fc
      .uint8Array()
      .map((bytes) => Buffer.from([...bytes.filter((byte) => !quitBytes.includes(byte)), 0x7e])),
  }),
  fc.record({ size: fc.record({ width: side(80, 300), height: side(24, 100) }) }),
  { weight: 2, arbitrary: fc.record({ size: fc.constant({ width: 80, height: 24 }) }) },
);

async function settle() {
  await vi.dynamicImportSettled();
  await new Promise(setImmediate);
}

async function take(terminal, { bytes, key, size, wait = 10 }) {
  if (bytes) terminal.keyboard.write(bytes);
  if (key) terminal.listener.input({ kind: "key", name: key });
  if (size) await terminal.resize(size);
  await settle();
  await vi.advanceTimersByTimeAsync(wait);
}

/** A home in which the statistics, the replays and the menu have something to show. */
function livedInHome() {
  const home = scratchFolder();
  run(["import", "examples/monkeytype.csv"], { home });
  run(["chase"], { home, input: Array(40).fill("left") });
  run(["hangman", "--word", "cat"], { home, input: ["c"] });
  return home;
}

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }));
afterEach(() => vi.useRealTimers());

test.each([
  ...catalogue.map(({ name }) => [`${name} --seed 1`, ""]),
  ["typing --text 日本語 --layout over --pace 90 --theme dark", "日本語"],
  ["typing --time 5 --inspect --ascii --seed 1", "a"],
  ["typing --code --seed 1", ""],
  ["hangman --two-player", ""],
  ["hangman --word ab --inspect", "a"],
  ["memory --players 日本,cpu:perfect --size 2x3 --deck emoji --seed 1", ""],
  ["maze --demo --inspect --seed 1", ""],
  ["replay last", ""],
  ["machine examples/machines/number.md", ""],
  ["--theme light", ""],
  ["--theme light", `${keys.down.repeat(2)}${keys.right}`],
  ...[8, 9, 10].map((downs) => ["--theme light", keys.down.repeat(downs) + keys.enter]),
  ...[1, 2].map((ups) => ["--theme light", keys.up.repeat(ups) + keys.enter]),
])(
  "coinop %s, after %j, survives anything and shows what a full paint would",
  async (line, bytes) => {
    vi.stubEnv("COINOP_HOME", livedInHome());
    await fc.assert(
      fc.asyncProperty(fc.array(steps, { minLength: 30, maxLength: 50 }), async (script) => {
        const opened = FakeTerminal.next();
        const failure = parseAndRun(line.split(" ")).catch((error) => error);
        const terminal = await Promise.race([opened, failure]);
        await settle();
        for (const step of [{ bytes }, ...script]) await take(terminal, step);
        await terminal.check();
        terminal.listener.closed();
        expect(await failure).toBeUndefined();
      }),
      { numRuns: Number(process.env.PROPERTY_RUNS ?? 4), endOnFailure: true },
    );
  },
);
