import { type FlagValues, overlayFlags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";
import type { Records } from "../../contract/records.ts";
import type { GameTypes } from "../../engine/rules.ts";
import { formatRecord, parseJson } from "../formats/format.ts";
import {
  blankProgress,
  type Progress,
  parseProgress,
  progressInProfile,
} from "../formats/progress.ts";
import { formatFlags, parseFlags } from "../formats/stored-flags.ts";
import type { Storage } from "../storage.ts";
import { profileName, progressName } from "../stored-names.ts";
import type { Trouble } from "./trouble.ts";

export type Learner = Pick<Records<GameTypes>, "readLearned" | "mergeLearned">;

function checkedLearned({ readLearned }: Learner, stored: unknown): unknown {
  return readLearned ? readLearned(stored) : stored;
}

/** The game's own part of two homes' progress, as one. */
export function joinLearned(ours: Progress, theirs: Progress, learner: Learner, hasNews: boolean) {
  if (theirs.learned === undefined) return ours.learned;
  if (JSON.stringify(ours.learned) === JSON.stringify(theirs.learned)) return ours.learned;
  const [own, other] = [ours, theirs].map(({ learned }) => checkedLearned(learner, learned));
  const merged = learner.mergeLearned?.(own, other, hasNews);
  return Object.assign({}, theirs.learned, ours.learned, merged);
}

/** What the history cannot give back, for each game: the options chosen on screen, and its own part. */
export class ProgressFiles {
  readonly #storage: Storage;
  readonly #trouble: Trouble;

  constructor(storage: Storage, trouble: Trouble) {
    this.#storage = storage;
    this.#trouble = trouble;
  }

  /** The flags last chosen on screen. */
  flags({ name, flags }: Manifest): FlagValues {
    return parseFlags(flags, this.read(name).flags);
  }

  /** Keeps flags for later runs, but for those that last one session. */
  choose({ name, flags }: Manifest, changes: FlagValues): void {
    const lasting = Object.entries(changes).filter(([key]) => !flags[key]?.sessionOnly);
    if (lasting.length === 0) return;
    this.#trouble.writing(() =>
      this.rewrite(name, undefined, (progress) => {
        const chosen = overlayFlags(
          flags,
          parseFlags(flags, progress.flags),
          Object.fromEntries(lasting),
        );
        const unknown = Object.entries(progress.flags).filter(([key]) => !(key in flags));
        return { ...progress, flags: { ...Object.fromEntries(unknown), ...formatFlags(chosen) } };
      }),
    );
  }

  /** The game's own part, checked. Undefined before it has kept anything. */
  learned(game: string, learner: Learner = {}): unknown {
    const { learned } = this.read(game, learner);
    return learned === undefined ? undefined : checkedLearned(learner, learned);
  }

  /** Changes that part as it is stored now. Members that the game does not know stay. */
  remember(game: string, learner: Learner, change: (learned: unknown) => unknown): void {
    this.#trouble.writing(() =>
      this.rewrite(game, learner, (progress) => {
        const changed = change(checkedLearned(learner, progress.learned));
        return { ...progress, learned: Object.assign({}, progress.learned, changed) };
      }),
    );
  }

  read(game: string, learner?: Learner): Progress {
    const name = progressName(game);
    const read = () => {
      const own = this.#stored(name);
      const path = this.#storage.locate(name);
      if (!own)
        this.#trouble.sayOnce(`Your progress in ${game} is damaged, and begins again (${path}).`);
      const progress = this.#withOld(game, own ?? blankProgress, learner);
      if (!progress) return own;
      this.#trouble.quietly(() => this.rewrite(game, learner, (moved) => moved));
      return progress;
    };
    return this.#trouble.reading(name, read) ?? blankProgress;
  }

  /** Says whether anything changed. It may throw a StorageError. */
  rewrite(
    game: string,
    learner: Learner | undefined,
    change: (before: Progress) => Progress,
  ): boolean {
    const name = progressName(game);
    return this.#storage.exclusively(name, () => {
      const own = this.#stored(name);
      const withOld = this.#withOld(game, own ?? blankProgress, learner);
      const text = formatRecord(change(withOld ?? own ?? blankProgress));
      const isChanged = text !== formatRecord(own ?? blankProgress);
      if (isChanged && !own) this.#trouble.keepDamaged(name);
      if (isChanged) this.#storage.write(name, text);
      if (withOld) this.#removeOld(game);
      return isChanged;
    });
  }

  /** Blank if there is none, and undefined if it is damaged. */
  #stored(name: string): Progress | undefined {
    const text = this.#storage.read(name);
    return text === undefined ? blankProgress : parseProgress(text, this.#storage.locate(name));
  }

  /** Joined with what an earlier coinop left in the profile. Undefined if none, or if that needs the game. */
  #withOld(game: string, own: Progress, learner: Learner | undefined): Progress | undefined {
    const name = profileName(game);
    const read = () => {
      const text = this.#storage.read(name);
      return text === undefined ? undefined : progressInProfile(text, this.#storage.locate(name));
    };
    const old = this.#trouble.reading(name, read);
    if (!old) return undefined;
    const flags = { ...old.flags, ...own.flags };
    if (own.learned === undefined) return { ...own, flags, learned: old.learned };
    return learner && { ...own, flags, learned: joinLearned(own, old, learner, true) };
  }

  #removeOld(game: string): void {
    const name = profileName(game);
    const profile = parseJson(this.#storage.read(name) ?? "");
    const cache = Object.assign({}, profile, { flags: undefined, learned: undefined });
    this.#storage.write(name, formatRecord(cache));
  }
}
