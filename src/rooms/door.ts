// Connections on their way into a room: the code, the limits, and noticing one that is lost.

import { InputError } from "../engine/input-error.ts";
import type { Clock } from "../session/clock.ts";
import { tidyCode } from "./code.ts";
import * as limits from "./limits.ts";
import type { Member } from "./member.ts";
import {
  type Channel,
  type ChannelListener,
  type HostMessage,
  type Message,
  parsePlayerMessage,
} from "./messages.ts";
import type { Room } from "./room.ts";

const wrongCode = "That is not this room's code. Check the link, up to its last letter.";
const otherRoom = "The room that you were in has closed. Ask the host for the new link.";

/** Takes the joins from each address in turn, with a wait after every wrong code. */
class GuessQueues {
  readonly #clock: Clock;
  readonly #queues = new Map<string, (() => boolean)[]>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** `attempt` says whether its code was wrong. */
  add(address: string, attempt: () => boolean): void {
    const waiting = this.#queues.get(address);
    if (waiting) waiting.push(attempt);
    else this.#run(address, [attempt]);
  }

  #run(address: string, attempts: (() => boolean)[]): void {
    this.#queues.delete(address);
    while (attempts.length > 0) {
      if (!attempts.shift()?.()) continue;
      this.#queues.set(address, attempts);
      this.#clock.after(limits.waitAfterWrongCode, () => this.#run(address, attempts));
      return;
    }
  }
}

class Visitor implements ChannelListener {
  readonly #room: Room;
  readonly #clock: Clock;
  readonly #channel: Channel;
  readonly #queue: (attempt: () => boolean) => void;
  #member: Member | undefined;
  #asked = false;
  #ended = false;
  #allowance: number = limits.messageBurst;
  #heardAt: number;
  #cancelWatch: () => void;

  constructor(room: Room, clock: Clock, channel: Channel, queue: (attempt: () => boolean) => void) {
    this.#room = room;
    this.#clock = clock;
    this.#channel = channel;
    this.#queue = queue;
    this.#heardAt = clock.now();
    this.#cancelWatch = clock.after(limits.timeToJoin, () =>
      this.#drop("Too many wrong codes have come from your address. Try again in a minute."),
    );
  }

  message(text: string): void {
    if (this.#ended) return;
    this.#guarded(() => {
      this.#spendAllowance();
      const message = parsePlayerMessage(text);
      if (message.type === "join") return this.#ask(message);
      const member = this.#seated;
      if (!member) throw new InputError("The first message must ask to join.");
      if (this.#heardAt - member.heardAt > limits.shortestBreak) member.noteBreak(this.#heardAt);
      member.heardAt = this.#heardAt;
      if (message.type === "move") this.#room.move(member, message);
      else if (message.type === "leave") this.#end("left");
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

  #ask(join: Message<"join">): void {
    if (this.#asked) throw new InputError("A connection can join only once.");
    this.#asked = true;
    const attempt = () => {
      if (this.#ended) return false;
      const isWrong = tidyCode(join.code) !== this.#room.code;
      if (isWrong) this.#drop(join.takeOver ? otherRoom : wrongCode);
      else this.#guarded(() => this.#enter(join));
      return isWrong;
    };
    // One who is coming back does not wait behind other people's wrong guesses.
    if (this.#room.roster.withToken(join.token)) attempt();
    else this.#queue(attempt);
  }

  #enter(join: Message<"join">): void {
    if (this.#room.state === "closed") throw new InputError("The room is closed.");
    this.#member = this.#room.admit(join, this.#channel);
    this.#cancelWatch();
    this.#heardAt = this.#clock.now();
    this.#watch();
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

/** Takes a new connection from an address, and gives what is to be told of its messages. */
export type Door = (channel: Channel, address: string) => ChannelListener;

export function doorOf(room: Room, clock: Clock): Door {
  const queues = new GuessQueues(clock);
  return (channel, address) =>
    new Visitor(room, clock, channel, (attempt) => queues.add(address, attempt));
}
