import type { Controls } from "../../contract/controller.ts";
import type { FlagValues } from "../../contract/flags.ts";
import type { KeptResult } from "../../rooms/keep-result.ts";
import type { MemberSummary, Message } from "../../rooms/messages.ts";
import type { Order } from "../../rooms/orders.ts";
import type { RoomGame } from "../../rooms/room-game.ts";
import type { Marks } from "../live-homework/class-marks.ts";
import type { SharedRound } from "./shared-round.ts";

export type RoomSummary = Message<"room">;

export interface Podium {
  /** When it went up, on the controller's clock. */
  readonly since: number;
  /** Whether a key is now meant for this page, and not for the round before it. */
  readonly hasSettled: boolean;
  /** The player's own result, if they finished. */
  readonly kept: KeptResult | undefined;
  /** Their finished game, while it is shown in place of the podium. */
  readonly ownBoard: Controls<unknown, unknown> | undefined;
}

export type Stage =
  | { readonly kind: "joining" }
  | { readonly kind: "lobby"; readonly room: RoomSummary }
  | { readonly kind: "countdown"; readonly room: RoomSummary; readonly seconds: number }
  | { readonly kind: "playing"; readonly room: RoomSummary; readonly round: SharedRound }
  | { readonly kind: "marks"; readonly room: RoomSummary; readonly marks: Marks }
  | ({ readonly kind: "podium"; readonly room: RoomSummary } & Podium);

/** The game of the next round. */
export interface Setup {
  readonly roomGame: RoomGame;
  readonly chosen: FlagValues;
}

/** What only a host sees. */
export interface Desk {
  /** The link on show comes first. */
  readonly links: readonly string[];
  readonly isLocked: boolean;
  /** Undefined in a room that has homework. */
  readonly setup: Setup | undefined;
  /** What the next round plays, in a player's words. */
  readonly options: readonly string[];
  /** Those whom the host can remove. */
  readonly guests: readonly MemberSummary[];
  /** Why the last order was refused. */
  readonly problem: string | undefined;
}

export interface LobbyModel {
  readonly stage: Stage;
  readonly room: RoomSummary | undefined;
  readonly me: MemberSummary | undefined;
  readonly isLost: boolean;
  readonly desk: Desk | undefined;
  /** The host's grid, in a room that has homework. */
  readonly marks: Marks | undefined;
  /** Why the visit is over, unless the player left. */
  readonly farewell: string | undefined;
}

export type LobbyIntent =
  | { readonly type: "board"; readonly intent: unknown }
  | { readonly type: "order"; readonly order: Order }
  /** The link and who is here, in place of the podium or the marks. */
  | { readonly type: "invite"; readonly shown: boolean }
  | { readonly type: "own-board"; readonly shown: boolean }
  | { readonly type: "address"; readonly link: string }
  | { readonly type: "leave" };
