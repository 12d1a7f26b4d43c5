// The names under which a Storage holds everything.

export const settingsName = "config.toml";
export const rosterName = "players.json";
/** Holds the id of the player who plays unless another is named. */
export const currentPlayerName = "current-player.txt";
/** Holds a folder for each player but the first, whose files lie at the top. */
export const playersFolder = "players";
export const householdFolder = "household/";

export const historyName = "history.jsonl";
/** Fingerprints of the history's damaged lines that the user has been told of. */
export const reportedDamageName = "history-damage.txt";

/** Fingerprints of the saves without an id that an import has brought. */
export const importedSavesName = "imported-saves.txt";

/** In a backup and on a disk, the books and lists that were opened in the page. */
export const openedFilesFolder = "files";

/** What users write and name. Each kind's folder is backed up, and merged by an import. */
export const documentKinds = {
  text: { folder: "texts", ending: ".txt" },
  "word list": { folder: "lists", ending: ".txt" },
  machine: { folder: "machines", ending: ".json" },
  plan: { folder: "plans", ending: ".json" },
  homework: { folder: "homework", ending: ".json" },
} as const;

export type DocumentKind = keyof typeof documentKinds;

export const storedFolders = [
  "profiles",
  "progress",
  "saves",
  "replays",
  ...Object.values(documentKinds).map(({ folder }) => folder),
];

/** The folder of the player or the household to whom a name belongs. */
export function ownerFolderOf(name: string): string {
  return /^(?:players\/[^/]+|household)\//.exec(name)?.[0] ?? "";
}

export function profileName(game: string): string {
  return `profiles/${game}.json`;
}

export function progressName(game: string): string {
  return `progress/${game}.json`;
}
