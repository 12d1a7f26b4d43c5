import { InputError } from "../engine/input-error.ts";
import { isRefused, type Refused, refuse } from "../engine/rules.ts";
import type { Context } from "../session/context.ts";
import { Connection, type Dial } from "./connection.ts";
import { type Change, JoinedRound } from "./joined-round.ts";
import { type KeptResult, keepResult } from "./keep-result.ts";
import { longestHostMessage, longestPlayerMessage, mostMembers } from "./limits.ts";
import {
  type HostMessage,
  type MemberSummary,
  type Message,
  parseHostMessage,
  version,
} from "./messages.ts";
import { loadRoomGame } from "./room-game.ts";

export interface JoinOptions {
  readonly dial: Dial;
  readonly code: string;
  readonly name: string;
  readonly watch: boolean;
  readonly lines: boolean;
  readonly byHand: boolean;
  /** From an earlier visit, and whether it may take its seat from a connection that is still open. */
  readonly seat?: { readonly token: string; readonly takeOver: boolean } | undefined;
  welcomed?(token: string): void;
}

export type RoomNews =
  | { readonly kind: "room" | "round" | "lanes" | "connection" | "kept" }
  | ({ readonly kind: "view" } & Change);

/** A member's side of a room: what the host has said, checked, and the way to make a move. */
export class RoomClient {
  room: Message<"room"> | undefined;
  round: JoinedRound | undefined;
  /** The last round that this player finished. */
  kept: KeptResult | undefined;
  /** When the countdown ends, by `Clock.now`. */
  startsAt = 0;
  /** Resolves with the host's last words, or with none if the player left. A refusal rejects it. */
  readonly ended: Promise<string | undefined>;
  readonly #context: Context;
  readonly #options: JoinOptions;
  readonly #connection: Connection;
  readonly #listeners = new Set<(news: RoomNews) => void>();
  #id: number | undefined;
  #seat: JoinOptions["seat"];
  /** Messages are handled one after another, though some must wait for a game to load. */
  #handled: Promise<void> = Promise.resolve();
  /** Moves wait while the host has yet to say which of them it has. */
  #inStep = false;
  #isEnded = false;
  #settle = { resolve: (_: string | undefined) => {}, reject: (_: unknown) => {} };

  constructor(context: Context, options: JoinOptions) {
    this.#context = context;
    this.#options = options;
    this.#seat = options.seat;
    this.ended = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    const { code, name, watch, lines } = options;
    this.#connection = new Connection(options.dial, context.platform.clock, {
      greeting: () => ({
        type: "join",
        version,
        code,
        name: name.slice(0, 200),
        watch,
        lines,
        ...this.#seat,
      }),
      message: (text) => this.#receive(text),
      interrupted: () => {
        this.#inStep = false;
        this.#tell({ kind: "connection" });
      },
      failed: (error) => this.fail(error),
    });
  }

  get me(): MemberSummary | undefined {
    return this.room?.members.find(({ id }) => id === this.#id);
  }

  get isLost(): boolean {
    return this.#connection.isLost;
  }

  /** It gives the function that stops listening. */
  listen(listener: (news: RoomNews) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  connect(): void {
    this.#connection.open();
  }

  /** A move that is not refused here is answered by news of a view, at once or from the host. */
  play(move: string): Refused | undefined {
    const { round } = this;
    if (!round || this.room?.state !== "playing") return refuse("No round is being played.");
    // JSON writes a character in six bytes at most.
    if (move.length > longestPlayerMessage / 8) return refuse("That is longer than a room takes.");
    const played = round.play(move);
    if (isRefused(played)) return played;
    if (this.#inStep) this.#connection.send({ type: "move", round: round.number, move });
    if (played) this.#tell({ kind: "view", ...played });
    return undefined;
  }

  leave(): void {
    this.#connection.send({ type: "leave" });
    this.#end().resolve(undefined);
  }

  fail(error: unknown): void {
    this.#connection.send({ type: "leave" });
    this.#end().reject(error);
  }

  #end() {
    this.#isEnded = true;
    this.#connection.close();
    return this.#settle;
  }

  #tell(news: RoomNews): void {
    for (const listener of this.#listeners) listener(news);
  }

  #receive(text: string): void {
    const distrust = (error: unknown) =>
      this.fail(
        error instanceof InputError
          ? new InputError(`The host sent something that cannot be used: ${error.message}`)
          : error,
      );
    try {
      if (text.length > longestHostMessage)
        throw new InputError("a message over the limit of 4 MiB");
      const message = parseHostMessage(text);
      // The channel closes next, and that is no loss to recover from.
      if (message.type === "farewell") this.#connection.close();
      this.#handled = this.#handled
        .then(() => (this.#isEnded ? undefined : this.#handle(message)))
        .catch(distrust);
    } catch (error) {
      distrust(error);
    }
  }

  async #handle(message: HostMessage): Promise<void> {
    switch (message.type) {
      case "welcome":
        this.#id = message.id;
        this.#seat = { token: message.token, takeOver: true };
        this.#connection.welcomed();
        this.#options.welcomed?.(message.token);
        return this.#tell({ kind: "connection" });
      case "farewell":
        return message.refused
          ? this.fail(new InputError(message.reason))
          : this.#end().resolve(message.reason);
      case "ping":
        return this.#connection.send({ type: "pong" });
      case "room":
        this.room = message;
        this.startsAt = this.#context.platform.clock.now() + (message.startsIn ?? 0);
        if (message.state === "countdown") this.kept = undefined;
        if (message.state !== "playing") this.round?.end();
        // Loading it now lets every player's round open at the same moment.
        await loadRoomGame(message.game);
        return this.#tell({ kind: "room" });
      case "round":
        return this.#joinRound(message);
      case "view":
        return this.round && this.#tell({ kind: "view", ...this.round.show(message) });
      case "lanes":
        for (const lane of message.lanes) this.round?.lanes.set(lane.id, lane);
        if ((this.round?.lanes.size ?? 0) > mostMembers) throw new InputError("too many lanes");
        return this.#tell({ kind: "lanes" });
      case "replay":
        // One that comes again after a lost connection is kept already.
        if (this.kept) return;
        this.kept = await keepResult(this.#context, message, this.#options.byHand);
        return this.#tell({ kind: "kept" });
    }
  }

  async #joinRound(message: Message<"round">): Promise<void> {
    const known = this.round?.number === message.round ? this.round : undefined;
    const eventsBefore = known?.events.length ?? 0;
    for (const move of known?.catchUp(message) ?? [])
      this.#connection.send({ type: "move", round: message.round, move });
    if (!known) {
      this.kept = undefined;
      this.round = new JoinedRound(
        message,
        await loadRoomGame(message.game),
        this.#context.platform.clock,
      );
    }
    this.#inStep = !this.isLost;
    const missed = known?.events.slice(eventsBefore) ?? [];
    if (!known) this.#tell({ kind: "round" });
    else if (missed.length > 0) this.#tell({ kind: "view", events: missed, own: true });
  }
}
