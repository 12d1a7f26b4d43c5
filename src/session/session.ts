import { bringsMaterial, type FlagValues, overlayFlags, withFallbacks } from "../contract/flags.ts";
import type { Game } from "../contract/game.ts";
import type { Manifest } from "../contract/manifest.ts";
import type { Dealer, Files, SetupContext } from "../contract/setup.ts";
import { Match } from "../engine/match.ts";
import { seededRandom } from "../engine/random.ts";
import { Recorder } from "../node/files/replay-file.ts";
import { causeOf } from "../node/files/system-error.ts";
import { ActiveMatch, randomId } from "./active-match.ts";
import type { StoredMatch } from "./formats/match-file.ts";
import { parseRemembered } from "./records/profiles.ts";
import type { Store } from "./records/store.ts";

export interface SessionOptions {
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
  readonly resumed?: StoredMatch | undefined;
}

type Face = Pick<SetupContext<FlagValues>, "face" | "ask">;

function seedOfRound(given: string | undefined, index: number): string {
  if (given === undefined) return randomId();
  return index === 0 ? given : `${given}/${index + 1}`;
}

/** One game played for as many rounds as the player likes, in any face. */
export class Session {
  readonly manifest: Manifest;
  readonly game: Game;
  readonly store: Store;
  readonly #options: SessionOptions;
  #chosen: FlagValues;
  #dealer: Dealer<unknown> | undefined;
  #resumed: StoredMatch | undefined;
  #dealt = 0;
  #current: ActiveMatch | undefined;
  #recorder: Recorder | undefined;

  constructor(options: SessionOptions) {
    this.manifest = options.manifest;
    this.game = options.game;
    this.store = options.store;
    this.#options = options;
    this.#chosen = options.flags;
    this.#resumed = options.resumed;
  }

  get flags(): FlagValues {
    return withFallbacks(this.manifest.flags, this.#chosen);
  }

  get current(): ActiveMatch | undefined {
    return this.#current;
  }

  /** The next game, with any flags changed first. If it cannot be dealt, nothing has changed. */
  async deal(face: Face, changes?: FlagValues): Promise<ActiveMatch> {
    const resumed = this.#resumed;
    this.#resumed = undefined;
    if (resumed) return this.#begin(resumed);

    const { manifest, game, files, daily } = this.#options;
    const index = this.#dealt;
    const givenSeed = daily ?? this.#options.seed;
    const seeded = givenSeed !== undefined;
    const profile = daily === undefined ? this.store.profile(manifest.name) : undefined;

    // What was last chosen on screen must not change a script's game, or a seeded one.
    const remembers = index === 0 && face.face === "screen" && !seeded;
    const remembered = remembers && profile ? parseRemembered(manifest.flags, profile.flags) : {};
    const chosen = [remembered, this.#chosen, changes ?? {}].reduce((lower, upper) =>
      overlayFlags(manifest.flags, lower, upper),
    );
    const flags = withFallbacks(manifest.flags, chosen);
    const dealer = (!changes && this.#dealer) || (await game.setUp({ ...face, files, flags }));

    const seed = seedOfRound(givenSeed, index);
    const random = seededRandom(seed, "deal");
    const options = await dealer.deal({ index, random, seeded, profile: profile?.learned });

    this.#chosen = chosen;
    this.#dealer = dealer;
    this.#dealt += 1;
    if (changes) this.#remember(changes);
    const match = new Match(game.rules, options, seed);
    const isEveryones = index === 0 && !bringsMaterial(manifest.flags, chosen);
    return this.#begin({ game: manifest.name, match, daily: isEveryones ? daily : undefined });
  }

  /** Starts over with the same seed. What a hint showed is still known, so its mark stays. */
  restart(options: unknown, { seed, helped }: Match): ActiveMatch {
    const match = new Match(this.game.rules, options, seed);
    if (helped) match.apply({ mark: "hint" });
    return this.#begin({ game: this.manifest.name, match });
  }

  /** Saves and records what stands. It is safe to call twice, and from an exit handler. */
  leave(): void {
    const current = this.#current;
    this.#current = undefined;
    current?.paused();
    try {
      if (current) this.#recorder?.update(current);
    } catch (error) {
      this.store.warn(causeOf(error));
    }
  }

  #begin(stored: StoredMatch): ActiveMatch {
    const { record, keeps } = this.#options;
    this.#current?.abandon();
    this.leave();
    if (record !== undefined) this.#recorder ??= new Recorder(record, stored);
    this.#current = new ActiveMatch(this.game, stored, keeps ? this.store : undefined);
    return this.#current;
  }

  #remember(changes: FlagValues): void {
    if (!this.#options.keeps) return;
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
