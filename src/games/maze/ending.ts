import { settleMilliseconds } from "../../contract/controller.ts";
import type { Host } from "../../contract/host.ts";
import { count } from "../../text/phrases.ts";
import { asInitials, type Initials, initialsIn, withInitials } from "./initials.ts";
import { modeOf } from "./records.ts";
import type { Maze, MazeEvent, MazeResult } from "./rules/types.ts";
import { type HighScore, type NamedScore, tablesIn } from "./top-ten.ts";

export interface EndingModel extends MazeResult {
  readonly title: string;
  /** How many dots, enemies and coins were taken. */
  readonly taken: string;
  readonly topTen: readonly NamedScore[];
  /** This game's entry, if it has reached the top ten. Its place counts from 0. */
  readonly own: { readonly place: number; readonly initials: string } | undefined;
  /** Until this time a key comes from a hand that is still steering. */
  readonly settledAt: number;
}

/** The top ten of the mode being played, as it stands. */
export function topTenOf({ options, records }: Host<Maze>): HighScore[] {
  if (options.demo) return [];
  return tablesIn(records?.digest()).get(modeOf(options)) ?? [];
}

function takenIn(events: readonly MazeEvent[]): string {
  const times = (wanted: MazeEvent["type"]) => events.filter(({ type }) => type === wanted).length;
  return [
    count(times("dot"), "dot"),
    count(times("defeated"), "hunter"),
    count(times("coin"), "coin"),
  ].join(", ");
}

/** A finished game: its score, and the top ten, where a new entry takes initials. */
export class Ending {
  readonly #host: Host<Maze>;
  readonly #summary: Omit<EndingModel, "topTen" | "own">;
  readonly #scores: readonly HighScore[];
  readonly #initials: Initials;
  readonly #own: HighScore | undefined;

  /** `before` is the top ten from before this game. */
  constructor(host: Host<Maze>, result: MazeResult, before: readonly HighScore[]) {
    this.#host = host;
    const verdict = result.outcome === "won" ? "You won!" : "Game over";
    this.#summary = {
      ...result,
      title: host.options.demo ? "End of the demo" : verdict,
      taken: takenIn(host.events),
      settledAt: host.now() + settleMilliseconds,
    };
    this.#scores = topTenOf(host);
    const records = this.#scores.length > 0 ? host.records : undefined;
    this.#initials = initialsIn(records?.sharedLearned());
    this.#own = this.#scores.findLast(
      ({ id, score }) => score === result.score && !before.some((old) => old.id === id),
    );
    const lastEntered = [...initialsIn(records?.learned()).values()].at(-1);
    if (lastEntered) this.sign(lastEntered);
  }

  model(): EndingModel {
    const own = this.#own;
    const initialsOf = ({ id }: HighScore) => this.#initials.get(id) ?? "";
    return {
      ...this.#summary,
      topTen: this.#scores.map((score) => ({ ...score, initials: initialsOf(score) })),
      own: own && { place: this.#scores.indexOf(own), initials: initialsOf(own) },
    };
  }

  /** Initials are kept at every change, since the player may leave in any way. */
  sign(text: string): void {
    const own = this.#own;
    const initials = asInitials(text);
    if (!own || initials === (this.#initials.get(own.id) ?? "")) return;
    this.#initials.set(own.id, initials);
    this.#host.records?.remember((learned) => withInitials(learned, own.id, initials));
  }
}
