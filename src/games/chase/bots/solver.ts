import type { Thinking } from "../../../engine/bot.ts";
import type { Direction } from "../../../engine/grid.ts";
import { itemAt } from "../../../engine/lists.ts";
import { lastCell, nextPotion } from "../rules/starting-places.ts";
import { type Position, playerStride, potionLasts } from "../rules/turn.ts";

/** The shortest win, or where none was found, the longest way to stay alive. */
export interface Plan {
  /** `unknown` means that the search reached its limit first. */
  readonly verdict: "win" | "no win" | "unknown";
  readonly moves: readonly Direction[];
}

/** The order that settles ties. */
const preferred: readonly Direction[] = ["right", "left", "down", "up"];
const positionsInSlice = 8000;
const placeCount = (lastCell.x * lastCell.y) ** 2;

/** The part of a game between two reappearances of the potion. */
interface Spell {
  readonly x: number;
  readonly y: number;
  readonly r: number;
  /** For each pair of places, a bit for each number of potion turns with which it was reached. */
  readonly seen: Uint16Array;
}

/** Five small numbers as one: six bits for an x, five for a y, and four for the potion's turns. */
function packed({ player, enemy, potionTurns }: Position): number {
  return player.x | (player.y << 6) | (enemy.x << 11) | (enemy.y << 17) | (potionTurns << 22);
}

function grown(list: Int32Array): Int32Array {
  const roomier = new Int32Array(list.length * 4);
  roomier.set(list);
  return roomier;
}

/**
 * Searches breadth first, so the first win found is a shortest. It runs one search at a time and
 * reuses its memory, which the collector would be slow to take back.
 */
export class Solver {
  /** Every position reached, nearest first. */
  #queue: Int32Array = new Int32Array(16_384);
  /** For each, the index of the position before it and the move between, as one number. */
  #links: Int32Array = new Int32Array(16_384);
  /** For each, the number of its spell. */
  #spellNumbers: Int32Array = new Int32Array(16_384);
  #reached = 0;
  #next = 0;
  readonly #spells: Spell[] = [];
  readonly #bitmaps: Uint16Array[] = [];

  *solve(start: Position, mostPositions: number): Thinking<Plan> {
    const { player, enemy, potion, potionTurns, r } = start;
    this.#spells.length = 0;
    const { seen } = this.#addSpell({ ...potion, r });
    const cellOf = (x: number, y: number) => (y - 1) * lastCell.x + x - 1;
    const places = cellOf(player.x, player.y) * lastCell.x * lastCell.y + cellOf(enemy.x, enemy.y);
    seen[places] = 1 << potionTurns;
    this.#queue[0] = packed(start);
    this.#reached = 1;
    this.#next = 0;
    for (;;) {
      const room = this.#queue.length - preferred.length;
      const winning = this.#advance(Math.min(mostPositions, room));
      if (winning) return { verdict: "win", moves: [...this.#movesTo(this.#next), winning] };
      const last = this.#reached - 1;
      if (this.#next > last) return { verdict: "no win", moves: this.#movesTo(last) };
      if (last >= mostPositions) return { verdict: "unknown", moves: this.#movesTo(last) };
      if (last >= room) this.#makeRoom();
      yield;
    }
  }

  /**
   * Expands a slice of the queue, and gives the move that wins from `#next` if it comes to one.
   * This is `takeTurn` again in bare numbers, since a deal waits for it before the first frame,
   * when calls and objects are still slow. A test holds the two to the same answers.
   */
  #advance(mostPositions: number): Direction | undefined {
    const { x: width, y: height } = lastCell;
    const [cells, stride, lasts] = [width * height, playerStride, potionLasts];
    const [queue, links, spellNumbers] = [this.#queue, this.#links, this.#spellNumbers];
    const end = this.#next + positionsInSlice;
    let reached = this.#reached;
    let index = this.#next;
    for (; index < reached && index < end && reached <= mostPositions; index++) {
      const before = queue[index] ?? 0;
      const fromX = before & 63;
      const fromY = (before >> 6) & 31;
      const wasX = (before >> 11) & 63;
      const wasY = (before >> 17) & 31;
      const turns = before >> 22;
      const spell = (spellNumbers[index] ?? 0) + (turns === 1 ? 1 : 0);
      const { x: potionX, y: potionY, seen } = this.#spells[spell] ?? this.#nextSpell();
      const toward = turns === 0 ? 1 : -1;
      for (let move = 0; move < 4; move++) {
        let x = fromX;
        let y = fromY;
        if (move === 0) x = x > width - stride ? width : x + stride;
        else if (move === 1) x = x > stride ? x - stride : 1;
        else if (move === 2) y = y > height - stride ? height : y + stride;
        else y = y > stride ? y - stride : 1;

        let enemyX = x > wasX ? wasX + toward : x < wasX ? wasX - toward : wasX;
        let enemyY = y > wasY ? wasY + toward : y < wasY ? wasY - toward : wasY;
        let turnsLeft = turns - 1;
        // A difference is 0 or 1 exactly when shifting it leaves nothing.
        if (turns === 0) {
          if (((x - enemyX) | (y - enemyY)) >> 1 === 0) continue;
          turnsLeft = ((x - potionX) | (y - potionY)) >> 1 === 0 ? lasts : 0;
        } else if (x - wasX <= 1 && wasX - x <= 1 && y - wasY <= 1 && wasY - y <= 1) {
          this.#next = index;
          return preferred[move];
        } else {
          if (enemyX < 1 || enemyX > width) enemyX = wasX;
          if (enemyY < 1 || enemyY > height) enemyY = wasY;
        }

        const places = ((y - 1) * width + x - 1) * cells + (enemyY - 1) * width + enemyX - 1;
        const bits = seen[places] ?? 0;
        if ((bits >> turnsLeft) & 1) continue;
        seen[places] = bits | (1 << turnsLeft);
        queue[reached] = x | (y << 6) | (enemyX << 11) | (enemyY << 17) | (turnsLeft << 22);
        links[reached] = index * 4 + move;
        spellNumbers[reached++] = spell;
      }
    }
    this.#next = index;
    this.#reached = reached;
    return undefined;
  }

  #makeRoom(): void {
    this.#queue = grown(this.#queue);
    this.#links = grown(this.#links);
    this.#spellNumbers = grown(this.#spellNumbers);
  }

  #nextSpell(): Spell {
    return this.#addSpell(nextPotion(itemAt(this.#spells, this.#spells.length - 1).r));
  }

  #addSpell({ x, y, r }: Omit<Spell, "seen">): Spell {
    const number = this.#spells.length;
    const seen = this.#bitmaps[number]?.fill(0) ?? new Uint16Array(placeCount);
    const spell = { x, y, r, seen };
    this.#bitmaps[number] = seen;
    this.#spells.push(spell);
    return spell;
  }

  #movesTo(last: number): Direction[] {
    const moves: Direction[] = [];
    for (let index = last; index > 0; ) {
      const link = this.#links[index] ?? 0;
      moves.push(itemAt(preferred, link % preferred.length));
      index = Math.floor(link / preferred.length);
    }
    return moves.reverse();
  }
}
