import type { ThemeName } from "../../contract/common-flags.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { Answers, Form, Question } from "../../contract/form.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import type { Context } from "../../session/context.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import type { FormLook } from "../dialogs.ts";
import type { PickFile } from "./options.ts";

/** How the menu speaks to the player: in full screen, or in plain lines. */
export interface Front {
  choose<Answer>(question: Question<Answer>): Promise<Answer | undefined>;
  fill(heading: string, form: Form, look?: FormLook): Promise<Answers | undefined>;
  tell(title: string, text: string): Promise<void>;
  /** Shows lines that may be more than fit. */
  read(title: string, lines: readonly string[]): Promise<void>;
  readonly pickFile: PickFile;
  showTheme?(theme: ThemeName): void;
  play(context: Context, game: ListedGame, flags: FlagValues, save?: StoredSave): Promise<void>;
  showDaily(context: Context): Promise<void>;
  showStatistics(context: Context): Promise<void>;
  browseReplays(context: Context): Promise<void>;
}

/** One row of the menu. */
export interface MenuItem {
  readonly name: string;
  readonly about: string;
  /** A file in `data/art` whose sprite `preview` stands for it. */
  readonly preview?: string | undefined;
  /** A word at the end of the row, such as `saved`. */
  readonly mark?: string | undefined;
  /** A digit that opens it at once. Only games have one. */
  readonly digit?: string;
  /** Labels and values to show beside it: a game's options. */
  readonly details?: readonly (readonly [label: string, value: string])[];
  /** The player's bests, latest first. It loads the game, so ask only after the first frame. */
  readonly bests?: (() => Promise<readonly (readonly [best: string, mode: string])[]>) | undefined;
  open(): Promise<void>;
  readonly options?: (() => Promise<void>) | undefined;
}

/** A row that only some platforms have. */
export interface ExtraItem extends Pick<MenuItem, "name" | "about" | "preview"> {
  open(context: Context): Promise<void>;
}
