import type { ComponentChildren } from "preact";
import type { Command } from "../../contract/controller.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { Statistics } from "../../contract/records.ts";
import type { FormProps } from "./form.tsx";
import type { KeyHint } from "./keys.tsx";

export interface BoardProps<Model, Intent> {
  readonly model: Model;
  readonly commands: readonly Command<Intent>[];
  /** Give the browser's event wherever its moment counts. */
  send(intent: Intent, cause?: Event): void;
  /** Milliseconds on the controller's clock, for what moves between two models. */
  now(): number;
  /** Whether that clock stands still. */
  readonly paused: boolean;
  /** Whether it is only watched, as in a replay. It then takes no input and no focus. */
  readonly watched: boolean;
}

export interface OptionsProps {
  /** The flags as they stand, with the changes so far. */
  readonly flags: FlagValues;
  /** Notes some changes for the next game. Undefined unsets a flag. */
  change(flags: FlagValues): void;
  /** Whether they are for a room, where the people are those who have joined. */
  readonly inRoom?: boolean;
}

/** The part of a large file that Share gives in place of the whole. */
export interface SharedPart {
  /** What the person who opens it gets. */
  readonly note: string;
  /** The flag that names the file, and the ending and the text of its stand-in. */
  readonly flag: string;
  readonly ending: string;
  readonly text: string;
  /** Changes to the other flags. */
  readonly flags: FlagValues;
}

export type SetupProps = FormProps & Pick<OptionsProps, "change">;

/** All that the page shows of a game. */
export interface WebView<Model = unknown, Intent = unknown, Own = Statistics> {
  /** The game and its results. It fills what is left of the window beneath the header. */
  Board(props: BoardProps<Model, Intent>): ComponentChildren;
  /** A control for each of its flags, shown in a dialog. */
  Options?(props: OptionsProps): ComponentChildren;
  /** The same for a room, where the game has its own controls on its board. */
  RoomOptions?(props: OptionsProps): ComponentChildren;
  /** The questions before a deal, where the usual form will not do. */
  Setup?(props: SetupProps): ComponentChildren;
  /** What `Records.statistics` has found. */
  Statistics?(props: { readonly found: Own }): ComponentChildren;
  /** Whether those chart its results, in place of the chart that every game has. */
  readonly chartsResults?: boolean;
  /** Paragraphs on how to play, where the game's own speak of the terminal. */
  readonly help?: readonly string[];
  /** The game's own keys, for its help. */
  readonly keys: readonly KeyHint[];
  /** What it calls a computer, which a room's podium then calls it too. */
  computerName?(name: string): string;
  /** Flags that name this very round in the address, such as its lesson, beyond those chosen. */
  place?(model: Model): FlagValues;
  part?(model: Model): SharedPart | undefined;
}
