import { writeFileSync } from "node:fs";
import { type FlagValues, overlayFlags, withFallbacks } from "../contract/flags.ts";
import type { Game } from "../contract/game.ts";
import type { Manifest } from "../contract/manifest.ts";
import type { Dealer, Files, Setting } from "../contract/setup.ts";
import { InputError } from "../engine/input-error.ts";
import { Match } from "../engine/match.ts";
import { seededRandom } from "../engine/random.ts";
import { causeOf } from "../files/system-error.ts";
import { formatMatch, type Labelled } from "../store/match-file.ts";
import { parseRemembered } from "../store/profiles.ts";
import type { Store } from "../store/store.ts";
import { madeUpName, Play } from "./play.ts";

export interface Arrangement {
  readonly manifest: Manifest;
  readonly game: Game;
  readonly files: Files;
  readonly store: Store;
  /** Whether anything is written to the store. */
  readonly keeps: boolean;
  /** The game's own flags, from the command line over the settings. */
  readonly flags: FlagValues;
  readonly seed?: string | undefined;
  /** Today's date, for a daily game. */
  readonly daily?: string | undefined;
  /** Where to write a replay. */
  readonly record?: string | undefined;
  /** A saved game to play first. */
  readonly resumed?: Labelled | undefined;
}

type Face = Pick<Setting<FlagValues>, "face" | "ask">;

/** One game played for as many rounds as the player likes, in any face. */
export class Sitting {
  readonly manifest: Manifest;
  readonly game: Game;
  readonly store: Store;
  readonly #arrangement: Arrangement;
  #chosen: FlagValues;
  #dealer: Dealer<unknown> | undefined;
  #resumed: Labelled | undefined;
  #dealt = 0;
  #current: Play | undefined;
  #recorded: Play | undefined;

  constructor(arrangement: Arrangement) {
    this.manifest = arrangement.manifest;
    this.game = arrangement.game;
    this.store = arrangement.store;
    this.#arrangement = arrangement;
    this.#chosen = arrangement.flags;
    this.#resumed = arrangement.resumed;
  }

  get flags(): FlagValues {
    return withFallbacks(this.manifest.flags, this.#chosen);
  }

  get current(): Play | undefined {
    return this.#current;
  }

  /** The next game, with any flags changed first. If it cannot be dealt, nothing has changed. */
  async deal(face: Face, changes?: FlagValues): Promise<Play> {
    const resumed = this.#resumed;
    this.#resumed = undefined;
    if (resumed) return this.#begin(resumed);

    const { manifest, game, files, daily } = this.#arrangement;
    const asked = daily ?? this.#arrangement.seed;
    const profile = daily === undefined ? this.store.profile(manifest.name) : undefined;
    // What was last chosen on screen must not change a script's game, or a seeded one.
    const remembers = this.#dealt === 0 && face.face === "screen" && asked === undefined;
    const remembered = parseRemembered(manifest.flags, (remembers && profile?.flags) || {});
    const standing = overlayFlags(manifest.flags, remembered, this.#chosen);
    const chosen = overlayFlags(manifest.flags, standing, changes ?? {});
    const dealer =
      (!changes && this.#dealer) ||
      (await game.setUp({ ...face, files, flags: withFallbacks(manifest.flags, chosen) }));

    const index = this.#dealt;
    const seed = asked === undefined ? madeUpName() : index === 0 ? asked : `${asked}/${index + 1}`;
    const random = seededRandom(seed, "deal");
    const options = await dealer.deal({
      index,
      random,
      seeded: asked !== undefined,
      profile: profile?.learned,
    });

    this.#chosen = chosen;
    this.#dealer = dealer;
    this.#dealt += 1;
    if (changes) this.#remember(changes);
    const match = new Match(game.rules, options, seed);
    return this.#begin({ game: manifest.name, match, daily: index === 0 ? daily : undefined });
  }

  restart(options: unknown, seed: string): Play {
    return this.#begin({
      game: this.manifest.name,
      match: new Match(this.game.rules, options, seed),
    });
  }

  /** Saves and records what stands. It is safe to call twice, and from an exit handler. */
  leave(): void {
    this.#current?.paused();
    // A later round replaces the recording only once it is finished.
    if (this.#current?.match.over) this.#recorded = this.#current;
    try {
      this.#record();
    } catch (error) {
      this.#recorded = undefined;
      this.store.warn(causeOf(error));
    }
    this.#current = undefined;
  }

  #begin(labelled: Labelled): Play {
    const first = this.#current === undefined;
    this.#current?.abandon();
    if (!first) this.leave();
    const play = new Play(this.game, labelled, this.#arrangement.keeps ? this.store : undefined);
    if (first) {
      this.#recorded = play;
      // Now, so that a file that cannot be written is found out before the game and not after.
      this.#record();
    }
    this.#current = play;
    return play;
  }

  #record(): void {
    const path = this.#arrangement.record;
    if (path === undefined || !this.#recorded) return;
    try {
      writeFileSync(path, formatMatch(this.#recorded));
    } catch (error) {
      throw new InputError(`Cannot write the replay ${path}: ${causeOf(error)}.`);
    }
  }

  #remember(changes: FlagValues): void {
    if (!this.#arrangement.keeps) return;
    const { name, flags } = this.manifest;
    this.store.changeProfile(name, (profile) => {
      const merged = Object.entries(
        overlayFlags(flags, parseRemembered(flags, profile.flags), changes),
      );
      const stored = merged
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => [key, String(value)]);
      return { ...profile, flags: Object.fromEntries(stored) };
    });
  }
}
