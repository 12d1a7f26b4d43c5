// The names under which a Storage holds everything.

export const settingsName = "config.toml";
export const historyName = "history.jsonl";
/** Fingerprints of the history's damaged lines that the user has been told of. */
export const reportedDamageName = "history-damage.txt";

export const storedFolders = ["profiles", "saves", "replays", "texts"] as const;

export function profileName(game: string): string {
  return `profiles/${game}.json`;
}
