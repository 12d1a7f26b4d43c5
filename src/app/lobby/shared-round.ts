import type { Controls, GameController } from "../../contract/controller.ts";
import type { GameEvent, GameTypes } from "../../engine/rules.ts";
import type { Change, JoinedRound } from "../../rooms/joined-round.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import type { Context } from "../../session/context.ts";
import { lanesOf, type NamedLane } from "./lanes.ts";
import { RoomHost } from "./room-host.ts";

export interface RoundStatus {
  readonly kind: "refused" | "watching" | "done" | "turn";
  readonly text: string;
}

/** A round under way as one member sees it: their own game, if they have one, and the lanes. */
export class SharedRound {
  readonly #client: RoomClient;
  readonly #round: JoinedRound;
  readonly #game: GameController<GameTypes> | undefined;
  readonly #listeners = new Set<(events: readonly GameEvent[]) => void>();
  #lanes: readonly NamedLane[] | undefined;
  /** The host's answer to the last move, if it was a refusal. */
  #refusal: string | undefined;

  constructor(context: Context, client: RoomClient, round: JoinedRound) {
    const { game, rules } = round.roomGame;
    this.#client = client;
    this.#round = round;
    const hasBoard = round.view !== undefined && (round.seated || rules.table);
    const host = new RoomHost(context, round, (move) => client.play(move));
    this.#game = hasBoard ? game.controller(host) : undefined;
    this.#game?.happened?.([]);
  }

  get number(): number {
    return this.#round.number;
  }

  /** What a game's view shows. One who watches a race has only the lanes. */
  get board(): Controls<unknown, unknown> | undefined {
    return this.#game;
  }

  /** Whether the board is a text, which wants the whole width. */
  get isWide(): boolean {
    return this.#round.roomGame.rules.play.kind === "open";
  }

  get takesInput(): boolean {
    return this.#round.seated && !this.#round.isFinished;
  }

  get isRace(): boolean {
    const { roomGame, options } = this.#round;
    return roomGame.rules.isRace?.(options) ?? true;
  }

  /** One who sits a test is not shown how the others are getting on. */
  get lanes(): readonly NamedLane[] {
    return this.isRace || !this.#round.seated ? this.#everyLane : [];
  }

  get status(): RoundStatus | undefined {
    const { seated, isFinished, toMove, roomGame } = this.#round;
    if (this.#refusal !== undefined) return { kind: "refused", text: this.#refusal };
    if (!seated) return { kind: "watching", text: "watching" };
    if (isFinished) return { kind: "done", text: this.#waitingFor() };
    return roomGame.rules.table && toMove ? { kind: "turn", text: "Your turn" } : undefined;
  }

  /** Milliseconds since the start, which is the board's clock. */
  now(): number {
    return this.#round.now();
  }

  /** For a view's animations. */
  listen(happened: (events: readonly GameEvent[]) => void): void {
    this.#listeners.add(happened);
  }

  send(intent: unknown, at: number): void {
    if (this.takesInput) this.#game?.send(intent, at);
  }

  changed({ events, error }: Change): void {
    this.#refusal = error;
    if (error !== undefined) return;
    this.#game?.happened?.(events);
    for (const happened of this.#listeners) happened(events);
  }

  lanesChanged(): void {
    this.#lanes = undefined;
  }

  wakeAt(): number | undefined {
    return this.#game?.wakeAt?.();
  }

  wake(): void {
    const now = this.now();
    if (now >= (this.wakeAt() ?? Infinity)) this.#game?.wake?.(now);
  }

  /** The same list until a lane changes, so that a player's own keys do not pay for drawing it. */
  get #everyLane(): readonly NamedLane[] {
    this.#lanes ??= lanesOf(this.#client, this.isRace);
    return this.#lanes;
  }

  #waitingFor(): string {
    const others = this.#everyLane.filter(({ over, isMine }) => !over && !isMine);
    if (others.length === 0) return "Done";
    return `Done. Waiting for ${others.length === 1 ? others[0]?.name : `${others.length} others`}`;
  }
}
