import type { GameTypes } from "../engine/rules.ts";
import type { Files } from "./files.ts";
import type { FlagValues } from "./flags.ts";

export type Outcome = "won" | "lost" | "drawn";

/** What the history keeps of a finished game. */
export interface Summary {
  /** Bests are kept for each mode: a short label such as `6x6 solitaire` or `time 30`. */
  readonly mode: string;
  /** For the one person playing. Left out where that means nothing. */
  readonly outcome?: Outcome | undefined;
  readonly figures: Readonly<Record<string, number>>;
  /** Words worth keeping: the secret, the players, a text's source. */
  readonly details?: Readonly<Record<string, string>> | undefined;
  /** Why it can set no record, to follow "No record: ". */
  readonly unranked?: string | undefined;
}

/** One line of the history. */
export interface Finished extends Summary {
  /** Unique, so that importing twice adds nothing. */
  readonly id: string;
  readonly game: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  /** Hints or undos were taken, so it sets no record. */
  readonly helped?: boolean | undefined;
  /** The date of the daily game that it was. */
  readonly daily?: string | undefined;
}

/** The figure by which a game's results compete. A lost game, or one without it, sets no best. */
export interface Ranking {
  readonly figure: string;
  /** Follows the number: `wpm`, `moves`. */
  readonly unit: string;
  readonly better: "higher" | "lower";
}

/** Whether a result may count as a best. */
export function isRanked(result: Finished): boolean {
  return !result.helped && result.unranked === undefined && result.outcome !== "lost";
}

/** What a game adds to the statistics that every game has. It extends this with what its views show. */
export interface Statistics {
  /** More members for `stats GAME --json`. */
  readonly figures: Readonly<Record<string, unknown>>;
  /** What a screen reader is told in place of the charts. */
  readonly sentences?: readonly string[];
}

export interface Skipped {
  readonly line: number;
  readonly cause: string;
}

export interface Imported {
  readonly results: Finished[];
  readonly skipped: Skipped[];
}

/** Reads another program's results. */
export interface Importer {
  /** What it reads, as a message would say: `Monkeytype's results CSV`. */
  readonly reads: string;
  /** Undefined if the text is not that program's. */
  read(text: string): Imported | undefined;
}

/**
 * What a game wants to know of its whole history without reading it at every start: a typist's
 * level, a head-to-head score. The session keeps it, and makes it again whenever it is in doubt.
 */
export interface Digest {
  /** Raise it when `add` changes its meaning, and stored digests are made again. */
  readonly version: number;
  /**
   * The digest after more results, which are oldest first and newer than all before. `before` is
   * undefined at first, and otherwise as read from a file. The digest must stay small, plain JSON.
   */
  add(before: unknown, results: readonly Finished[]): unknown;
}

/** A game that has just ended. */
export interface Learning<T extends GameTypes> extends Pick<Finished, "id" | "at"> {
  readonly state: T["state"];
  /** See `Dealer.aside`. */
  readonly aside?: unknown;
  /** Stands for the place where the records are kept, so that it differs in a copied folder. */
  readonly home: string;
}

export interface Records<T extends GameTypes> {
  /** Undefined keeps a game, such as a demo, out of the history. */
  summarise(options: T["options"], state: T["state"]): Summary | undefined;
  readonly ranking?: Ranking;
  /** Whether results measure a person's hands, so that moves from a pipe are not recorded. */
  readonly timed?: boolean;
  /**
   * Checks what was stored of the player, which is undefined at first. A damaged item costs only
   * itself. It is plain JSON, in which a member called `path` names one of the user's files.
   */
  readLearned?(stored: unknown): T["learned"];
  /** What is kept after a result. */
  learn?(learned: T["learned"], played: Learning<T>): T["learned"];
  /**
   * Joins two homes' without loss, so that joining the same again changes nothing. `hasNews` says
   * whether theirs has results of this game that ours lacks.
   */
  mergeLearned?(ours: T["learned"], theirs: T["learned"], hasNews: boolean): T["learned"];
  readonly digest?: Digest;
  /** In a household's game, a result under a player's new name: the same object if they had no seat. */
  renamed?(result: Finished, renaming: Renaming): Finished;
  /** A few words on a result that spoil nothing, for the daily game's lines to share. */
  share?(result: Finished): string;
  /** A few words on a week of results, for a parent, if wins or the best would not tell. */
  recap?(results: readonly Finished[]): string;
  /** A few words on who won, which the list of replays shows in place of the outcome. */
  describe?(result: Finished): string | undefined;
  /** A stored mode in a player's words. */
  modeLabel?(mode: string): string;
  /** The results that the flags given to `stats` ask for. It may throw an InputError. */
  narrow?(results: readonly Finished[], given: FlagValues): readonly Finished[];
  /** `results` are this game's, oldest first, and `now` is in milliseconds since 1970. */
  statistics?(
    results: readonly Finished[],
    learned: T["learned"] | undefined,
    flags: FlagValues,
    now: number,
    files: Files,
  ): Promise<Statistics>;
  importer?(): Promise<Importer>;
}

export interface Renaming {
  readonly from: string;
  readonly to: string;
  /** Whether the result is in that player's own history. */
  readonly isOwn: boolean;
}
