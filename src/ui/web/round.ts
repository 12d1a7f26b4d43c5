import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Files } from "../../contract/files.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { FileWanted } from "../../contract/form.ts";
import type { FoundFile } from "./transfer.ts";

/** What the page offers a game that is played on its own. A replay and a room have none of it. */
export interface Round {
  /** The game's flags as they stand. */
  readonly flags: FlagValues;
  /** How the result compares with the player's best, once the game is over. */
  readonly standing: { readonly kind: string; readonly text: string } | undefined;
  /** The buttons that follow every game's own, such as the one for its replay. */
  readonly afterwards: ComponentChildren;
  /** For homework, whose options cannot be changed. `again` replaces the label of the way on. */
  readonly set?: { readonly again: string | undefined };
  /** Another game, with any flags changed first. It asks before a save is lost. */
  startAnother(flags?: FlagValues): void;
  /** Offers links to the game with other flags. */
  share(...offers: { label: string; flags: FlagValues }[]): Promise<void>;
  /** Opens the dialog of the game's `Options`. */
  showOptions(): void;
  /** Stops the clock behind a dialog. */
  pause(): void;
}

export const RoundContext = createContext<Round | undefined>(undefined);

export function useRound(): Round | undefined {
  return useContext(RoundContext);
}

/** The user's named texts of one kind. A method throws if the storage fails. */
export interface KeptTexts {
  list(): readonly { readonly name: string }[];
  read(name: string): Promise<string | undefined>;
  /** Each gives the name as it is listed. `write` replaces a text of that name, and `add` does not. */
  write(name: string, text: string): string;
  add(name: string, text: string): Promise<string>;
  remove(name: string): void;
  /** For a flag. */
  path(name: string): string;
}

/** The user's files, as any of a game's views may reach them. */
export interface PageFiles {
  readonly files: Files;
  documents(kind: "text" | "word list"): KeptTexts;
  /** Takes in a file, keeps it, and gives a path for a flag. Undefined if the player backs out. */
  add(file: File): Promise<string | undefined>;
  /** The same for one that the player picks. */
  pick(wanted: FileWanted): Promise<string | undefined>;
  /** Gives a path that lasts as long as the page. */
  addFolder(found: readonly FoundFile[]): string;
  /** Deletes the page's copy of a file, unless another player is using it. */
  remove(path: string): Promise<void>;
}

export const FilesContext = createContext<PageFiles | undefined>(undefined);

export function usePageFiles(): PageFiles {
  const files = useContext(FilesContext);
  if (!files) throw new Error("the shell gives every view its files");
  return files;
}
