import type { Match } from "../engine/match.ts";
import type { GameEvent } from "../engine/rules.ts";
import { formatMatch } from "../session/formats/match-file.ts";
import { fingerprint } from "../text/fingerprint.ts";
import type { Message } from "./messages.ts";
import type { RoomGame } from "./room-game.ts";
import type { Seat } from "./seat.ts";

export interface Deal {
  readonly number: number;
  readonly roomGame: RoomGame;
  readonly options: unknown;
  readonly seed: string;
  newId(): string;
}

/** Players of an open game are sent its seed, which must not give away the next round's. */
export function matchSeed({ seed, roomGame }: Deal): string {
  return roomGame.rules.play.kind === "open" ? fingerprint(seed) : seed;
}

/** Writes what the host says of a round. This is where its secrets are kept back. */
export class RoundMessages {
  readonly #deal: Deal;
  readonly #isOver: () => boolean;
  /** Finished matches whose players have not been told the result. */
  readonly #concealed = new Set<Match>();

  constructor(deal: Deal, isOver: () => boolean) {
    this.#deal = deal;
    this.#isOver = isOver;
  }

  /** The round as it stands. One who watches a race has no match. */
  round(seat: Seat | undefined, match: Match | undefined, elapsed: number): Message<"round"> {
    const { number, roomGame } = this.#deal;
    const { play } = roomGame.rules;
    const options = match?.options ?? this.#deal.options;
    const log = match?.log.filter((entry) => typeof entry === "string") ?? [];
    return {
      type: "round",
      round: number,
      game: roomGame.manifest.name,
      elapsed,
      seated: seat !== undefined,
      toMove: seat?.isToMove ?? false,
      received: seat?.received ?? 0,
      resultId: seat?.resultId,
      ...(play.kind === "open"
        ? { options, open: { seed: matchSeed(this.#deal), log } }
        : {
            options: play.publicOptions(options),
            shown: match && this.#shown(match, match.events),
          }),
    };
  }

  view(seat: Seat | undefined, match: Match, events: readonly GameEvent[]): Message<"view"> {
    const toMove = seat?.isToMove ?? false;
    return { type: "view", ...this.#shown(match, events), toMove, own: false };
  }

  lanes(seats: Iterable<Seat>): Message<"lanes"> {
    const lanes = [...seats].flatMap(({ member, match }) => {
      const progress = this.#deal.roomGame.rules.progress?.(match);
      if (!progress) return [];
      const done = Math.round(progress.done * 1000) / 1000;
      return [{ ...progress, id: member.id, done, over: match.over }];
    });
    return { type: "lanes", lanes };
  }

  isConcealed({ match }: Seat): boolean {
    return this.#concealed.has(match);
  }

  /** The result that was kept back from a player, if one was. */
  disclosure({ match }: Seat): Message<"view"> | undefined {
    if (!this.#concealed.delete(match)) return undefined;
    const { view, result } = match;
    return { type: "view", view, events: [], result, toMove: false, own: false };
  }

  /** A finished match, seed and all. */
  replay({ match, fault, resultId: id }: Seat): Message<"replay"> {
    const { number, roomGame } = this.#deal;
    const text = formatMatch({ game: roomGame.manifest.name, match, id });
    return { type: "replay", round: number, text, unranked: fault };
  }

  #shown(match: Match, events: readonly GameEvent[]): NonNullable<Message<"round">["shown"]> {
    const { play } = this.#deal.roomGame.rules;
    const whole = { view: match.view, events, result: match.result };
    const shown = (play.kind === "secret" && !this.#isOver() && play.conceal?.(whole)) || whole;
    if (shown.result !== whole.result) this.#concealed.add(match);
    return { ...shown, events: [...shown.events] };
  }
}
