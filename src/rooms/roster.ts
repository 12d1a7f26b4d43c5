import { InputError } from "../engine/input-error.ts";
import { textWidth } from "../text/graphemes.ts";
import { truncate } from "../text/layout.ts";
import { printable } from "../text/printable.ts";
import { mostMembers, widestName } from "./limits.ts";
import type { Channel, HostMessage, MemberSummary, Message } from "./messages.ts";

export interface Member {
  readonly id: number;
  readonly name: string;
  readonly token: string;
  score: number;
  watching: boolean;
  lines: boolean;
  presence: MemberSummary["presence"];
  channel: Channel | undefined;
  /** When their last message came, by `Clock.now`. */
  heardAt: number;
  /** Their last round, for if they were away when it ended. */
  replay?: Message<"replay"> | undefined;
}

export function tell({ channel }: Member, message: HostMessage): void {
  channel?.send(JSON.stringify(message));
}

/** A name that is safe to show, and that no game takes for a list of players or for a computer. */
export function tidyName(given: string): string {
  const name = printable(given.normalize("NFC"))
    .replace(/[\s,:]+/g, " ")
    .replace(/\p{M}{4,}/gu, "")
    .replace(/(?<=^| )cpu(?= |$)/gi, "$&_")
    .trim();
  if (textWidth(name) === 0 || /^you$/i.test(name)) return "Player";
  return truncate(name.slice(0, 8 * widestName), widestName);
}

/** Everyone who has joined a room. One who is away keeps their name, seat and score. */
export class Roster {
  #members: Member[] = [];
  #lastId = 0;

  get all(): readonly Member[] {
    return this.#members;
  }

  /** Those who are here and want to play, in the order they came. */
  get players(): Member[] {
    return this.#members.filter(({ presence, watching }) => presence === "here" && !watching);
  }

  withToken(token: string | undefined): Member | undefined {
    return this.#members.find((member) => member.token === token);
  }

  /** Refuses with an InputError if the players who have not left hold all `seats`. */
  checkSeat(seats: number): void {
    const taken = this.#members.filter(
      ({ presence, watching }) => presence !== "left" && !watching,
    );
    if (taken.length < seats) return;
    throw new InputError(
      `The room is full: its ${seats} seats are taken. You can still join to watch (--watch).`,
    );
  }

  add({ name, watch, lines }: Message<"join">, token: string, now: number): Member {
    if (this.#members.length >= mostMembers) {
      const gone = this.#members.find(({ presence }) => presence === "left");
      if (!gone) throw new InputError(`The room is full: it takes ${mostMembers} people.`);
      this.remove(gone);
    }
    this.#lastId += 1;
    const member: Member = {
      id: this.#lastId,
      name: this.#unusedName(tidyName(name)),
      token,
      score: 0,
      watching: watch,
      lines,
      presence: "here",
      channel: undefined,
      heardAt: now,
    };
    this.#members.push(member);
    return member;
  }

  remove(member: Member): void {
    this.#members = this.#members.filter((other) => other !== member);
  }

  tellAll(message: HostMessage): void {
    const text = JSON.stringify(message);
    for (const { channel } of this.#members) channel?.send(text);
  }

  summaries(): MemberSummary[] {
    return this.#members.map(({ id, name, score, watching, presence }) => ({
      id,
      name,
      score,
      watching,
      presence,
    }));
  }

  #unusedName(wanted: string): string {
    const used = new Set(this.#members.map(({ name }) => name.toLowerCase()));
    let name = wanted;
    for (let number = 2; used.has(name.toLowerCase()); number++) name = `${wanted} ${number}`;
    return name;
  }
}
