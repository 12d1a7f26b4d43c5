import type { Match } from "../engine/match.ts";
import type { GameTypes } from "../engine/rules.ts";
import type { Flags, FlagValues } from "./flags.ts";

/** All that others may see of one player's race. */
export interface Progress {
  /** From 0 to 1. */
  readonly done: number;
  /** Of two who have done as much, the one with more of this is ahead. */
  readonly lead: number;
  /** A few words: `62 wpm`, `2 misses`. */
  readonly note: string;
}

/** How one seat has done in a match that is over, or at a table whose round was ended early. */
export interface Placing {
  /** Compared in order, the higher winning. Without it, the seat wins nothing. */
  readonly merit?: readonly number[];
  /** What it earns, if that does not go by its place. */
  readonly points?: number;
  readonly note: string;
}

/** What a player is sent after a move. */
export interface Shown<T extends GameTypes> {
  readonly view: T["view"];
  readonly events: readonly T["event"][];
  readonly result?: unknown;
}

/** A game without secrets. Each player runs the rules too, so that their own keys show at once. */
export interface OpenPlay<T extends GameTypes> {
  readonly kind: "open";
  /** The milliseconds that the last move claims, which the host's clock must bear out. None before the player's clock runs. */
  timeOf(state: T["state"]): number | undefined;
  /** The same round for a player in plain mode. */
  forLines(options: T["options"], view: T["view"]): T["options"];
}

/** A game with secrets. Only the host runs the rules, and the screens draw from views. */
export interface SecretPlay<T extends GameTypes> {
  readonly kind: "secret";
  /** Options that the screen can draw with, and that give nothing away. */
  publicOptions(options: T["options"]): T["options"];
  /** What may be shown while others are still playing, if that is not all. */
  conceal?(shown: Shown<T>): Shown<T>;
  /** A view from a host, who is a stranger, or else an InputError. */
  checkView(view: unknown): T["view"];
  checkEvent(event: unknown): T["event"];
}

/** One match for all the players. Without it, each has their own from the same options. */
export interface Table<T extends GameTypes> {
  /** The name at each seat, computers' too. */
  names(view: T["view"]): readonly string[];
  /** What a computer of that name is called on the podium. Undefined for a person. */
  computerName(name: string): string | undefined;
  /** The bot that moves for a player who has gone. */
  readonly standIn: string;
  /** The milliseconds that a computer waits before its move. */
  pace(view: T["view"]): number;
}

/** Rounds that belong together, such as the words of a quiz. The dealer is told that none was won. */
export interface Series<T extends GameTypes> {
  /** Undefined for a round that is in no series. */
  place(options: T["options"]): { readonly number: number; readonly of: number } | undefined;
  /** The round for a player who has had these results in the series so far. */
  forPlayer(options: T["options"], results: readonly T["result"][]): T["options"];
}

/** How a game is played in a room. */
export interface RoomRules<T extends GameTypes = GameTypes> {
  /** The options that the host can change between rounds: flags with a `menu`. */
  readonly menu: Flags;
  /** What these flags play, in a few phrases for the lobby. None gives a secret away. */
  summary(flags: FlagValues): readonly (string | false | undefined)[];
  /** How many people a round takes with these flags. Flags that cannot be used throw an InputError. */
  seats(flags: FlagValues): { readonly least: number; readonly most: number };
  /** The flags for a round of these people. */
  flagsFor?(flags: FlagValues, names: readonly string[]): FlagValues;
  /** Whether these flags have the host choose the secret, and so only watch. */
  hostKnows?(flags: FlagValues): boolean;
  /** Dealt options without what is the host's own. Every player gets them in the replay. */
  prepare?(options: T["options"]): T["options"];
  readonly play: OpenPlay<T> | SecretPlay<T>;
  readonly table?: Table<T>;
  readonly series?: Series<T>;
  /** False where haste earns nothing, so that nobody is shown as ahead. */
  isRace?(options: T["options"]): boolean;
  progress?(match: Match<T>): Progress;
  /** `seconds` are the host's, from the start of the round to the match's end. */
  placing(match: Match<T>, seat: number, seconds: number): Placing;
  /** What was played, in a few words for the file of results. */
  played(options: T["options"]): string;
  /** A line for the podium, such as the secret. */
  reveal?(options: T["options"]): string;
}
