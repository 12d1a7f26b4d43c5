import type { FlagValues } from "../../contract/flags.ts";

/** Something to open: a command with its flags. Unlike a link, it may name the user's files. */
export interface Request {
  /** `""` is the home screen. */
  readonly command: string;
  readonly given: FlagValues;
  /** A save to go on with, if it is still there. */
  readonly saveName?: string | undefined;
  /** Whether the player has agreed that this game replaces their saved one. */
  readonly replacesSave?: boolean;
  /** The id of a finished game whose results are on show. */
  readonly finishedId?: string | undefined;
}
