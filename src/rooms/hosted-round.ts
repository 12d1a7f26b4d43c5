import { Match } from "../engine/match.ts";
import { type GameEvent, isRefused, type Refused, refuse } from "../engine/rules.ts";
import { Seats } from "../engine/seats.ts";
import type { Clock } from "../session/clock.ts";
import { formatMatch } from "../session/formats/match-file.ts";
import { fingerprint } from "../text/fingerprint.ts";
import type { Lane, Message } from "./messages.ts";
import type { RoomGame } from "./room-game.ts";
import { type Member, type Roster, tell } from "./roster.ts";
import { Seat } from "./seat.ts";
import { type Entrant, type RankedEntrant, rank } from "./standings.ts";

export interface Deal {
  readonly number: number;
  readonly roomGame: RoomGame;
  readonly options: unknown;
  readonly seed: string;
  readonly players: readonly Member[];
}

const contradicted = "the host's clock contradicts the times";

/** One round on the host, who runs the rules and sends each member only what they may see. */
export class HostedRound {
  readonly deal: Deal;
  readonly seats: readonly Seat[];
  readonly #roster: Roster;
  readonly #clock: Clock;
  /** The match that all share, with its computers, in a game that has one. */
  readonly #table: { readonly match: Match; readonly computers: Seats } | undefined;
  readonly #moved = new Set<Seat>();
  /** Finished matches whose players have not been told the result. */
  readonly #concealed = new Set<Match>();
  #startedAt = 0;
  #lastMoveAt = 0;

  constructor(deal: Deal, roster: Roster, clock: Clock) {
    const { game, rules } = deal.roomGame;
    this.deal = deal;
    this.#roster = roster;
    this.#clock = clock;
    const match = this.#newMatch(deal.options);
    const names = rules.table?.names(match.view);
    this.#table = names && { match, computers: new Seats(match, game.bots) };
    this.seats = deal.players.map((member) => {
      if (names) return new Seat(member, match, names.indexOf(member.name));
      const options =
        member.lines && rules.play.kind === "open"
          ? rules.play.forLines(deal.options, match.view)
          : deal.options;
      return new Seat(member, this.#newMatch(options), 0);
    });
  }

  /** Whether nobody is left to wait for. */
  get isOver(): boolean {
    if (this.#table?.match.over) return true;
    const now = this.#clock.now();
    if (this.#table) return this.seats.every(({ member }) => member.presence === "left");
    // While nobody has finished, nobody is kept waiting.
    const since = this.seats.some(({ match }) => match.over) ? this.#lastMoveAt : now;
    return this.seats.every((seat) => seat.match.over || seat.hasGone(now, since));
  }

  start(): void {
    this.#startedAt = this.#lastMoveAt = this.#clock.now();
    for (const seat of this.seats) {
      seat.activeAt = this.#startedAt;
      // A line's time counts from the start, and not from a first key.
      if (seat.member.lines) seat.times.add(0, 0);
    }
    for (const member of this.#roster.all) this.introduce(member);
  }

  seatOf(member: Member): Seat | undefined {
    return this.seats.find((seat) => seat.member === member);
  }

  /** Sends a member the round as it stands. */
  introduce(member: Member): void {
    const { number, roomGame } = this.deal;
    const { play } = roomGame.rules;
    const seat = this.seatOf(member);
    const match = seat?.match ?? this.#table?.match;
    const options = match?.options ?? this.deal.options;
    const log = match?.log.filter((entry) => typeof entry === "string") ?? [];
    tell(member, {
      type: "round",
      round: number,
      game: roomGame.manifest.name,
      elapsed: this.#clock.now() - this.#startedAt,
      seated: seat !== undefined,
      toMove: seat?.isToMove ?? false,
      received: seat?.received ?? 0,
      ...(play.kind === "open"
        ? { options, open: { seed: this.#matchSeed, log } }
        : {
            options: play.publicOptions(options),
            shown: match && this.#shown(match, match.events),
          }),
    });
    tell(member, { type: "lanes", lanes: this.#lanes(this.seats) });
  }

  move(seat: Seat, text: string): void {
    const { play } = this.deal.roomGame.rules;
    const { match, member } = seat;
    seat.received += 1;
    const played = this.#apply(seat, text);
    if (!isRefused(played)) this.#changed(seat, played);
    else if (play.kind === "secret")
      this.#tellView(member, match, [], { own: true, error: played.refused });
  }

  /** Sends progress, and moves for computers and for those who have gone. */
  tick(): void {
    const lanes = this.#lanes([...this.#moved]);
    if (lanes.length > 0) this.#roster.tellAll({ type: "lanes", lanes });
    this.#moved.clear();

    const { table } = this.deal.roomGame.rules;
    if (!this.#table || !table || this.#table.match.over) return;
    const { match, computers } = this.#table;
    const now = this.#clock.now();
    if (now - this.#lastMoveAt < table.pace(match.view)) return;
    const waited = this.seats.find((seat) => seat.isToMove);
    const isAnyoneHere = this.seats.some(({ member }) => member.presence === "here");
    if (!waited) this.#changed(undefined, computers.playBot());
    else if (isAnyoneHere && waited.hasGone(now, waited.activeAt))
      this.#changed(undefined, computers.playBot(table.standIn));
  }

  /** Ends the round: each player gets what was concealed and their replay. */
  finish(newId: () => string): RankedEntrant[] {
    this.tick();
    const { manifest, rules } = this.deal.roomGame;
    for (const { member, match, times } of this.seats) {
      if (!match.over) continue;
      if (this.#concealed.delete(match)) {
        const { view, result } = match;
        tell(member, { type: "view", view, events: [], result, toMove: false, own: false });
      }
      const text = formatMatch({ game: manifest.name, match, id: newId() });
      member.replay = {
        type: "replay",
        text,
        unranked: times.isContradicted ? contradicted : undefined,
      };
      tell(member, member.replay);
    }
    if (!this.#table)
      return rank(this.seats.map((seat) => this.#entrant(seat.member.name, seat.match, 0, seat)));
    const { match } = this.#table;
    return rank(
      (rules.table?.names(match.view) ?? []).map((name, index) =>
        this.#entrant(name, match, index),
      ),
    );
  }

  /** Players of an open game are sent its seed, which must not give away the next round's. */
  get #matchSeed(): string {
    const { seed, roomGame } = this.deal;
    return roomGame.rules.play.kind === "open" ? fingerprint(seed) : seed;
  }

  #newMatch(options: unknown): Match {
    return new Match(this.deal.roomGame.game.rules, options, this.#matchSeed);
  }

  #apply(seat: Seat, text: string): readonly GameEvent[] | Refused {
    const { match } = seat;
    if (!match.over && !seat.isToMove) return refuse("It is not your turn.");
    const played = match.apply(text);
    const { play } = this.deal.roomGame.rules;
    if (play.kind === "open" && !isRefused(played)) {
      seat.times.add(play.timeOf(match.rules.parseMove(text)), this.#clock.now() - this.#startedAt);
    }
    return played;
  }

  #changed(mover: Seat | undefined, events: readonly GameEvent[]): void {
    const now = this.#clock.now();
    this.#lastMoveAt = now;
    if (mover) mover.activeAt = now;
    if (this.#table) {
      const next = this.seats.find((seat) => seat.isToMove);
      // One who has gone is waited for once, and not at each of their turns.
      if (next && !next.hasGone(now, 0)) next.activeAt = now;
      for (const member of this.#roster.all)
        this.#tellView(member, this.#table.match, events, { own: member === mover?.member });
    } else if (mover) {
      this.#moved.add(mover);
      if (this.deal.roomGame.rules.play.kind === "secret")
        this.#tellView(mover.member, mover.match, events, { own: true });
    }
  }

  #shown(match: Match, events: readonly GameEvent[]): NonNullable<Message<"round">["shown"]> {
    const { play } = this.deal.roomGame.rules;
    const whole = { view: match.view, events, result: match.result };
    const shown = (play.kind === "secret" && !this.isOver && play.conceal?.(whole)) || whole;
    if (shown.result !== whole.result) this.#concealed.add(match);
    return { ...shown, events: [...shown.events] };
  }

  #tellView(
    member: Member,
    match: Match,
    events: readonly GameEvent[],
    more: { own: boolean; error?: string },
  ): void {
    const toMove = this.seatOf(member)?.isToMove ?? false;
    tell(member, { type: "view", ...this.#shown(match, events), toMove, ...more });
  }

  #lanes(seats: readonly Seat[]): Lane[] {
    return seats.flatMap(({ member, match }) => {
      const progress = this.deal.roomGame.rules.progress?.(match);
      if (!progress) return [];
      return [
        {
          id: member.id,
          done: Math.round(progress.done * 1000) / 1000,
          note: progress.note,
          over: match.over,
        },
      ];
    });
  }

  #entrant(name: string, match: Match, index: number, seat?: Seat): Entrant {
    const result = match.result ?? null;
    if (!match.over) return { name, result, note: "did not finish" };
    if (seat?.times.isContradicted) return { name, result, note: contradicted };
    const seconds = ((seat?.activeAt ?? this.#lastMoveAt) - this.#startedAt) / 1000;
    return { name, result, ...this.deal.roomGame.rules.placing(match, index, seconds) };
  }
}
