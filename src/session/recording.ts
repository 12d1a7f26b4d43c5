import type { Game } from "../contract/game.ts";
import type { ListedGame } from "../contract/manifest.ts";
import { InputError } from "../engine/input-error.ts";
import { type LogEntry, Match } from "../engine/match.ts";
import { manifestNamed } from "../games/catalogue.ts";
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

/** `path` names the text in messages. */
export async function loadRecording(
  text: string,
  path: string,
  warn: (message: string) => void,
): Promise<Recording> {
  const file = parseMatchFile(text, path);
  const manifest = manifestNamed(file.header.game);
  const game = await manifest.load();
  const { match, faults } = playThrough(file, game);
  const [fault] = faults;
  if (fault) {
    const message = `${path}, line ${fault.line}: ${fault.cause}.`;
    // A torn last line spoils nothing before it. After any other fault it would be another game.
    const last = file.entries.at(-1);
    if (fault.line !== last?.line || last.entry !== undefined) throw new InputError(message);
    warn(`${message} The replay stops before it.`);
  }
  return {
    manifest,
    game,
    steps: match.log.filter((entry) => typeof entry === "string" || entry.mark === "undo"),
    start: () => new Match(game.rules, match.options, match.seed),
  };
}

export function loadStoredRecording(
  storage: Storage,
  { name }: StoredReplay,
  warn: (message: string) => void,
): Promise<Recording> {
  return loadRecording(storage.read(name) ?? "", storage.locate(name), warn);
}
