import type { Game } from "../contract/game.ts";
import type { Finished } from "../contract/records.ts";
import type { Match } from "../engine/match.ts";
import { Seats } from "../engine/seats.ts";
import type { StoredMatch } from "./formats/match-file.ts";
import { withBests } from "./records/profiles.ts";
import { type Standing, standingOf } from "./records/standing.ts";
import type { Save, Store } from "./records/store.ts";

/** For a seed or a result: sixteen random letters and digits. Loading `node:crypto` would slow the first frame. */
export function randomId(): string {
  return Array.from({ length: 16 }, () => Math.floor(Math.random() * 36).toString(36)).join("");
}

/** A match that is being played, and what is kept of it as it goes. */
export class ActiveMatch implements StoredMatch {
  readonly game: string;
  readonly match: Match;
  readonly daily: string | undefined;
  readonly seats: Seats;
  /** How the result stands among the player's others, once the game is over. */
  standing: Standing | undefined;
  readonly #definition: Game;
  readonly #store: Store | undefined;
  readonly #save: Save | undefined;
  #done = false;

  /** Without a store, nothing is kept. */
  constructor(definition: Game, stored: StoredMatch, store: Store | undefined) {
    this.game = stored.game;
    this.match = stored.match;
    this.daily = stored.daily;
    this.seats = new Seats(this.match, definition.bots);
    this.#definition = definition;
    this.#store = store;
    this.#save =
      definition.saved && this.seats.hasPerson ? store?.save(definition, stored) : undefined;
    // A resumed game takes its save over at once, so that finishing it removes that save.
    this.#save?.update();
  }

  /** Whether there is progress that `resume` would continue. */
  get resumable(): boolean {
    return (
      this.#save !== undefined && !this.#done && this.match.log.length > 0 && !this.#store?.failing
    );
  }

  /** Whether playing this game will replace another that is saved. */
  get replacesSave(): boolean {
    return (
      this.#save !== undefined &&
      this.match.log.length === 0 &&
      this.#store?.hasSave(this.game) === true
    );
  }

  best(mode: string): number | undefined {
    return this.#store?.profile(this.game).bests.find((best) => best.mode === mode)?.value;
  }

  /** To be called after the match has changed and before the change is shown. */
  changed(): void {
    if (this.#done) return;
    if (this.match.over) this.#finish();
    else if (this.#definition.saved === "after each move") this.#save?.update();
  }

  paused(): void {
    if (!this.#done) this.#save?.update();
  }

  abandon(): void {
    if (!this.#done) this.#save?.remove();
    this.#done = true;
  }

  #finish(): void {
    const { records } = this.#definition;
    const { options, state, helped } = this.match;
    const summary = records?.summarise(options, state);
    if (records && summary) {
      const { game, daily } = this;
      const profile = this.#store?.profile(game);
      const repeated = daily !== undefined && daily === profile?.daily;
      const result: Finished = {
        ...summary,
        unranked: repeated ? "you had played this daily game" : summary.unranked,
        id: randomId(),
        game,
        at: Date.now(),
        helped,
        daily,
      };
      this.standing = standingOf(result, records.ranking, profile);
      this.#store?.keep(this, result, (before) => {
        const ranked = withBests(before, [result], records.ranking);
        const best = ranked.bests.some(({ id }) => id === result.id);
        const learned = records.learn?.(before.learned, {
          options,
          state,
          best,
        });
        return { ...ranked, daily: daily ?? before.daily, learned };
      });
    }
    this.abandon();
  }
}
