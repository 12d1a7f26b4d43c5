import { Match } from "../engine/match.ts";
import { type GameEvent, isRefused, type Refused, refuse } from "../engine/rules.ts";
import { Seats } from "../engine/seats.ts";
import type { Clock } from "../session/clock.ts";
import { waitAtTable, waitForAbsent } from "./limits.ts";
import type { Member } from "./member.ts";
import type { Roster } from "./roster.ts";
import { type Deal, matchSeed, RoundMessages } from "./round-messages.ts";
import { Seat } from "./seat.ts";
import { type Entrant, type RankedEntrant, rank } from "./standings.ts";

/** One round on the host, who runs the rules for every seat. */
export class HostedRound {
  readonly deal: Deal;
  readonly #seats: Seat[] = [];
  readonly #roster: Roster;
  readonly #clock: Clock;
  readonly #messages: RoundMessages;
  /** The match that all share, with its computers, in a game that has one. */
  readonly #table: { readonly match: Match; readonly computers: Seats } | undefined;
  /** Players who were away at the deal. A race seats them if they come back. */
  readonly #expected: Set<Member>;
  readonly #moved = new Set<Seat>();
  #startedAt = 0;
  #lastMoveAt = 0;

  constructor(deal: Deal, players: readonly Member[], roster: Roster, clock: Clock) {
    const { game, rules } = deal.roomGame;
    this.deal = deal;
    this.#roster = roster;
    this.#clock = clock;
    this.#messages = new RoundMessages(deal, () => this.isOver);
    const match = this.#newMatch(deal.options);
    this.#table = rules.table && { match, computers: new Seats(match, game.bots) };
    this.#expected = new Set(rules.table ? [] : roster.absentPlayers);
    for (const member of players) this.#seat(member);
  }

  get elapsed(): number {
    return this.#clock.now() - this.#startedAt;
  }

  get hasFinisher(): boolean {
    return this.#seats.some(({ match }) => match.over);
  }

  /** Whether nobody is left to wait for. */
  get isOver(): boolean {
    if (this.#table?.match.over) return true;
    if (this.#table) return this.#seats.every(({ member }) => member.presence === "left");
    const now = this.#clock.now();
    // While nobody has finished, nobody is kept waiting.
    const since = this.hasFinisher ? this.#lastMoveAt : now;
    return this.#seats.every((seat) => seat.match.over || seat.hasGone(now, since, waitForAbsent));
  }

  start(): void {
    this.#startedAt = this.#lastMoveAt = this.#clock.now();
    for (const seat of this.#seats) seat.activeAt = this.#startedAt;
    for (const member of this.#roster.all) this.introduce(member);
  }

  seatOf(member: Member): Seat | undefined {
    return this.#seats.find((seat) => seat.member === member);
  }

  /** Sends a member the round as it stands. */
  introduce(member: Member): void {
    if (member.presence !== "here") return;
    if (this.#expected.delete(member)) this.#moved.add(this.#seat(member));
    const seat = this.seatOf(member);
    if (seat && !seat.match.over) {
      seat.isStoodIn = false;
      seat.activeAt = this.#clock.now();
    }
    member.tell(this.#messages.round(seat, seat?.match ?? this.#table?.match, this.elapsed));
    member.tell(this.#messages.lanes(this.#seats));
  }

  move(seat: Seat, text: string): void {
    seat.received += 1;
    seat.isStoodIn = false;
    const played = this.#apply(seat, text);
    if (!isRefused(played)) this.#changed(seat, played);
    else if (this.deal.roomGame.rules.play.kind === "secret") {
      const unchanged = this.#messages.view(seat, seat.match, []);
      seat.member.tell({ ...unchanged, own: true, error: played.refused });
    }
    if (!this.#table && !this.#messages.isConcealed(seat)) this.settle(seat);
  }

  /** Sends progress, and moves for computers and for those who have gone. */
  tick(): void {
    this.#sendProgress();
    const { table } = this.deal.roomGame.rules;
    if (!this.#table || !table || this.#table.match.over) return;
    const { match, computers } = this.#table;
    const now = this.#clock.now();
    if (now - this.#lastMoveAt < table.pace(match.view)) return;
    const waited = this.#seats.find((seat) => seat.isToMove);
    const isAnyoneHere = this.#seats.some(({ member }) => member.presence === "here");
    if (waited && !(isAnyoneHere && waited.hasGone(now, waited.activeAt, waitAtTable))) return;
    if (waited) waited.isStoodIn = true;
    this.#changed(undefined, waited ? computers.playBot(table.standIn) : computers.playBot());
  }

  /** Gives a player who has finished their replay, and whatever was concealed. */
  settle(seat: Seat): void {
    const { member, match } = seat;
    if (!match.over || seat.isSettled) return;
    seat.isSettled = true;
    const disclosure = this.#messages.disclosure(seat);
    if (disclosure) member.tell(disclosure);
    if (this.#isSeries) member.seriesResults.push(match.result);
    member.replay = this.#messages.replay(seat);
    member.tell(member.replay);
  }

  finish(): RankedEntrant[] {
    this.#sendProgress();
    for (const seat of this.#seats) this.settle(seat);
    return rank(this.#entrants());
  }

  get #isSeries(): boolean {
    return this.deal.roomGame.rules.series?.place(this.deal.options) !== undefined;
  }

  #newMatch(options: unknown): Match {
    return new Match(this.deal.roomGame.game.rules, options, matchSeed(this.deal));
  }

  #seat(member: Member): Seat {
    const { number, roomGame, options: shared, newId } = this.deal;
    const { play, table, series } = roomGame.rules;
    const options = series?.forPlayer(shared, member.seriesResults) ?? shared;
    const dealt = this.#table?.match ?? this.#newMatch(options);
    const isLine = member.lines && play.kind === "open";
    const match = isLine ? this.#newMatch(play.forLines(options, dealt.view)) : dealt;
    const seat = new Seat(
      member,
      match,
      table?.names(match.view).indexOf(member.name) ?? 0,
      newId(),
    );
    member.lastRound = number;
    this.#seats.push(seat);
    return seat;
  }

  #apply(seat: Seat, text: string): readonly GameEvent[] | Refused {
    const { match, member, times } = seat;
    if (!match.over && !seat.isToMove) return refuse("It is not your turn.");
    const played = match.apply(text);
    const { play } = this.deal.roomGame.rules;
    if (play.kind === "secret" || isRefused(played)) return played;
    // A line's time counts from the start, and not from a first key.
    if (member.lines) times.add(0, { earliest: this.#startedAt, latest: this.#startedAt });
    const claimed = play.timeOf(match.state);
    if (claimed !== undefined) times.add(claimed, member.arrival(this.#clock.now()));
    return played;
  }

  #changed(mover: Seat | undefined, events: readonly GameEvent[]): void {
    const now = this.#clock.now();
    this.#lastMoveAt = now;
    if (mover) mover.activeAt = now;
    if (this.#table) {
      const next = this.#seats.find((seat) => seat.isToMove);
      if (next) next.activeAt = now;
      for (const member of this.#roster.all) {
        const view = this.#messages.view(this.seatOf(member), this.#table.match, events);
        member.tell({ ...view, own: member === mover?.member });
      }
    } else if (mover) {
      this.#moved.add(mover);
      if (this.deal.roomGame.rules.play.kind === "secret")
        mover.member.tell({ ...this.#messages.view(mover, mover.match, events), own: true });
    }
  }

  #sendProgress(): void {
    if (this.#moved.size > 0) this.#roster.tellAll(this.#messages.lanes(this.#moved));
    this.#moved.clear();
  }

  #entrants(): Entrant[] {
    const shared = this.#table?.match;
    const removed = this.#seats.filter(({ member }) => !this.#roster.all.includes(member));
    if (!shared) {
      return this.#seats
        .filter((seat) => !removed.includes(seat))
        .map((seat) => this.#entrant(seat.member.name, seat.match, 0, seat));
    }
    const { table } = this.deal.roomGame.rules;
    return (table?.names(shared.view) ?? [])
      .map((name, index) => ({
        ...this.#entrant(name, shared, index),
        called: table?.computerName(name),
      }))
      .filter((_, index) => !removed.some((seat) => seat.index === index));
  }

  #entrant(name: string, match: Match, index: number, seat?: Seat): Entrant {
    const result = match.result ?? null;
    // A shared board that was ended early is judged as it stands, and so is a word of a test.
    const fault = seat && (match.over || this.#isSeries ? seat.fault : "did not finish");
    if (fault !== undefined) return { name, result, note: fault };
    const seconds = ((seat?.activeAt ?? this.#lastMoveAt) - this.#startedAt) / 1000;
    return { name, result, ...this.deal.roomGame.rules.placing(match, index, seconds) };
  }
}
