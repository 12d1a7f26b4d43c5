import { InputError } from "../engine/input-error.ts";
import { type EventOf, fire } from "../engine/machine.ts";
import { count } from "../text/phrases.ts";
import { Gathering, type GatheringOptions } from "./gathering.ts";
import { HostedRound } from "./hosted-round.ts";
import * as limits from "./limits.ts";
import { type RoomState, roomMachine } from "./machine.ts";
import type { Member } from "./member.ts";
import type { Channel, Message, Role } from "./messages.ts";
import { type ResultRow, resultRows, resultsSheet } from "./results-csv.ts";
import type { Ask, RoomDealer } from "./room-game.ts";
import { type RankedEntrant, shownStanding, without } from "./standings.ts";

export interface FinishedRound {
  readonly number: number;
  readonly game: string;
  readonly standings: readonly RankedEntrant[];
  readonly rows: readonly ResultRow[];
}

export interface RoomOptions extends GatheringOptions {
  readonly dealer: RoomDealer;
  readonly seed?: string | undefined;
  /** A round starts by itself when so many players are here. */
  readonly seats?: number | undefined;
  /** The room closes after so many. */
  readonly rounds?: number | undefined;
  finished(round: FinishedRound): void;
  /** A round could not start by itself. */
  failed(error: unknown): void;
}

/** A room of games as its host holds it: one round after another. */
export class Room extends Gathering {
  /** Of the latest rounds. */
  #resultRows: readonly ResultRow[] = [];
  readonly #options: RoomOptions;
  #dealer: RoomDealer;
  #state: RoomState = roomMachine.start;
  #round: HostedRound | undefined;
  #standings: readonly RankedEntrant[] = [];
  #enteredAt = -Infinity;
  #dealing = false;
  #cancelTimer = () => {};

  constructor(options: RoomOptions) {
    super(options);
    this.#options = options;
    this.#dealer = options.dealer;
  }

  get state(): RoomState {
    return this.#state;
  }

  get dealer(): RoomDealer {
    return this.#dealer;
  }

  /** How many have been dealt. */
  get rounds(): number {
    return this.#round?.deal.number ?? 0;
  }

  /** The milliseconds since the start of a round that is being played. */
  override get roundTime(): number | undefined {
    return this.#state === "playing" ? this.#round?.elapsed : undefined;
  }

  get isBetweenRounds(): boolean {
    return roomMachine.target(this.#state, "start") !== undefined && !this.#dealing;
  }

  results(): string {
    return resultsSheet(this.#resultRows);
  }

  admit(join: Message<"join">, channel: Channel, role: Role): Member {
    const member = this.welcome(join, channel, role, this.#dealer.seats.most);
    if (member.replay) member.tell(member.replay);
    this.announce();
    if (this.#state === "playing") this.#round?.introduce(member);
    return member;
  }

  /** One who is leaving takes their result with them. */
  override release(member: Member): void {
    const seat = this.#round?.seatOf(member);
    if (seat) this.#round?.settle(seat);
  }

  take(member: Member, message: Message<"move" | "work">): void {
    if (message.type !== "move") return;
    const { round, move } = message;
    const seat =
      this.#state === "playing" && this.#round?.deal.number === round && this.#round.seatOf(member);
    if (!seat) return;
    if (seat.received >= limits.mostMovesARound) {
      throw new InputError(
        `You made more than the limit of ${count(limits.mostMovesARound, "move")} in a round.`,
      );
    }
    this.#round?.move(seat, move);
    if (this.#round?.isOver) this.endRound();
  }

  /** Deals a round and counts down to it. If it cannot be dealt, nothing has changed. */
  async start(ask?: Ask): Promise<void> {
    if (!this.isBetweenRounds) return;
    const { clock, seed: given } = this.#options;
    const { seats, roomGame } = this.#dealer;
    const players = this.roster.nextPlayers(seats.most);
    if (players.length < seats.least) {
      throw new InputError(
        `A round of ${roomGame.manifest.name} needs ${count(seats.least, "player")}. Wait for someone to join.`,
      );
    }
    const number = this.rounds + 1;
    const seed = given === undefined ? this.randomName() : given + (number > 1 ? `/${number}` : "");
    this.#dealing = true;
    try {
      const options = await this.#dealer.deal(
        players.map(({ name }) => name),
        // A replay shows the round's seed, which must not give away the order of a quiz.
        given === undefined ? this.randomName() : seed,
        ask,
      );
      if (roomGame.rules.series?.place(options)?.number === 1)
        for (const member of this.roster.all) member.seriesResults = [];
      // Others may have joined a race while the host typed its secret.
      const seated = roomGame.rules.table ? players : this.roster.nextPlayers(seats.most);
      this.#round = new HostedRound(
        { number, roomGame, options, seed, newId: () => this.randomName() },
        seated,
        this.roster,
        clock,
      );
    } finally {
      this.#dealing = false;
    }
    this.#standings = [];
    this.#fire("start");
  }

  /** Ends a round now. Whoever has not finished gets no place. */
  endRound(): void {
    if (this.#state !== "playing" || !this.#round) return;
    this.#score(this.#round);
    if (this.#round.deal.number >= (this.#options.rounds ?? Infinity))
      this.close("That was the last round. The room is closed.");
  }

  changeGame(dealer: RoomDealer): void {
    if (!this.isBetweenRounds) return;
    this.#dealer = dealer;
    this.#fire("change");
  }

  setWatching(member: Member, watching: boolean): void {
    member.wantsToWatch = watching;
    this.announce();
  }

  override remove(member: Member): void {
    this.#standings = without(this.#standings, member.name);
    super.remove(member);
  }

  override close(reason?: string): void {
    // Those who have finished keep their results.
    if (this.#state === "playing" && this.#round?.hasFinisher) this.#score(this.#round);
    this.#fire("close");
    super.close(reason);
  }

  #score(round: HostedRound): void {
    const { number, roomGame, options } = round.deal;
    const standings = round.finish();
    for (const member of this.roster.all)
      member.score += standings.find(({ name }) => name === member.name)?.points ?? 0;
    this.#standings = standings;
    this.#dealer.finished(standings[0]?.result ?? undefined);
    const game = roomGame.manifest.name;
    const [played, at] = [roomGame.rules.played(options), this.#options.clock.date()];
    const rows = resultRows({ number, game, played, at }, standings.map(shownStanding));
    this.#resultRows = [...this.#resultRows, ...rows].slice(-limits.mostResultRows);
    this.#fire("finish");
    this.#options.finished({ number, game, standings, rows });
  }

  #fire(event: EventOf<typeof roomMachine>): void {
    if (roomMachine.target(this.#state, event) === undefined) return;
    this.#state = fire(roomMachine, this.#state, event, []);
    this.#enteredAt = this.#options.clock.now();
    this.announce();
  }

  /** Tells everyone how the room stands, and sets the timer for what it does next by itself. */
  protected announce(): void {
    this.#cancelTimer();
    if (this.#state === "closed") return;
    const elapsed = this.#options.clock.now() - this.#enteredAt;
    const deal = this.#round?.deal;
    const hasResults = this.#state === "results";
    for (const member of this.roster.all)
      member.mustWatch = member.isHost && this.#dealer.hostKnows;
    this.tellAll({
      state: this.#state,
      game: this.#dealer.roomGame.manifest.name,
      round: this.rounds,
      startsIn: this.#state === "countdown" ? Math.max(0, limits.countdown - elapsed) : undefined,
      standings: this.#standings.map(shownStanding),
      reveal: hasResults ? deal?.roomGame.rules.reveal?.(deal.options) : undefined,
      series:
        this.#state === "lobby" ? undefined : deal?.roomGame.rules.series?.place(deal.options),
    });
    const wanted = Math.max(this.#options.seats ?? Infinity, this.#dealer.seats.least);
    if (this.#state === "countdown") this.#after(limits.countdown - elapsed, () => this.#go());
    else if (this.#state === "playing") this.#after(0, () => this.#tick());
    else if (this.roster.players.length >= wanted && !this.#dealer.hostKnows) {
      this.#after(hasResults ? limits.podiumTime - elapsed : 0, () =>
        this.start().catch(this.#options.failed),
      );
    }
  }

  #after(milliseconds: number, action: () => void): void {
    this.#cancelTimer = this.#options.clock.after(Math.max(0, milliseconds), action);
  }

  #go(): void {
    this.#fire("go");
    this.#round?.start();
  }

  #tick(): void {
    this.#after(limits.tickInterval, () => this.#tick());
    this.#round?.tick();
    if (this.#round?.isOver) this.endRound();
  }
}
