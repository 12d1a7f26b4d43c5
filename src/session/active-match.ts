import type { Game } from "../contract/game.ts";
import type { Finished, Summary } from "../contract/records.ts";
import type { Match } from "../engine/match.ts";
import { Seats } from "../engine/seats.ts";
import { fingerprint } from "../text/fingerprint.ts";
import type { Clock } from "./clock.ts";
import type { StoredMatch } from "./formats/match-file.ts";
import type { Profile } from "./formats/profile.ts";
import type { StoredFlags } from "./formats/stored-flags.ts";
import { randomId } from "./random-id.ts";
import { saveName } from "./records/saves.ts";
import { type Standing, standingOf } from "./records/standing.ts";
import type { Save, Store } from "./records/store.ts";
import type { SetRound } from "./set-rounds.ts";

export interface Keeping {
  readonly store: Store;
  readonly clock: Clock;
  /** Whether anything is written to the store. */
  readonly keeps: boolean;
}

export interface ArrivingMatch extends StoredMatch {
  /** The save that it goes on in, if it was resumed. */
  readonly saveName?: string | undefined;
  /** Whether that save holds it now. */
  readonly isSaved?: boolean;
  /** Whether it follows a saved round of a series, whose place must not be lost. */
  readonly continues?: boolean;
  /** See `Dealer.aside`. */
  readonly aside?: unknown;
  /** Why it can set no record, where the game itself cannot know. */
  readonly unranked?: string | undefined;
  readonly set?: SetRound | undefined;
}

/** A match that is being played, and what is kept of it as it goes. */
export class ActiveMatch implements StoredMatch {
  readonly game: string;
  readonly match: Match;
  readonly id: string;
  readonly daily: string | undefined;
  readonly retried: boolean | undefined;
  readonly aside: unknown;
  readonly flags: StoredFlags | undefined;
  /** Whether it is a round of a series, whose save outlasts it. */
  readonly isSeries: boolean;
  readonly seats: Seats;
  /** How the result stands among the player's others, once the game is over. */
  standing: Standing | undefined;
  /** For a round of homework. */
  readonly set: SetRound | undefined;
  readonly #definition: Game;
  readonly #keeping: Keeping;
  readonly saveName: string;
  readonly #save: Save | undefined;
  readonly #unranked: string | undefined;
  /** Whether it is saved before its first move: a series' next round, or a retry that leaving must not hide. */
  readonly #savedAtOnce: boolean;
  #done = false;
  #abandoned = false;

  constructor(definition: Game, stored: ArrivingMatch, keeping: Keeping) {
    this.game = stored.game;
    this.match = stored.match;
    this.id = stored.id ?? randomId();
    this.daily = stored.daily;
    this.retried = stored.retried;
    this.aside = stored.aside;
    this.set = stored.set;
    this.seats = stored.set?.seats ?? new Seats(this.match, definition.bots);
    this.#definition = definition;
    this.#keeping = keeping;
    this.#unranked = stored.unranked;
    this.saveName = stored.saveName ?? saveName(this.game, this.daily);
    this.flags = stored.flags;
    this.isSeries = definition.isSeries?.(this.match.options) ?? false;
    const isResumedSeries = this.isSeries && stored.isSaved === true;
    this.#savedAtOnce = Boolean(stored.continues || stored.retried || isResumedSeries);
    // A series may be resumed at the end of a round, which was recorded then.
    this.#done = isResumedSeries && this.match.over;
    const isOpen = !this.match.over || isResumedSeries;
    const isSaved = keeping.keeps && definition.saved && this.seats.hasPerson && isOpen;
    if (stored.set) this.#save = { update: stored.set.keep, remove: stored.set.keep };
    else if (isSaved) this.#save = keeping.store.save(this.saveName, definition, this);
    // A resumed game takes its save over at once, so that finishing it removes that save.
    this.paused();
  }

  /** Whether there is progress that `resume` would continue. */
  get resumable(): boolean {
    const isOpen = !this.#done || (this.isSeries && this.match.over && !this.#abandoned);
    const isSaved = this.#save !== undefined && this.#definition.saved !== undefined;
    return isSaved && isOpen && this.#hasProgress && !this.#keeping.store.failing;
  }

  get #hasProgress(): boolean {
    return this.match.log.length > 0 || this.#savedAtOnce;
  }

  /** Whether the game is over and in the history. */
  get recorded(): boolean {
    return this.match.over && this.#keeping.keeps;
  }

  get atRisk(): boolean {
    return !this.#done && this.match.log.length > 0 && this.seats.hasPerson && !this.resumable;
  }

  /** Whether playing this game will replace another that is saved. */
  get replacesSave(): boolean {
    if (this.#save === undefined || this.set || this.#hasProgress) return false;
    return this.#keeping.store.saves().some(({ name }) => name === this.saveName);
  }

  /** The game's profile, in step with the history. */
  profile(): Profile {
    const { store, keeps } = this.#keeping;
    return store.currentProfile(this.game, this.#definition.records ?? {}, keeps);
  }

  best(mode: string): number | undefined {
    if (!this.#keeping.keeps) return undefined;
    return this.profile().bests.find((best) => best.mode === mode)?.value;
  }

  digest(): unknown {
    const { store, keeps } = this.#keeping;
    return store.digest(this.game, this.#definition.records ?? {}, keeps);
  }

  /** What the game keeps of the player. */
  learned(store = this.#keeping.store): unknown {
    const { records } = this.#definition;
    return store.progress.learned(this.game, records) ?? records?.readLearned?.(undefined);
  }

  sharedLearned(): unknown {
    return this.learned(this.#keeping.store.sharing(this.game));
  }

  remember(change: (learned: unknown, at: number) => unknown): void {
    const { store, clock, keeps } = this.#keeping;
    const { records = {} } = this.#definition;
    if (!keeps) return;
    for (const { progress } of new Set([store, store.sharing(this.game)])) {
      progress.remember(this.game, records, (before) => change(before, clock.date()));
    }
  }

  /** To be called after the match has changed and before the change is shown. */
  changed(): void {
    if (this.#done) return;
    if (this.match.over) this.#finish();
    else if (this.#definition.saved === "after each move") this.paused();
  }

  paused(): void {
    if (!this.#done && this.#hasProgress) this.#save?.update();
  }

  /** Gives the game up for another. A daily game keeps its save, since it is the day's one attempt. */
  abandon(): void {
    if (this.daily !== undefined) this.paused();
    else if (!this.#done || this.isSeries) this.#save?.remove();
    this.#done = true;
    this.#abandoned = true;
  }

  #finish(): void {
    const { options, state } = this.match;
    const summary = this.#definition.records?.summarise(options, state);
    if (summary) this.#record(summary);
    if (this.set) this.standing = this.set.standing();
    if (this.isSeries) this.#save?.update();
    else this.#save?.remove();
    this.#done = true;
  }

  #whyUnranked({ derived }: Partial<Profile> = {}): string | undefined {
    if (derived?.recentIds.includes(this.id)) return "you had finished this game in another window";
    if (this.daily === undefined) return undefined;
    if (derived?.dailies.includes(this.daily)) return "you had played this daily game";
    return this.retried ? "you retried this daily game" : undefined;
  }

  #record(summary: Summary): void {
    const { store, clock, keeps } = this.#keeping;
    const records = this.#definition.records;
    const { id, game, daily } = this;
    const { state, helped } = this.match;
    const before = keeps ? this.profile() : undefined;
    const unranked = this.#whyUnranked(before) ?? this.#unranked ?? summary.unranked;
    const result: Finished = { ...summary, unranked, id, game, at: clock.date(), helped, daily };
    this.standing = standingOf(result, records?.ranking, before);
    if (!before || before.derived?.recentIds.includes(id)) return;
    store.keep(this, result, records ?? {});
    const home = fingerprint(store.storage.locate(""));
    const played = { id, at: result.at, state, aside: this.aside, home };
    if (records?.learn) this.remember((learned) => records.learn?.(learned, played));
  }
}
