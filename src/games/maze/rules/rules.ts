import { arcadeKeys, parseDirection } from "../../../engine/grid.ts";
import { type Rules, refuse } from "../../../engine/rules.ts";
import { pointOf } from "./map-graph.ts";
import { difficultyAt, tuningOf } from "./options.ts";
import { firstState } from "./placing.ts";
import { phaseOf, Tick, waveOf } from "./tick.ts";
import type { Maze, MazeResult, MazeState, MazeView } from "./types.ts";

function view(state: MazeState): MazeView {
  const { layout, options, tiles, potion, coin, score, lives, level, dotsLeft, tick } = state;
  const { tile, ...player } = state.player;
  return {
    tiles,
    player: { ...pointOf(layout, tile), ...player },
    enemies: state.enemies.map(({ name, tile, state, heading, waits, stride }) => ({
      name,
      ...pointOf(layout, tile),
      state,
      heading,
      waits,
      stride,
    })),
    potion,
    coin: coin && {
      ...pointOf(layout, coin.tile),
      points: difficultyAt(options, level).coinPoints,
      ticksLeft: coin.ticksLeft,
    },
    wave: waveOf(state),
    phase: phaseOf(state),
    score,
    lives,
    level,
    dotsLeft,
    tick,
  };
}

function result(state: MazeState): MazeResult | undefined {
  const { options, score, lives, level, dotsLeft, tick } = state;
  const survived = lives > 0 && tick >= (options.lastTick ?? Infinity);
  const won = survived || (dotsLeft === 0 && level >= (options.lastLevel ?? Infinity));
  const outOfTime = options.demo === true && tick >= tuningOf(options).demoTicks;
  if (!won && lives > 0 && !outOfTime) return undefined;
  return { outcome: won ? "won" : "lost", score, level, ticks: tick };
}

export const rules: Rules<Maze> = {
  start: firstState,
  play(state, move, random) {
    const tick = new Tick(state, random);
    tick.run(move);
    return { state: tick.state, events: tick.events };
  },
  view,
  toMove: () => 0,
  result,
  parseMove(text) {
    const word = text.trim().toLowerCase();
    if (word === "wait" || word === "ready") return word;
    return parseDirection(word, arcadeKeys) ?? refuse("A move is up, down, left, right or wait.");
  },
  formatMove: (move) => move,
};
