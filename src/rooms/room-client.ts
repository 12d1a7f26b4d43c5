import { InputError } from "../engine/input-error.ts";
import { isRefused, type Refused, refuse } from "../engine/rules.ts";
import type { Context } from "../session/context.ts";
import { Connection, type Dial } from "./connection.ts";
import { type Change, JoinedRound } from "./joined-round.ts";
import { type KeptResult, keepResult, type OwnResult, readReplay } from "./keep-result.ts";
import { longestHostMessage, longestPlayerMessage, mostMembers, timeToLeave } from "./limits.ts";
import {
  type HostMessage,
  homeworkRoom,
  type MemberSummary,
  type Message,
  type PlayerMessage,
  parseHostMessage,
} from "./messages.ts";
import { loadRoomGame, type RoomGame } from "./room-game.ts";

export interface JoinOptions {
  readonly dial: Dial;
  readonly name: string;
  readonly watch: boolean;
  readonly lines: boolean;
  readonly byHand: boolean;
  /** From earlier visits, and whether they may take a seat from a connection that is still open. */
  readonly seat?: { readonly tokens: string[]; readonly takeOver: boolean } | undefined;
  welcomed?(token: string, name: string): void;
}

export type RoomNews =
  | { readonly kind: "room" | "round" | "lanes" | "connection" | "kept" | "homework" | "marks" }
  | ({ readonly kind: "view" } & Change)
  | ({ readonly kind: "done" } & Message<"done">);

/** The refusal of a code that may only have been mistyped. */
export class WrongCode extends InputError {}

/** A member's side of a room: what the host has said, checked, and the way to make a move. */
export class RoomClient {
  room: Message<"room"> | undefined;
  /** The game that the room plays now. */
  roomGame: RoomGame | undefined;
  /** Only a host has it. */
  desk: Message<"desk"> | undefined;
  /** In a room that has homework: the host's grid, or the text of a pupil's assignment. */
  marks: Message<"marks"> | undefined;
  homework: string | undefined;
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
  #isLeaving = false;
  #cancelLeaving = () => {};
  #isEnded = false;
  #settle = { resolve: (_: string | undefined) => {}, reject: (_: unknown) => {} };

  constructor(context: Context, options: JoinOptions) {
    this.#context = context;
    this.#options = options;
    this.#seat = options.seat;
    this.ended = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
    const { name, watch, lines } = options;
    this.#connection = new Connection(options.dial, context.platform.clock, {
      greeting: () => ({
        type: "join",
        name: name.slice(0, 200),
        watch,
        lines,
        ...this.#seat,
      }),
      message: (text) => this.#receive(text),
      interrupted: () => {
        this.#inStep = false;
        this.#keepOwnCopy();
        this.#tell({ kind: "connection" });
      },
      failed: (error) => this.fail(error),
    });
  }

  get me(): MemberSummary | undefined {
    return this.room?.members.find(({ id }) => id === this.#id);
  }

  get givenName(): string {
    return this.#options.name;
  }

  /** Whether this is a pupil who has been let into a room with homework. */
  get hasHomework(): boolean {
    return this.homework !== undefined && this.room !== undefined;
  }

  /** As `ended`, but a refusal too gives its words. */
  get parting(): Promise<string | undefined> {
    return this.ended.catch((error) => (error instanceof Error ? error.message : String(error)));
  }

  get isWelcome(): boolean {
    return this.#id !== undefined;
  }

  get isLost(): boolean {
    return this.#connection.isLost;
  }

  /** Whether this player has a seat in a round that is under way and not yet in their history. */
  get hasUnkeptRound(): boolean {
    const { room, round, kept } = this;
    const isSeated = round?.seated === true && round.number !== kept?.round;
    return !this.#isEnded && room?.state === "playing" && isSeated;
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
    if (this.#inStep) this.#connection.sendSoon({ type: "move", round: round.number, move });
    if (played) this.#tell({ kind: "view", ...played });
    if (this.isLost) this.#keepOwnCopy();
    return undefined;
  }

  /** For a host's requests and a pupil's work. While the connection is lost, nothing is sent. */
  send(message: PlayerMessage): void {
    this.#connection.send(message);
  }

  /** The visit ends once a result that the host may still hold has had time to come. */
  leave(): void {
    if (this.#isLeaving || this.#isEnded) return;
    this.#isLeaving = true;
    this.#connection.send({ type: "leave" });
    const end = () => this.#end().resolve(undefined);
    if (this.isLost || !this.hasUnkeptRound) end();
    else this.#cancelLeaving = this.#context.platform.clock.after(timeToLeave, end);
  }

  fail(error: unknown): void {
    this.#connection.send({ type: "leave" });
    this.#end().reject(error);
  }

  /** Ends the visit because what the host sent has been refused, or could not be shown. */
  distrust(error: unknown): void {
    const cause = error instanceof InputError ? error.message : "it makes no sense in this game";
    this.fail(new InputError(`The host sent something that cannot be used: ${cause}`));
  }

  #end() {
    if (!this.#isEnded) this.#keepOwnCopy();
    this.#isEnded = true;
    this.#cancelLeaving();
    this.#connection.close();
    return this.#settle;
  }

  #tell(news: RoomNews): void {
    for (const listener of this.#listeners) listener(news);
  }

  #receive(text: string): void {
    try {
      if (text.length > longestHostMessage)
        throw new InputError("a message over the limit of 4 MiB");
      const message = parseHostMessage(text);
      // The channel closes next, and that is no loss to recover from.
      if (message.type === "farewell") this.#connection.close();
      this.#handled = this.#handled
        .then(() => (this.#isEnded ? undefined : this.#handle(message)))
        .catch((error: unknown) => this.distrust(error));
    } catch (error) {
      this.distrust(error);
    }
  }

  async #handle(message: HostMessage): Promise<void> {
    switch (message.type) {
      case "welcome":
        this.#id = message.id;
        this.#seat = { tokens: [message.token], takeOver: true };
        this.#connection.welcomed();
        this.#options.welcomed?.(message.token, message.name);
        return this.#tell({ kind: "connection" });
      case "farewell":
        if (this.#isLeaving) return this.#end().resolve(undefined);
        return message.refused
          ? this.fail(this.#refusalOf(message))
          : this.#end().resolve(message.reason);
      case "desk":
        this.desk = message;
        return;
      case "marks":
        this.marks = message;
        return this.#tell({ kind: "marks" });
      case "homework":
        this.homework = message.text;
        return this.#tell({ kind: "homework" });
      case "done":
        return this.#tell({ kind: "done", ...message });
      case "ping":
        if (message.elapsed !== undefined) this.round?.setClock(message.elapsed);
        return this.#connection.send({ type: "pong" });
      case "room":
        // Loading it now lets every player's round open at the same moment.
        if (message.game !== this.room?.game && message.game !== homeworkRoom)
          this.roomGame = await loadRoomGame(message.game);
        this.room = message;
        this.startsAt = this.#context.platform.clock.now() + (message.startsIn ?? 0);
        if (message.state !== "playing" || message.round !== this.round?.number) {
          this.#keepOwnCopy();
          this.round?.end();
        }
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
        if (message.round > (this.kept?.round ?? 0)) this.#keep(await readReplay(message));
        return;
    }
  }

  #refusalOf({ reason, wrongCode }: Message<"farewell">): InputError {
    if (!wrongCode) return new InputError(reason);
    return !this.isWelcome
      ? new WrongCode("That is not this room's code. Check it, up to its last letter.")
      : new InputError("The room that you were in has closed. Ask the host for the new link.");
  }

  #keep(result: OwnResult): void {
    this.kept = keepResult(this.#context, result, this.#options.byHand);
    this.#tell({ kind: "kept" });
  }

  /** A race that was finished here, but whose last keys never reached the host, is not lost. */
  #keepOwnCopy(): void {
    const { round } = this;
    if (!round?.finishedCopy || round.number <= (this.kept?.round ?? 0)) return;
    const { number, roomGame, finishedCopy, resultId } = round;
    this.#keep({ round: number, roomGame, match: finishedCopy, id: resultId });
  }

  async #joinRound(message: Message<"round">): Promise<void> {
    if (this.round?.number !== message.round) {
      const roomGame = await loadRoomGame(message.game);
      this.round = new JoinedRound(message, roomGame, this.#context.platform.clock);
      this.#inStep = !this.isLost;
      return this.#tell({ kind: "round" });
    }
    const { unsent, missed } = this.round.catchUp(message);
    for (const move of unsent) this.#connection.send({ type: "move", round: message.round, move });
    this.#inStep = !this.isLost;
    if (missed) this.#tell({ kind: "view", ...missed });
  }
}
