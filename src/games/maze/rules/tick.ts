import { itemAt } from "../../../engine/lists.ts";
import { type EventOf, fire } from "../../../engine/machine.ts";
import type { Random } from "../../../engine/random.ts";
import { enemyMachine, playerMachine, potionMachine } from "./machines.ts";
import { distancesFrom, marks, opposite, pointOf, tilesMarked } from "./map-graph.ts";
import { difficultyAt, tuningOf } from "./options.ts";
import { getReady, hasPotions } from "./placing.ts";
import { chooseExit } from "./steering.ts";
import type { Difficulty, Tuning } from "./tuning.ts";
import type { Enemy, MazeEvent, MazeState, Move, Phase, Scored, Wave } from "./types.ts";

export function phaseOf({ player, dotsLeft, tick, placedAt }: MazeState): Phase {
  if (player.state === "dead") return "caught";
  if (dotsLeft === 0) return "cleared";
  return tick === placedAt ? "ready" : "playing";
}

/** Whether play has stopped, so that the next tick only sets up a life or a level. */
export function isInterval(phase: Phase): boolean {
  return phase === "caught" || phase === "cleared";
}

export function waveOf({ options, level, waveClock }: MazeState): Wave {
  const { scatterTicks, chaseTicks } = difficultyAt(options, level);
  const elapsed = waveClock % (scatterTicks + chaseTicks);
  return elapsed < scatterTicks
    ? { name: "scatter", ticksLeft: scatterTicks - elapsed }
    : { name: "chase", ticksLeft: scatterTicks + chaseTicks - elapsed };
}

function copyOfEnemy({ name, tile, state, heading, waits, stride }: Enemy): Enemy {
  return { name, tile, state, heading, waits, stride };
}

/** One tick of play, worked out on a copy of the state before it. */
export class Tick {
  readonly state: MazeState;
  readonly events: MazeEvent[] = [];
  readonly #random: Random;
  readonly #tuning: Tuning;
  readonly #difficulty: Difficulty;

  constructor(before: MazeState, random: Random) {
    const { player, potion } = before;
    // Naming the members is many times quicker than a spread, and marking replays every tick.
    this.state = {
      options: before.options,
      layout: before.layout,
      tiles: before.tiles,
      level: before.level,
      score: before.score,
      lives: before.lives,
      tick: before.tick + 1,
      placedAt: before.placedAt,
      waveClock: before.waveClock,
      dots: before.dots,
      dotsLeft: before.dotsLeft,
      coinsShown: before.coinsShown,
      coin: before.coin,
      player: {
        tile: player.tile,
        state: player.state,
        heading: player.heading,
        turn: player.turn,
      },
      enemies: before.enemies.map(copyOfEnemy),
      potion: { state: potion.state, ticksLeft: potion.ticksLeft, defeats: potion.defeats },
    };
    this.#random = random;
    this.#tuning = tuningOf(before.options);
    this.#difficulty = difficultyAt(before.options, before.level);
  }

  run(move: Move): void {
    const { state } = this;
    const interval = this.#stopped;
    if (interval) getReady(state, this.#random, this.events);
    if (move !== "wait" && move !== "ready") state.player.turn = move;
    if (interval) return;

    // Meetings are settled after each single step, so nobody can pass through anybody.
    this.#movePlayer();
    for (const enemy of state.enemies) this.#meet(enemy);
    if (this.#stopped) return;
    const drank = this.#eat() === marks.potion;
    for (const enemy of state.enemies) {
      if (!this.#stopped) this.#moveEnemy(enemy);
      this.#meet(enemy);
    }
    if (this.#stopped) return;
    if (state.potion.state !== "using") state.waveClock += 1;
    else if (!drank) this.#spendPotion();
    if (state.potion.state !== "using") this.#joinWave();
    this.#tendCoin();
  }

  get #stopped(): boolean {
    return isInterval(phaseOf(this.state));
  }

  #tell(enemy: Enemy, event: EventOf<typeof enemyMachine>): void {
    enemy.state = fire(enemyMachine, enemy.state, event, this.events, enemy.name);
  }

  #addToScore(points: number): void {
    const { state } = this;
    for (const needed of this.#tuning.extraLifeScores ?? []) {
      if (needed <= state.score || needed > state.score + points) continue;
      state.lives += 1;
      this.events.push({ type: "extra-life", lives: state.lives, tick: state.tick });
    }
    state.score += points;
  }

  #earn(points: number): Scored {
    const { layout, player, tick } = this.state;
    this.#addToScore(points);
    const { x, y } = pointOf(layout, player.tile);
    return { x, y, points, tick };
  }

  #movePlayer(): void {
    const { layout, player } = this.state;
    const ways = itemAt(layout.exits, player.tile);
    const turned = ways.find(({ direction }) => direction === player.turn);
    const way = turned ?? ways.find(({ direction }) => direction === player.heading);
    if (turned) player.turn = null;
    if (!way) return;
    player.tile = way.to;
    player.heading = way.direction;
  }

  #meet(enemy: Enemy): void {
    const { state, events } = this;
    const { player, potion } = state;
    if (enemy.tile !== player.tile || enemy.state === "defeated" || this.#stopped) return;
    if (enemy.state === "running") {
      const scored = this.#earn(this.#tuning.enemyPoints * 2 ** potion.defeats);
      events.push({ type: "defeated", enemy: enemy.name, ...scored });
      potion.defeats += 1;
      enemy.waits = this.#tuning.restTicks * potion.defeats;
      this.#tell(enemy, "caught");
    } else {
      events.push({ type: "caught", enemy: enemy.name });
      player.state = fire(playerMachine, player.state, "caught", events);
      state.lives -= 1;
    }
  }

  /** Takes whatever lies on the player's tile, and returns the mark that was there. */
  #eat(): string {
    const { state, events } = this;
    if (state.coin?.tile === state.player.tile) {
      events.push({ type: "coin", ...this.#earn(this.#difficulty.coinPoints) });
      state.coin = null;
    }
    const { x, y } = pointOf(state.layout, state.player.tile);
    const row = itemAt(state.tiles, y);
    const mark = row.charAt(x);
    if (mark === marks.potion) this.#drink();
    else if (mark === marks.dot) this.#eatDot();
    else return mark;
    const tiles = state.tiles.slice();
    tiles[y] = row.slice(0, x) + marks.floor + row.slice(x + 1);
    state.tiles = tiles;
    return mark;
  }

  #eatDot(): void {
    const { state, events } = this;
    const { x, y, points: earned, tick } = this.#earn(this.#tuning.dotPoints);
    events.push({ type: "dot", x, y, points: earned, tick });
    state.dotsLeft -= 1;
    if (state.dotsLeft > 0) return;
    events.push({ type: "cleared", level: state.level });
    const points = this.#difficulty.bonusPoints;
    if (!points) return;
    events.push({ type: "bonus", points });
    this.#addToScore(points);
  }

  #drink(): void {
    const { state, events } = this;
    events.push({ type: "potion", ...this.#earn(this.#tuning.potionPoints) });
    for (const enemy of state.enemies) {
      const hunting = enemy.state === "scattering" || enemy.state === "chasing";
      if (hunting && enemy.heading) enemy.heading = opposite[enemy.heading];
      this.#tell(enemy, "drink");
    }
    state.player.state = fire(playerMachine, state.player.state, "drink", events);
    state.potion = {
      state: fire(potionMachine, state.potion.state, "drink", events),
      ticksLeft: this.#difficulty.potionTicks,
      defeats: 0,
    };
  }

  #moveEnemy(enemy: Enemy): void {
    const { layout, potion } = this.state;
    const defeated = enemy.state === "defeated";
    if (enemy.waits > 0 && layout.toHome[enemy.tile] === 0) {
      if (!defeated || potion.state !== "using") enemy.waits -= 1;
      return;
    }
    if (!defeated) {
      enemy.stride +=
        enemy.state === "running" ? this.#tuning.runningSpeed : this.#difficulty.speed;
      if (enemy.stride < 100) return;
      enemy.stride -= 100;
    }
    const way = chooseExit(enemy, this.state, this.#random);
    if (!way) return;
    enemy.tile = way.to;
    enemy.heading = defeated ? null : way.direction;
  }

  #spendPotion(): void {
    const { state, events } = this;
    const { potion, player } = state;
    potion.ticksLeft -= 1;
    if (potion.ticksLeft === this.#tuning.warningTicks) events.push({ type: "potion-fading" });
    if (potion.ticksLeft > 0) return;
    events.push({ type: "potion-expired" });
    potion.state = fire(
      potionMachine,
      potion.state,
      hasPotions(state) ? "expire" : "run out",
      events,
    );
    potion.defeats = 0;
    player.state = fire(playerMachine, player.state, "expire", events);
  }

  #joinWave(): void {
    const { enemies, player } = this.state;
    const { name } = waveOf(this.state);
    for (const enemy of enemies) {
      // Where a home has no door, nobody recovers under the player's feet.
      const resting = enemy.state === "defeated" && (enemy.waits > 0 || enemy.tile === player.tile);
      if (!resting) this.#tell(enemy, name);
    }
  }

  /** Coins come at even shares of a level's dots, on bare floor a short run from the player. */
  #tendCoin(): void {
    const { state } = this;
    const { coin, coinsShown, dots, dotsLeft } = state;
    if (coin) {
      state.coin = coin.ticksLeft > 1 ? { tile: coin.tile, ticksLeft: coin.ticksLeft - 1 } : null;
    } else if ((dots - dotsLeft) * (this.#tuning.coinsPerLevel + 1) >= dots * (coinsShown + 1)) {
      this.#showCoin();
    }
  }

  #showCoin(): void {
    const { state } = this;
    const { layout, player } = state;
    const { coinTicks, coinNearest, coinFarthest } = this.#tuning;
    state.coinsShown += 1;
    const distances = distancesFrom([player.tile], layout.exits);
    const places = tilesMarked(state.tiles, marks.floor).filter((tile) => {
      const steps = itemAt(distances, tile);
      return steps >= coinNearest && steps <= coinFarthest;
    });
    const tile = places.length === 0 ? layout.start : this.#random.pick(places);
    state.coin = { tile, ticksLeft: coinTicks };
    this.events.push({ type: "coin-appeared" });
  }
}
