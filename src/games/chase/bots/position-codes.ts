import type { Point } from "../../../engine/grid.ts";
import { itemAt } from "../../../engine/lists.ts";
import { lastCell } from "../rules/starting-places.ts";
import { type Position, potionLasts } from "../rules/turn.ts";

const cellCount = lastCell.x * lastCell.y;
const codesPerPotion = cellCount * cellCount * (potionLasts + 1);

/** The part of a game between two reappearances of the potion. */
interface Spell {
  readonly potion: Point;
  readonly r: number;
  /** A bit for each code. */
  readonly seen: Uint8Array;
}

function cellNumber({ x, y }: Point): number {
  return (y - 1) * lastCell.x + x - 1;
}

function pieceAt<State>(cell: number, state: State): Point & { state: State } {
  return { x: (cell % lastCell.x) + 1, y: Math.floor(cell / lastCell.x) + 1, state };
}

/**
 * Numbers the unfinished positions that follow from one start. A search holds hundreds of
 * thousands, which as objects would double the memory of the whole program.
 */
export class PositionCodes {
  readonly #spells: Spell[] = [];
  /** Kept from one start to the next. */
  readonly #bitmaps: Uint8Array[] = [];

  /** Forgets every code, and gives that of a new start. */
  startFrom(start: Position): number {
    this.#spells.length = 0;
    this.#addSpell(start);
    return this.#claim(start, 0) ?? 0;
  }

  /** The code of a position one turn after that of `before`, unless it has been given out. */
  claimAfter(before: number, position: Position): number | undefined {
    const expired = before % (potionLasts + 1) === 1;
    const spell = Math.floor(before / codesPerPotion) + (expired ? 1 : 0);
    if (spell === this.#spells.length) this.#addSpell(position);
    return this.#claim(position, spell);
  }

  position(code: number): Position {
    const { potion, r } = itemAt(this.#spells, Math.floor(code / codesPerPotion));
    const potionTurns = code % (potionLasts + 1);
    const places = Math.floor((code % codesPerPotion) / (potionLasts + 1));
    const drunk = potionTurns > 0;
    return {
      player: pieceAt(Math.floor(places / cellCount), drunk ? "invincible" : "vulnerable"),
      enemy: pieceAt(places % cellCount, drunk ? "running" : "chasing"),
      potion: { x: potion.x, y: potion.y, state: drunk ? "using" : "available" },
      potionTurns,
      r,
    };
  }

  #addSpell({ potion, r }: Position): void {
    const spell = this.#spells.length;
    const seen = this.#bitmaps[spell]?.fill(0) ?? new Uint8Array(codesPerPotion / 8);
    this.#bitmaps[spell] = seen;
    this.#spells.push({ potion, r, seen });
  }

  #claim({ player, enemy, potionTurns }: Position, spell: number): number | undefined {
    const places = cellNumber(player) * cellCount + cellNumber(enemy);
    const code = places * (potionLasts + 1) + potionTurns;
    const { seen } = itemAt(this.#spells, spell);
    const bits = seen[code >> 3] ?? 0;
    const bit = 1 << (code & 7);
    if (bits & bit) return undefined;
    seen[code >> 3] = bits | bit;
    return spell * codesPerPotion + code;
  }
}
