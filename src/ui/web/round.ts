import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Files } from "../../contract/files.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { FileWanted } from "../../contract/form.ts";

/** What the page offers a game that is played on its own. A replay and a room have none of it. */
export interface Round {
  /** The game's flags as they stand. */
  readonly flags: FlagValues;
  /** How the result compares with the player's best, once the game is over. */
  readonly standing: { readonly kind: string; readonly text: string } | undefined;
  /** The buttons that follow every game's own, such as the one for its replay. */
  readonly afterwards: ComponentChildren;
  /** Another game, with any flags changed first. It asks before a save is lost. */
  startAnother(flags?: FlagValues): void;
  /** Opens the dialog of the game's `Options`. */
  showOptions(): void;
  /** Stops the clock behind a dialog. */
  pause(): void;
}

export const RoundContext = createContext<Round | undefined>(undefined);

export function useRound(): Round | undefined {
  return useContext(RoundContext);
}

/** The user's files, as any of a game's views may reach them. */
export interface PageFiles {
  readonly files: Files;
  /** Takes in a file, keeps it, and gives a path for a flag. */
  add(file: File): Promise<string>;
  /** The same for one that the player picks. Undefined if they back out. */
  pick(wanted: FileWanted): Promise<string | undefined>;
}

export const FilesContext = createContext<PageFiles | undefined>(undefined);

export function usePageFiles(): PageFiles {
  const files = useContext(FilesContext);
  if (!files) throw new Error("the shell gives every view its files");
  return files;
}
