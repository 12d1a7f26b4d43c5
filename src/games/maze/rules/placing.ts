import { itemAt } from "../../../engine/lists.ts";
import { fire } from "../../../engine/machine.ts";
import type { Random } from "../../../engine/random.ts";
import { enemyMachine, playerMachine, potionMachine } from "./machines.ts";
import { layoutOf, marks, padded, tilesMarked } from "./map-graph.ts";
import { difficultyAt, type MazeOptions, mapAt, tuningOf } from "./options.ts";
import { enemyNames, type MazeEvent, type MazeState } from "./types.ts";

/** The parts of a state that each level has afresh. */
function levelParts(options: MazeOptions, level: number) {
  const { rows } = mapAt(options, level);
  const tiles = padded(rows).map((row) => row.replace(marks.start, marks.floor));
  const dots = tilesMarked(tiles, marks.dot).length;
  return { level, layout: layoutOf(rows), tiles, dots, dotsLeft: dots, coinsShown: 0 };
}

export function hasPotions({ tiles }: MazeState): boolean {
  return tiles.some((row) => row.includes(marks.potion));
}

/** Puts everyone in their starting places. The dots stay as they are. */
function takePlaces(state: MazeState, random: Random, log: MazeEvent[]): void {
  const { start, homes } = state.layout;
  const { releaseTicks } = difficultyAt(state.options, state.level);
  const playerState = fire(playerMachine, state.player.state, "restart", log);
  state.player = { tile: start, state: playerState, heading: null, turn: null };
  state.enemies = (homes.length === 0 ? [] : enemyNames).map((name, index) => {
    const before = state.enemies[index]?.state ?? enemyMachine.start;
    return {
      name,
      tile: itemAt(homes, index % homes.length),
      state: fire(enemyMachine, before, "restart", log, name),
      heading: null,
      waits: index === 0 ? 0 : index * releaseTicks - random.integer(0, releaseTicks >> 1),
      stride: 0,
    };
  });
  state.coin = null;
  state.waveClock = 0;
  state.placedAt = state.tick;
}

function stockPotions(state: MazeState, log: MazeEvent[]): void {
  const event = hasPotions(state) ? "refill" : "run out";
  const stocked = fire(potionMachine, state.potion.state, event, log);
  state.potion = { state: stocked, ticksLeft: 0, defeats: 0 };
}

export function firstState(options: MazeOptions, random: Random): MazeState {
  const parts = levelParts(options, options.level ?? 1);
  const state: MazeState = {
    ...parts,
    options,
    score: 0,
    lives: tuningOf(options).lives,
    tick: 0,
    placedAt: 0,
    waveClock: 0,
    coin: null,
    player: { tile: parts.layout.start, state: playerMachine.start, heading: null, turn: null },
    enemies: [],
    potion: { state: potionMachine.start, ticksLeft: 0, defeats: 0 },
  };
  stockPotions(state, []);
  takePlaces(state, random, []);
  return state;
}

/** Sets up the next level, or the next life if there are dots left. */
export function getReady(state: MazeState, random: Random, log: MazeEvent[]): void {
  if (state.dotsLeft === 0) {
    Object.assign(state, levelParts(state.options, state.level + 1));
    stockPotions(state, log);
  }
  takePlaces(state, random, log);
  log.push({ type: "ready", level: state.level });
}
