import type { Host } from "../../contract/host.ts";
import { type Direction, directions, type Point } from "../../engine/grid.ts";
import { count } from "../../text/phrases.ts";
import { starsFor } from "./progress.ts";
import { endingOf } from "./rules/ending.ts";
import { topRung } from "./rules/ladder.ts";
import type { Chase } from "./rules/rules.ts";
import { type Layout, lastCell, layoutOf } from "./rules/starting-places.ts";
import { catchesAt, isTouching, landing, type Pieces } from "./rules/turn.ts";

/** No cell farther than this from the enemy is within its reach. */
const farthestReach = 2;
const lastTurns = 3;

export interface Caption {
  readonly text: string;
  /** A `notice` answers a hint or an undo. */
  readonly kind: "aim" | "tip" | "potion" | "notice";
}

/** A move, and the cell on which it would end. */
export interface Way extends Point {
  readonly direction: Direction;
  readonly isInReach: boolean;
}

export interface Ending {
  readonly outcome: Chase["result"]["outcome"];
  readonly headline: string;
  readonly detail: string;
  /** 0 if none are won. */
  readonly stars: number;
  /** What the next game is. */
  readonly next: "try again" | "next rung" | "next game";
}

/** What follows from the match alone. */
export interface Situation {
  readonly view: Chase["view"];
  readonly start: Layout;
  readonly rung: number | undefined;
  /** The player's state as it is drawn: a winner keeps the potion's glow. */
  readonly hero: Pieces["player"]["state"];
  readonly heading: Direction | undefined;
  /** Whether the potion is in its last turns. */
  readonly fading: boolean;
  /** The cells on which a move ends the game: lost while the enemy chases, won while it runs. */
  readonly reach: readonly Point[];
  readonly ways: readonly Way[];
  /** Every cell that the player has stood on, from the first. */
  readonly trail: readonly Point[];
  readonly ending: Ending | undefined;
}

export interface Model extends Situation {
  readonly caption: Caption | undefined;
  readonly hinted: Direction | undefined;
  /** What the last move did. An undo has no events, and a game just opened has no last move. */
  readonly latest: readonly Chase["event"][] | undefined;
  /** The stars won on each rung. */
  readonly stars: readonly number[];
}

function isInReach({ enemy }: Pieces, cell: Point): boolean {
  return enemy.state === "running" ? isTouching(cell, enemy) : catchesAt(enemy, cell);
}

function reachOf(pieces: Pieces): Point[] {
  const { x: middleX, y: middleY } = pieces.enemy;
  const cells: Point[] = [];
  for (let y = middleY - farthestReach; y <= middleY + farthestReach; y++) {
    for (let x = middleX - farthestReach; x <= middleX + farthestReach; x++) cells.push({ x, y });
  }
  const isOnField = ({ x, y }: Point) => x >= 1 && y >= 1 && x <= lastCell.x && y <= lastCell.y;
  return cells.filter((cell) => isOnField(cell) && isInReach(pieces, cell));
}

function waysOf(pieces: Pieces): Way[] {
  return directions.map((direction) => {
    const { x, y } = landing(pieces.player, direction);
    return { direction, x, y, isInReach: isInReach(pieces, { x, y }) };
  });
}

function endingFor({ options: { rung }, helped }: Host<Chase>, result: Chase["result"]): Ending {
  const { outcome, moves, par } = result;
  const words = { outcome, ...endingOf(result) };
  if (rung === undefined) return { ...words, stars: 0, next: "next game" };
  if (outcome === "lost") return { ...words, stars: 0, next: "try again" };
  const stars = par === null ? 0 : helped ? 1 : starsFor(moves, par);
  return { ...words, stars, next: rung < topRung ? "next rung" : "next game" };
}

export function situationOf(host: Host<Chase>): Situation {
  const { view, options, result } = host;
  const start = layoutOf(options);
  const moves = host.events.filter((event) => event.type === "moved");
  return {
    view,
    start,
    rung: options.rung,
    hero: view.enemy.state === "defeated" ? "invincible" : view.player.state,
    heading: moves.at(-1)?.direction,
    fading: view.potionTurns <= lastTurns,
    reach: result ? [] : reachOf(view),
    ways: result ? [] : waysOf(view),
    trail: [start.player, ...moves],
    ending: result && endingFor(host, result),
  };
}

/** What to do now. It is said at the start, and on the ladder all along. */
export function adviceFor({ view, options, result }: Host<Chase>): Caption | undefined {
  if (view.moves === 0) return { text: "Get the potion, then the enemy", kind: "aim" };
  if (result) return undefined;
  if (view.potionTurns > 0) {
    return { text: `Land in the shade: ${count(view.potionTurns, "turn")} left`, kind: "potion" };
  }
  if (options.rung === undefined) return undefined;
  const text = options.rung > 4 ? "Let it come close before you drink" : "Keep out of the shade";
  return { text, kind: "tip" };
}
