import type { Files } from "../contract/files.ts";
import {
  bringsMaterial,
  type FlagValues,
  namesFile,
  overlayFlags,
  withFallbacks,
} from "../contract/flags.ts";
import type { Game } from "../contract/game.ts";
import type { ListedGame } from "../contract/manifest.ts";
import type { Dealer, SetupContext } from "../contract/setup.ts";
import { faultOf, InputError } from "../engine/input-error.ts";
import { Match } from "../engine/match.ts";
import { seededRandom } from "../engine/random.ts";
import { ActiveMatch, type ArrivingMatch } from "./active-match.ts";
import { playersFlags } from "./chosen-flags.ts";
import { type Context, householdNames } from "./context.ts";
import { dailyDateOf, savedDaily } from "./daily.ts";
import { longestSeed } from "./formats/match-file.ts";
import { formatFlags, parseFlags, type StoredFlags } from "./formats/stored-flags.ts";
import type { Recorder, RunningSession } from "./platform.ts";
import { randomId } from "./random-id.ts";
import { type Resumed, saveName } from "./records/saves.ts";
import type { SetRounds } from "./set-rounds.ts";
import { gameDefaults } from "./settings.ts";
import { documentKinds } from "./stored-names.ts";

export interface SessionOptions {
  /** The game's own flags, as the command line, a link or the menu gave them. */
  readonly given: FlagValues;
  /** Whether moves come from a person at a keyboard. */
  readonly byHand: boolean;
  /** A saved game to play first. */
  readonly resumed?: Resumed | undefined;
  /** What `-` stands for. */
  readonly piped?: string | undefined;
  /** For homework, whose flags are `given` and no others. */
  readonly set?: SetRounds | undefined;
}

type Face = Pick<SetupContext<FlagValues>, "face" | "ask">;

function seedOfRound(given: string | undefined, index: number): string {
  if (given === undefined) return randomId();
  return index === 0 ? given : `${given}/${index + 1}`;
}

/** One game played for as many rounds as the player likes. It is saved however the program ends. */
export class Session implements RunningSession {
  readonly context: Context;
  readonly manifest: ListedGame;
  readonly game: Game;
  readonly set: SetRounds | undefined;
  readonly #files: Files;
  readonly #keeps: boolean;
  /** The date of the daily game, if the first round is one. */
  readonly #daily: string | undefined;
  readonly seed: string | undefined;
  readonly #release: () => void;
  #chosen: FlagValues;
  #dealer: Dealer<unknown> | undefined;
  #resumed: Resumed | undefined;
  #dealt = 0;
  #current: ActiveMatch | undefined;
  #recorder: Recorder | undefined;

  static async open(
    context: Context,
    manifest: ListedGame,
    options: SessionOptions,
  ): Promise<Session> {
    if ((context.common.seed?.length ?? 0) > longestSeed) {
      throw new InputError(`--seed is longer than the limit of ${longestSeed} characters.`);
    }
    const game = await manifest.load();
    // A round asks for its records in the middle of a move, and cannot wait for them then.
    for (const { profiles } of new Set([context.store, context.store.sharing(manifest.name)])) {
      await profiles.prepare(manifest.name, game.records ?? {});
    }
    return new Session(context, manifest, game, options);
  }

  private constructor(context: Context, manifest: ListedGame, game: Game, options: SessionOptions) {
    const { platform, store, settings, common } = context;
    const { given, byHand, resumed, piped, set } = options;
    this.context = context;
    this.manifest = manifest;
    this.game = game;
    this.set = set;
    this.#daily = dailyDateOf(context, manifest);
    this.seed = this.#daily ?? common.seed;
    const texts = store.storage.locate(documentKinds.text.folder);
    const ownTextsFolder = this.seed === undefined ? texts : undefined;
    this.#files = platform.files({ ownTextsFolder, encoding: common.encoding, piped });
    this.#keeps = !common["no-save"] && !common.json && (byHand || !game.records?.timed);
    const defaults = common.daily || set ? {} : gameDefaults(settings, manifest);
    this.#chosen = overlayFlags(manifest.flags, defaults, given);
    this.#resumed = resumed ?? (this.#keeps ? this.#savedDaily() : undefined);
    if (this.#resumed?.flags) {
      this.#chosen = this.#withFilesThere(parseFlags(manifest.flags, this.#resumed.flags));
      this.#dealt = 1;
    }
    this.#release = platform.attend(this);
  }

  get flags(): FlagValues {
    return withFallbacks(this.manifest.flags, this.#chosen);
  }

  get chosen(): FlagValues {
    return this.#chosen;
  }

  get current(): ActiveMatch | undefined {
    return this.#current;
  }

  /** The next game, with any flags changed first. If it cannot be dealt, nothing has changed. */
  async deal(face: Face, changes?: FlagValues): Promise<ActiveMatch> {
    if (this.set) {
      const set = await this.set.deal(face.face);
      return this.#begin({ game: this.manifest.name, match: set.match, set });
    }
    const resumed = this.#resumed;
    this.#resumed = undefined;
    if (resumed) return this.#begin(resumed);

    const { manifest, game } = this;
    const index = this.#dealt;
    const seeded = this.seed !== undefined;
    const { progress } = this.context.store;
    const isPersonal = this.#daily === undefined;
    const digest = isPersonal && (() => this.#digest());

    // What was last chosen on screen must not change a script's game, or a seeded one.
    const remembers = index === 0 && face.face === "screen" && !seeded;
    const before = remembers ? this.#withLastChoices() : this.#chosen;
    const chosen = overlayFlags(manifest.flags, before, changes ?? {});
    const flags = withFallbacks(manifest.flags, chosen);
    const sameDealer = changes ? undefined : this.#dealer;
    const household = face.face === "json" ? undefined : householdNames(this.context);
    const setupContext = {
      ...face,
      files: this.#files,
      flags,
      household,
      ...(digest && { digest }),
    };
    const dealer = sameDealer ?? (await game.setUp(setupContext));

    const seed = seedOfRound(this.seed, index);
    const last = changes ? undefined : this.#current?.match;
    const options = await dealer.deal({
      index,
      random: seededRandom(seed, "deal"),
      seeded,
      profile: isPersonal ? progress.learned(manifest.name, game.records) : undefined,
      ...(digest && { digest }),
      previous: last && { options: last.options, result: last.result },
    });

    this.#chosen = chosen;
    this.#dealer = dealer;
    this.#dealt += 1;
    if (changes && this.#keeps) progress.choose(manifest, changes);
    const match = new Match(game.rules, options, seed);
    const isEveryones = index === 0 && !bringsMaterial(manifest.flags, chosen);
    const daily = isEveryones ? this.#daily : undefined;
    return this.#begin({
      game: manifest.name,
      match,
      daily,
      aside: dealer.aside?.(),
      ...this.#placeOfSave(face, options, daily),
    });
  }

  /** Starts over with the same seed. What a hint showed is still known, so its mark stays. */
  restart(options: unknown, before: ActiveMatch): ActiveMatch {
    const { seed, helped, log } = before.match;
    const match = new Match(this.game.rules, options, seed);
    if (helped) match.apply({ mark: "hint" });
    const { game, daily, aside } = before;
    const retried = daily !== undefined && (before.retried || log.length > 0) ? true : undefined;
    return this.#begin({ game, match, daily, retried, aside });
  }

  /** Saves and records what stands, and ends the session. */
  close(): void {
    this.leaveRound();
    this.#release();
  }

  #savedDaily(): Resumed | undefined {
    if (this.#daily === undefined || bringsMaterial(this.manifest.flags, this.#chosen))
      return undefined;
    const resumed = savedDaily(this.context.store, this.manifest.name, this.game, this.#daily);
    if (resumed) this.#dealt = 1;
    return resumed;
  }

  #digest(): unknown {
    return this.context.store.digest(this.manifest.name, this.game.records ?? {}, this.#keeps);
  }

  leaveRound(): void {
    const current = this.#current;
    this.#current = undefined;
    current?.paused();
    // Only a reload of the page comes back to a series' summary.
    const { over, options, result } = current?.match ?? {};
    if (over && !this.game.goesOn?.(options, result)) current?.abandon();
    try {
      if (current) this.#recorder?.update(current);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.context.store.warn(error.message);
    }
  }

  #begin(stored: ArrivingMatch): ActiveMatch {
    const { platform, store, common } = this.context;
    this.#current?.abandon();
    this.leaveRound();
    if (common.record !== undefined) this.#recorder ??= platform.recorder?.(common.record, stored);
    const keeping = { store, clock: platform.clock, keeps: this.#keeps };
    this.#current = new ActiveMatch(this.game, { ...stored, flags: this.#flagsToSave() }, keeping);
    return this.#current;
  }

  /** A series stays in its save. Plain lines give no warning, so they replace no other game's. */
  #placeOfSave(
    { face }: Face,
    options: unknown,
    daily: string | undefined,
  ): Partial<ArrivingMatch> {
    const last = this.#current;
    if (daily !== undefined || !this.#keeps) return {};
    if (
      last?.isSeries &&
      last.resumable &&
      last.daily === undefined &&
      this.game.isSeries?.(options)
    ) {
      return { saveName: last.saveName, continues: true };
    }
    if (face === "screen") return {};
    const { name } = this.manifest;
    const { store } = this.context;
    const save = store.saves().find((each) => each.name === saveName(name));
    const isOwn = last?.resumable && last.saveName === save?.name;
    // A damaged one is set aside anyway, with a message.
    const isTaken = save && !isOwn && faultOf(() => store.resume(save, this.game)) === undefined;
    return isTaken ? { saveName: saveName(name, randomId()) } : {};
  }

  /** With whole paths, since the game may be resumed from another folder. */
  #flagsToSave(): StoredFlags {
    const whole = this.#pathsIn(this.#chosen).map(([name, path]) => [
      name,
      this.#files.absolute(path),
    ]);
    return formatFlags({ ...this.#chosen, as: undefined, ...Object.fromEntries(whole) });
  }

  /** A file that has gone takes with it the flags that may depend on it, such as a quiz of its words. */
  #withFilesThere(saved: FlagValues): FlagValues {
    return this.#pathsIn(saved).every(([, path]) => this.#files.exists(path))
      ? saved
      : this.#chosen;
  }

  /** A file that was chosen on another day may be gone, which must not keep the game from opening. */
  #withLastChoices(): FlagValues {
    const flags = playersFlags(this.context, this.manifest, this.#chosen);
    const isGone = ([name, path]: [string, string]) =>
      this.#chosen[name] === undefined && !this.#files.exists(path);
    return this.#pathsIn(flags).some(isGone) ? this.#chosen : flags;
  }

  #pathsIn(values: FlagValues): [name: string, path: string][] {
    return Object.entries(this.manifest.flags).flatMap(([name, flag]) => {
      const value = values[name];
      return value !== undefined && namesFile(flag, value) ? [[name, String(value)]] : [];
    });
  }
}
