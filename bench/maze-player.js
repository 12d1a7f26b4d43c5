// A model of a person at the maze. It sees only the view, acts late, and makes mistakes.

const offsets = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/**
 * `reaction` is the range of milliseconds from seeing to pressing. `wrongTurns` is the chance of a
 * random key at a junction. `wariness` is how many steps away a hunter is noticed. `glance` is the
 * mean milliseconds between decisions, so that an opening is sometimes missed.
 */
export const kinds = {
  novice: { reaction: [350, 420], wrongTurns: 0.1, wariness: 5, glance: 300 },
  practised: { reaction: [280, 350], wrongTurns: 0.03, wariness: 8, glance: 180 },
};

/** For each tile, the player's ways out of it. */
function waysOf(tiles) {
  const [width, height] = [tiles[0].length, tiles.length];
  const text = tiles.join("");
  return Array.from(text, (_, tile) =>
    Object.entries(offsets)
      .map(([direction, [across, down]]) => {
        const x = ((tile % width) + across + width) % width;
        const y = (Math.floor(tile / width) + down + height) % height;
        return { direction, to: y * width + x };
      })
      .filter(({ to }) => !"#-".includes(text[to])),
  );
}

/** The steps to each tile from some sources, up to `most`. */
function stepsFrom(sources, ways, most) {
  const steps = new Map(sources.map((tile) => [tile, 0]));
  for (const [tile, taken] of steps) {
    if (taken === most) break;
    for (const { to } of ways[tile]) if (!steps.has(to)) steps.set(to, taken + 1);
  }
  return steps;
}

export class SimulatedPlayer {
  #kind;
  #random;
  /** The reaction time in ticks, which is seldom a whole number. */
  #lag;
  #chanceToDecide;
  /** Keys that have been decided on, one for each tick to come. */
  #coming = [];
  #level;
  #ways;

  constructor(kind, tickMilliseconds, random) {
    const [least, most] = kind.reaction;
    this.#kind = kind;
    this.#random = random;
    this.#chanceToDecide = tickMilliseconds / kind.glance;
    this.#lag = (least + random() * (most - least)) / tickMilliseconds;
  }

  /** The move for the next tick, which was decided on a reaction time ago. */
  move(view) {
    if (view.phase === "caught" || view.phase === "cleared") {
      this.#coming = [];
      return "ready";
    }
    if (view.level !== this.#level) [this.#level, this.#ways] = [view.level, waysOf(view.tiles)];
    const late = Math.floor(this.#lag + this.#random());
    while (this.#coming.length < late - 1) this.#coming.push("wait");
    while (this.#coming.length <= late) {
      this.#coming.push(this.#random() < this.#chanceToDecide ? this.#decide(view) : "wait");
    }
    return this.#coming.shift();
  }

  /** The tiles that the keys already decided on lead through. People foresee their own moves. */
  #pathAhead({ player, tiles }) {
    let { heading, turn } = player;
    const path = [player.y * tiles[0].length + player.x];
    for (const key of this.#coming) {
      if (key !== "wait") turn = key;
      const ways = this.#ways[path.at(-1)];
      const turned = ways.find(({ direction }) => direction === turn);
      const way = turned ?? ways.find(({ direction }) => direction === heading);
      if (turned) turn = null;
      heading = way?.direction ?? heading;
      path.push(way?.to ?? path.at(-1));
    }
    return path;
  }

  /** Toward the nearest food that no hunter is near, or else away from the hunters. */
  #decide(view) {
    const { wrongTurns, wariness } = this.#kind;
    const path = this.#pathAhead(view);
    const here = path.at(-1);
    const choices = this.#ways[here];
    if (choices.length > 2 && this.#random() < wrongTurns) {
      return choices[Math.floor(this.#random() * choices.length)].direction;
    }

    const text = view.tiles.join("");
    const tileOf = ({ x, y }) => y * view.tiles[0].length + x;
    const isSafe = view.potion.ticksLeft > 10;
    const around = stepsFrom([here], this.#ways, wariness);
    const near = view.enemies.filter(
      (each) => each.state !== "defeated" && around.has(tileOf(each)),
    );
    const fromHunters = stepsFrom(isSafe ? [] : near.map(tileOf), this.#ways, 2 * wariness);
    const prizes = [...(isSafe ? near : []), ...(view.coin ? [view.coin] : [])].map(tileOf);
    const isFood = (tile) =>
      (".o".includes(text[tile]) && !path.includes(tile)) || prizes.includes(tile);
    const gapAt = (tile) => fromHunters.get(tile) ?? Infinity;

    const routes = new Map(choices.map(({ direction, to }) => [to, { direction, steps: 1 }]));
    for (const [tile, { direction, steps }] of routes) {
      if (gapAt(tile) <= steps + 2) continue;
      if (isFood(tile)) return direction;
      for (const { to } of this.#ways[tile]) {
        if (to !== here && !routes.has(to)) routes.set(to, { direction, steps: steps + 1 });
      }
    }
    return choices.reduce((best, way) => (gapAt(way.to) > gapAt(best.to) ? way : best)).direction;
  }
}
