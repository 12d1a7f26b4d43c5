// Connections on their way into a room: the limits, and noticing one that is lost.

import { InputError } from "../engine/input-error.ts";
import type { Clock } from "../session/clock.ts";
import type { Gathering } from "./gathering.ts";
import type { HostRequest } from "./host-requests.ts";
import * as limits from "./limits.ts";
import type { Member } from "./member.ts";
import {
  type Channel,
  type ChannelListener,
  type HostMessage,
  type Message,
  parsePlayerMessage,
  type Role,
} from "./messages.ts";

type TakeRequest = (from: Member, request: HostRequest) => void;

class Visitor implements ChannelListener {
  readonly #room: Gathering;
  readonly #clock: Clock;
  readonly #channel: Channel;
  readonly #role: Role;
  readonly #takeRequest: TakeRequest | undefined;
  #member: Member | undefined;
  #ended = false;
  #allowance: number = limits.messageBurst;
  #heardAt: number;
  #cancelWatch = () => {};

  constructor(
    room: Gathering,
    clock: Clock,
    channel: Channel,
    role: Role,
    takeRequest?: TakeRequest,
  ) {
    this.#room = room;
    this.#clock = clock;
    this.#channel = channel;
    this.#role = role;
    this.#takeRequest = takeRequest;
    this.#heardAt = clock.now();
  }

  message(text: string): void {
    if (this.#ended) return;
    this.#guarded(() => {
      this.#spendAllowance();
      const message = parsePlayerMessage(text);
      if (message.type === "join") return this.#enter(message);
      const member = this.#seated;
      if (!member) throw new InputError("The first message must ask to join.");
      if (this.#heardAt - member.heardAt > limits.shortestBreak) member.noteBreak(this.#heardAt);
      member.heardAt = this.#heardAt;
      if (message.type === "move" || message.type === "work") this.#room.take(member, message);
      else if (message.type === "leave") this.#leave(member);
      else if (message.type === "pong") return;
      else if (this.#role === "host") this.#takeRequest?.(member, message);
      else throw new InputError("Only the host can do that.");
    });
  }

  closed(): void {
    this.#end("away");
  }

  /** The member, unless another connection has taken their seat over. */
  get #seated(): Member | undefined {
    return this.#member?.channel === this.#channel ? this.#member : undefined;
  }

  #guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#drop(error.message);
    }
  }

  #spendAllowance(): void {
    const now = this.#clock.now();
    const earned = ((now - this.#heardAt) / 1000) * limits.messagesASecond;
    this.#allowance = Math.min(limits.messageBurst, this.#allowance + earned) - 1;
    this.#heardAt = now;
    if (this.#allowance < 0) {
      throw new InputError(
        `You sent more than the limit of ${limits.messagesASecond} messages a second.`,
      );
    }
  }

  #enter(join: Message<"join">): void {
    if (this.#member) throw new InputError("A connection can join only once.");
    if (this.#room.isClosed) throw new InputError("The room is closed.");
    this.#member = this.#room.admit(join, this.#channel, this.#role);
    this.#watch();
  }

  #leave(member: Member): void {
    this.#room.release(member);
    this.#send({ type: "farewell", reason: "You have left the room.", refused: false });
    this.#end("left");
  }

  #watch(): void {
    this.#cancelWatch = this.#clock.after(limits.pingInterval, () => {
      if (this.#clock.now() - this.#heardAt > limits.longestSilence) return this.#end("away");
      this.#send({ type: "ping", elapsed: this.#room.roundTime });
      this.#watch();
    });
  }

  #send(message: HostMessage): void {
    this.#channel.send(JSON.stringify(message));
  }

  #drop(reason: string): void {
    this.#send({ type: "farewell", reason, refused: true });
    this.#end("left");
  }

  #end(presence: "away" | "left"): void {
    if (this.#ended) return;
    this.#ended = true;
    this.#cancelWatch();
    const member = this.#seated;
    if (member) this.#room.part(member, presence);
    this.#channel.close();
  }
}

/** Takes a connection that has shown its right to a role, and gives what is to be told of its messages. */
export type Door = (channel: Channel, role: Role) => ChannelListener;

export function doorOf(room: Gathering, clock: Clock, takeRequest?: TakeRequest): Door {
  return (channel, role) => new Visitor(room, clock, channel, role, takeRequest);
}
