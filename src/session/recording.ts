import type { Game } from "../contract/game.ts";
import type { ListedGame } from "../contract/manifest.ts";
import { InputError } from "../engine/input-error.ts";
import { type LogEntry, Match } from "../engine/match.ts";
import { manifestNamed } from "../games/catalogue.ts";
import { count, grouped } from "../text/phrases.ts";
import { parseMatchFile, playThrough } from "./formats/match-file.ts";
import type { StoredReplay } from "./records/replays.ts";
import type { Storage } from "./storage.ts";

/** A replay whose every move is known to play. */
export interface Recording {
  readonly manifest: ListedGame;
  readonly game: Game;
  /** The moves and the undos. A hint changes nothing, so it is no step. */
  readonly steps: readonly LogEntry[];
  start(): Match;
}

/** The viewer plays a game again for every step back, which past this takes too much time and memory. */
export const longestWatched = 100_000;

/** A function of its own, so that the match which was played to check the file is not kept alive. */
function starter({ rules }: Game, options: unknown, seed: string): () => Match {
  return () => new Match(rules, options, seed);
}

/** `path` names the text in messages. A replay that is only told in lines need have no `mostMoves`. */
export async function loadRecording(
  text: string,
  path: string,
  warn: (message: string) => void,
  mostMoves = longestWatched,
): Promise<Recording> {
  const file = parseMatchFile(text, path);
  if (file.entries.length > mostMoves) {
    throw new InputError(
      `${path} has ${count(file.entries.length, "move")}, and the limit for watching is ${grouped(mostMoves)}. coinop replay --plain prints it.`,
    );
  }
  const manifest = manifestNamed(file.header.game);
  const game = await manifest.load();
  const { match, faults } = playThrough(file, game);
  const [fault] = faults;
  if (fault) {
    const message = `${path}, line ${fault.line}: ${fault.cause}.`;
    // A torn last line spoils nothing before it. After any other fault it would be another game.
    const isTornEnd = fault.line === file.lineNumbers.at(-1) && file.entries.at(-1) === undefined;
    if (!isTornEnd) throw new InputError(message);
    warn(`${message} The replay stops before it.`);
  }
  return {
    manifest,
    game,
    steps: match.log.filter((entry) => typeof entry === "string" || entry.mark === "undo"),
    start: starter(game, match.options, match.seed),
  };
}

export function loadStoredRecording(
  storage: Storage,
  { name }: StoredReplay,
  warn: (message: string) => void,
  mostMoves = longestWatched,
): Promise<Recording> {
  return loadRecording(storage.read(name) ?? "", storage.locate(name), warn, mostMoves);
}
