import type { Clock } from "../session/clock.ts";
import { randomCode, type SecureBytes } from "./code.ts";
import type { Member } from "./member.ts";
import type { Channel, Message, Role } from "./messages.ts";
import { Roster } from "./roster.ts";

export interface GatheringOptions {
  readonly clock: Clock;
  readonly secureBytes: SecureBytes;
  closed(): void;
}

/** What a room of games and a room of homework share: the codes, and the people who come and go. */
export abstract class Gathering {
  /** 40 bits. */
  readonly code: string;
  /** 100 bits, for the private link, which must fit on one line of a dialog. */
  readonly hostKey: string;
  readonly roster = new Roster();
  readonly #listeners = new Set<() => void>();
  readonly #options: GatheringOptions;
  #isClosed = false;

  constructor(options: GatheringOptions) {
    this.#options = options;
    this.code = randomCode(options.secureBytes, 8);
    this.hostKey = randomCode(options.secureBytes, 20);
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** The milliseconds since the start of a round that is being played. */
  get roundTime(): number | undefined {
    return undefined;
  }

  /** Gives a member their seat, new or as they left it. A refusal is an InputError. */
  abstract admit(join: Message<"join">, channel: Channel, role: Role): Member;

  /** An InputError drops the member. */
  abstract take(member: Member, message: Message<"move" | "work">): void;

  /** The results so far, as CSV. */
  abstract results(): string;

  /** Calls a listener just before everyone is told how the room stands. */
  listen(listener: () => void): void {
    this.#listeners.add(listener);
  }

  /** Gives one who is leaving what they take with them. */
  release(_member: Member): void {}

  /** A member's connection has ended, by their choice or not. */
  part(member: Member, presence: "away" | "left"): void {
    member.channel = undefined;
    member.presence = presence;
    this.announce();
  }

  setLocked(isLocked: boolean): void {
    this.roster.isLocked = isLocked;
    this.announce();
  }

  remove(member: Member): void {
    this.release(member);
    this.roster.remove(member);
    this.part(member, "left");
  }

  close(reason = "The host has closed the room."): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    for (const member of this.roster.all) member.dismiss(reason);
    this.#options.closed();
  }

  /** Tells everyone how the room stands. */
  protected abstract announce(): void;

  protected tellAll(room: Omit<Message<"room">, "type" | "members">): void {
    for (const listener of this.#listeners) listener();
    this.roster.tellAll({ type: "room", ...room, members: this.roster.summaries() });
  }

  protected welcome(join: Message<"join">, channel: Channel, role: Role, seats: number): Member {
    const now = this.#options.clock.now();
    const member = this.roster.enter(join, role, seats, this.randomName(), now);
    Object.assign(member, { channel, presence: "here", heardAt: now, isHost: role === "host" });
    member.tell({ type: "welcome", id: member.id, token: member.token, name: member.name });
    return member;
  }

  protected randomName(): string {
    return randomCode(this.#options.secureBytes, 24).toLowerCase();
  }
}
