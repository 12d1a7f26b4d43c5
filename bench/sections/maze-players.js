// How hard the maze is for simulated people. Everything is seeded, so the figures never vary.
import { readFileSync } from "node:fs";
import { seededRandom, startMatch } from "../../dist/index.js";
import { kinds, SimulatedPlayer } from "../maze-player.js";
import { remark, report } from "../report.js";
import { runToEnd, scratchFile } from "../support.js";

const players = 100;

/** The maps and numbers that the command deals at a speed. */
function optionsAt(speed) {
  const path = scratchFile(`maze-${speed}.jsonl`, "");
  runToEnd(["maze", "--json", "--speed", speed, "--record", path], { input: "wait\n" });
  return JSON.parse(readFileSync(path, "utf8").split("\n")[0]).options;
}

/** One person at one game: whether they won it, and the lives that they lost. */
function play(options, kind, number) {
  const match = startMatch("maze", options, `game ${number}`);
  const random = seededRandom(`player ${number}`);
  const player = new SimulatedPlayer(kind, options.tuning.tickMilliseconds, () =>
    random.fraction(),
  );
  let livesLost = 0;
  while (!match.result) {
    const { events } = match.play(player.move(match.view));
    if (events.some(({ type }) => type === "caught")) livesLost += 1;
  }
  return { won: match.result.outcome === "won", livesLost };
}

function playAll(options, kind) {
  return Array.from({ length: players }, (_, number) => play(options, kind, number));
}

/** The mean lives that it takes to clear a level, for players who have plenty. */
function livesLostAt(level, options, kind) {
  const tuning = { ...options.tuning, lives: 99, extraLifeScores: undefined };
  const games = playAll({ ...options, level, lastLevel: level, tuning }, kind);
  return games.reduce((total, { livesLost }) => total + livesLost, 0) / players;
}

export default function mazePlayers() {
  for (const [name, kind] of Object.entries(kinds)) {
    for (const speed of ["slow", "normal", "fast"]) {
      const games = playAll({ ...optionsAt(speed), lastLevel: 2 }, kind);
      const share = (100 * games.filter(({ won }) => won).length) / players;
      const target = name === "novice" && speed === "slow" ? { least: 51 } : {};
      report(`${name} players who clear level 2, ${speed}`, share, "%", target);
    }
    const options = optionsAt("normal");
    const lost = options.tuning.levels.map((_, index) => livesLostAt(index + 1, options, kind));
    remark(`lives lost at each level, normal: ${lost.map((each) => each.toFixed(1)).join("  ")}`);
    const dips = lost.filter((each, index) => each < lost[index - 1]).length;
    report("levels that cost less than the one before", dips, "", { most: 0 });
  }
}
