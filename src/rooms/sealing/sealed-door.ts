// The host's side of the seal. A connection reaches the room once its first message has opened.

import type { Clock } from "../../session/clock.ts";
import type { Door } from "../door.ts";
import { timeToJoin, waitAfterWrongCode } from "../limits.ts";
import { type ChannelListener, type Role, version } from "../messages.ts";
import {
  helloSchema,
  readUnsealed,
  unsealed,
  versionSchema,
  type Wire,
  type WireListener,
} from "./handshake.ts";
import { basePointOf, Exchange, type Seal } from "./keys.ts";

/** It says whether its code was wrong. */
type Attempt = () => boolean;

/** Takes the joins from each address in turn, with a wait after every wrong code. */
class GuessQueues {
  readonly #clock: Clock;
  readonly #queues = new Map<string, Attempt[]>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  add(address: string, attempt: Attempt): void {
    const waiting = this.#queues.get(address);
    if (waiting) waiting.push(attempt);
    else this.#run(address, [attempt]);
  }

  #run(address: string, attempts: Attempt[]): void {
    this.#queues.delete(address);
    while (attempts.length > 0) {
      if (!attempts.shift()?.()) continue;
      this.#queues.set(address, attempts);
      this.#clock.after(waitAfterWrongCode, () => this.#run(address, attempts));
      return;
    }
  }
}

interface Entrance {
  readonly door: Door;
  readonly clock: Clock;
  readonly bases: Readonly<Record<Role, Uint8Array>>;
  queue(attempt: Attempt): void;
}

class Caller implements WireListener {
  readonly #wire: Wire;
  readonly #entrance: Entrance;
  readonly #cancelTimer: () => void;
  /** Takes the next message. There is none once the connection has ended. */
  #next: ((bytes: Uint8Array) => void) | undefined = (bytes) => this.#greet(bytes);
  #inside: ChannelListener | undefined;

  constructor(wire: Wire, entrance: Entrance) {
    this.#wire = wire;
    this.#entrance = entrance;
    this.#cancelTimer = entrance.clock.after(timeToJoin, () =>
      this.#refuse("It took too long to join. Try again."),
    );
  }

  message(bytes: Uint8Array): void {
    this.#next?.(bytes);
  }

  closed(): void {
    this.#next = undefined;
    this.#cancelTimer();
    this.#inside?.closed();
  }

  #greet(bytes: Uint8Array): void {
    const theirs = readUnsealed(versionSchema, bytes)?.version ?? "something else";
    const hello = readUnsealed(helloSchema, bytes);
    if (!hello || theirs !== version) {
      this.#refuse(
        `The host runs coinop ${version}, and you run ${theirs}. Install the same version, or open the link in a browser.`,
      );
      return;
    }
    const exchange = new Exchange(this.#entrance.bases[hello.role], "answering");
    this.#next = (first) => {
      const later: Uint8Array[] = [];
      // Nothing but a hasty goodbye follows a join before its answer.
      this.#next = (more) => (later.push(more) > 1 ? this.#hangUp() : undefined);
      this.#entrance.queue(() => {
        if (!this.#next) return false;
        const isRight = this.#tryCode(exchange.finish(hello.share), hello.role, first);
        for (const more of later) this.message(more);
        return !isRight;
      });
    };
    // Nothing sealed goes first, since a guess could be tested against it without waiting.
    this.#wire.send(unsealed({ type: "share", share: exchange.share }));
  }

  #tryCode(seal: Seal | undefined, role: Role, first: Uint8Array): boolean {
    const join = seal?.open(first);
    if (!seal || join === undefined) {
      this.#refuse("That is not this room's code.", true);
      return false;
    }
    this.#cancelTimer();
    const wire = this.#wire;
    const inside = this.#entrance.door(
      { send: (text) => wire.send(seal.seal(text)), close: () => wire.close() },
      role,
    );
    this.#inside = inside;
    this.#next = (bytes) => {
      const text = seal.open(bytes);
      if (text === undefined) this.#hangUp();
      else inside.message(text);
    };
    inside.message(join);
    return true;
  }

  #refuse(reason: string, wrongCode = false): void {
    this.#wire.send(unsealed({ type: "farewell", reason, refused: true, wrongCode }));
    this.#hangUp();
  }

  #hangUp(): void {
    this.closed();
    this.#wire.close();
  }
}

/** Takes a new connection from an address, and gives what is to be told of its messages. */
export type SealedDoor = (wire: Wire, address: string) => WireListener;

export function sealedDoor(door: Door, codes: Record<Role, string>, clock: Clock): SealedDoor {
  const queues = new GuessQueues(clock);
  const bases = { player: basePointOf(codes.player), host: basePointOf(codes.host) };
  return (wire, address) =>
    new Caller(wire, { door, clock, bases, queue: (attempt) => queues.add(address, attempt) });
}
