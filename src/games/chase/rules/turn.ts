import { type Direction, type Point, step } from "../../../engine/grid.ts";
import { type EventOf, fire, type StateOf, type Transition } from "../../../engine/machine.ts";
import { clamp } from "../../../engine/numbers.ts";
import { enemyMachine, playerMachine, potionMachine } from "./machines.ts";
import { type Layout, lastCell, nextPotion } from "./starting-places.ts";

export const potionLasts = 9;
export const playerStride = 2;

interface Piece<State> extends Point {
  readonly state: State;
}

/** What stands on the field. */
export interface Pieces {
  readonly player: Piece<StateOf<typeof playerMachine>>;
  readonly enemy: Piece<StateOf<typeof enemyMachine>>;
  readonly potion: Piece<StateOf<typeof potionMachine>>;
  /** The turns for which the potion still lasts, or 0 while it is not in use. */
  readonly potionTurns: number;
}

export interface Position extends Pieces {
  readonly r: number;
}

interface Log {
  push(transition: Transition): unknown;
}

function piece<State>({ x, y }: Point, state: State): Piece<State> {
  return { x, y, state };
}

function movedTo<State>({ x, y }: Point, state: State): Piece<State> {
  return { x: clamp(x, 1, lastCell.x), y: clamp(y, 1, lastCell.y), state };
}

export function startingPosition({ player, enemy, potion, r }: Layout): Position {
  return {
    player: piece(player, playerMachine.start),
    enemy: piece(enemy, enemyMachine.start),
    potion: piece(potion, potionMachine.start),
    potionTurns: 0,
    r,
  };
}

export function outcomeOf({ player, enemy }: Pieces): "won" | "lost" | undefined {
  if (enemy.state === "defeated") return "won";
  return player.state === "dead" ? "lost" : undefined;
}

/** An event that all three machines hear, which is what keeps them in agreement. */
function announce(
  { player, enemy, potion, r }: Position,
  event: EventOf<typeof potionMachine>,
  log: Log,
): Position {
  return {
    player: piece(player, fire(playerMachine, player.state, event, log)),
    enemy: piece(enemy, fire(enemyMachine, enemy.state, event, log)),
    potion: piece(potion, fire(potionMachine, potion.state, event, log)),
    potionTurns: event === "player reaches potion" ? potionLasts : 0,
    r,
  };
}

export function isTouching(one: Point, other: Point): boolean {
  return Math.abs(one.x - other.x) <= 1 && Math.abs(one.y - other.y) <= 1;
}

/** Whether a cell is among the four of which `corner` is the top left. */
function isInSquare({ x, y }: Point, corner: Point): boolean {
  return (x === corner.x || x === corner.x + 1) && (y === corner.y || y === corner.y + 1);
}

function moveEnemy({ x, y, state }: Pieces["enemy"], player: Point): Pieces["enemy"] {
  const across = Math.sign(player.x - x);
  const down = Math.sign(player.y - y);
  const aim = state === "chasing" ? { x: x + across, y: y + down } : { x: x - across, y: y - down };
  return movedTo(aim, state);
}

/** The cell on which a move ends. */
export function landing(player: Pieces["player"], direction: Direction): Pieces["player"] {
  return movedTo(step(player, direction, playerStride), player.state);
}

/** Whether the enemy would catch a player whose move ended on a cell. */
export function catchesAt(enemy: Pieces["enemy"], cell: Point): boolean {
  return enemy.state === "chasing" && isInSquare(cell, moveEnemy(enemy, cell));
}

function tendPotion(position: Position, log: Log): Position {
  const { player, enemy, potion, potionTurns, r } = position;
  if (potion.state === "available") {
    return isInSquare(player, potion) ? announce(position, "player reaches potion", log) : position;
  }
  if (potionTurns > 1) return { player, enemy, potion, potionTurns: potionTurns - 1, r };
  const next = nextPotion(r);
  const moved = { player, enemy, potion: piece(next, potion.state), potionTurns, r: next.r };
  return announce(moved, "potion expires", log);
}

/** One whole turn: the player, then the enemy, then the potion. */
export function takeTurn(before: Position, direction: Direction, log: Log): Position {
  const { potion, potionTurns, r } = before;
  const player = landing(before.player, direction);
  if (player.state === "invincible" && isTouching(player, before.enemy)) {
    return announce({ ...before, player }, "player reaches enemy", log);
  }
  const enemy = moveEnemy(before.enemy, player);
  if (catchesAt(before.enemy, player)) {
    const caught = piece(player, fire(playerMachine, player.state, "enemy reaches player", log));
    return { player: caught, enemy, potion, potionTurns, r };
  }
  return tendPotion({ player, enemy, potion, potionTurns, r }, log);
}
