import { InputError } from "../engine/input-error.ts";
import { textWidth } from "../text/graphemes.ts";
import { truncate } from "../text/layout.ts";
import { printable } from "../text/printable.ts";
import { longestReconnection, mostMembers, shortestBreak, widestName } from "./limits.ts";
import { Member } from "./member.ts";
import type { HostMessage, MemberSummary, Message, Role } from "./messages.ts";

const removal = "The host has removed you from the room.";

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

function hasGone({ presence, heardAt }: Member, now: number): boolean {
  return presence === "left" || (presence === "away" && now - heardAt > longestReconnection);
}

/** Everyone who has joined a room. One who is away keeps their name, seat and score. */
export class Roster {
  /** Whether only those who have joined already can come in. */
  isLocked = false;
  readonly #removedTokens = new Set<string>();
  readonly #removedNames = new Set<string>();
  #members: Member[] = [];
  #lastId = 0;

  get all(): readonly Member[] {
    return this.#members;
  }

  get hosts(): Member[] {
    return this.#members.filter(({ isHost }) => isHost);
  }

  /** Those who are here and want to play, in the order they came. */
  get players(): Member[] {
    return this.#members.filter(({ presence, watching }) => presence === "here" && !watching);
  }

  get absentPlayers(): Member[] {
    return this.#members.filter(({ presence, watching }) => presence === "away" && !watching);
  }

  /** Those who play next. If the seats are too few, those who have sat out longest come first. */
  nextPlayers(seats: number): Member[] {
    const { players } = this;
    const chosen = players
      .toSorted((one, other) => one.lastRound - other.lastRound)
      .slice(0, seats);
    return players.filter((member) => chosen.includes(member));
  }

  withToken(token: string | undefined): Member | undefined {
    return this.#members.find((member) => member.token === token);
  }

  /** The seat that a join's tokens bring back. A connection that has gone silent holds none. */
  #returning({ tokens = [], takeOver }: Message<"join">, now: number): Member | undefined {
    const known = tokens.flatMap((token) => this.withToken(token) ?? []);
    return (
      known.find(({ presence }) => presence !== "here") ??
      known.find(({ heardAt }) => takeOver || now - heardAt > 2 * shortestBreak)
    );
  }

  #checkWelcome({ tokens = [], name, watch }: Message<"join">, seats: number, now: number): void {
    if (tokens.some((token) => this.#removedTokens.has(token))) throw new InputError(removal);
    if (this.#removedNames.has(tidyName(name).toLowerCase()))
      throw new InputError(`${removal} If that was someone else, join under another name.`);
    if (this.isLocked) throw new InputError("The room is locked. Ask the host to unlock it.");
    if (!watch) this.#checkSeat(seats, now);
  }

  /** Refuses with an InputError if all `seats` are held. One who has long been away holds none. */
  #checkSeat(seats: number, now: number): void {
    const taken = this.#members.filter((member) => !member.watching && !hasGone(member, now));
    if (taken.length < seats) return;
    throw new InputError(
      `The room is full: its ${seats} seats are taken. You can still join to watch (--watch in a terminal).`,
    );
  }

  /** The member whom a join brings back, or a new one. A refusal is an InputError. */
  enter(join: Message<"join">, role: Role, seats: number, newToken: string, now: number): Member {
    const known = this.#returning(join, now);
    if (known) {
      known.dismiss("You have joined this room again from somewhere else.");
      known.noteBreak(now);
      return known;
    }
    if (role === "player") this.#checkWelcome(join, seats, now);
    if (this.#members.length >= mostMembers) {
      const gone = this.#members.findIndex((member) => !member.hasRow && hasGone(member, now));
      if (gone < 0) throw new InputError(`The room is full: it takes ${mostMembers} people.`);
      this.#members.splice(gone, 1);
    }
    this.#lastId += 1;
    const member = new Member(this.#lastId, this.#unusedName(tidyName(join.name)), newToken, join);
    this.#members.push(member);
    return member;
  }

  /** Neither their token nor their name lets them in again. */
  remove(member: Member): void {
    member.dismiss(removal);
    this.#removedTokens.add(member.token);
    for (const name of [member.name, tidyName(member.givenName)])
      this.#removedNames.add(name.toLowerCase());
    this.#members = this.#members.filter((other) => other !== member);
  }

  tellAll(message: HostMessage): void {
    const text = JSON.stringify(message);
    for (const { channel } of this.#members) channel?.send(text);
  }

  summaries(): MemberSummary[] {
    return this.#members.map(({ id, name, score, watching, isHost, presence }) => ({
      id,
      name,
      score,
      watching,
      isHost,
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
