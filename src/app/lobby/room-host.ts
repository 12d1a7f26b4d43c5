import { type FlagValues, withFallbacks } from "../../contract/flags.ts";
import type { Host } from "../../contract/host.ts";
import { type GameEvent, type GameTypes, type Refused, refuse } from "../../engine/rules.ts";
import type { JoinedRound } from "../../rooms/joined-round.ts";
import type { KeptResult } from "../../rooms/keep-result.ts";
import { playersFlags } from "../../session/chosen-flags.ts";
import type { Context } from "../../session/context.ts";

type ShownRound = Pick<JoinedRound, "roomGame" | "options" | "view" | "events" | "toMove" | "now">;

/** The host of a game's controller in a room. Moves go to the room, and the view comes from it. */
export class RoomHost implements Host<GameTypes> {
  readonly replaying: boolean;
  readonly result: unknown;
  readonly flags: FlagValues;
  readonly room: ShownRound;
  readonly #send: (move: string) => Refused | undefined;

  constructor(
    context: Context,
    round: ShownRound,
    send: (move: string) => Refused | undefined,
    result?: unknown,
  ) {
    const { manifest } = round.roomGame;
    // How the game looks is the player's own choice.
    this.flags = withFallbacks(manifest.flags, playersFlags(context, manifest));
    this.room = round;
    this.#send = send;
    this.result = result;
    this.replaying = result !== undefined;
  }

  get options(): unknown {
    return this.room.options;
  }

  get view(): unknown {
    return this.room.view;
  }

  get events(): readonly GameEvent[] {
    return this.room.events;
  }

  now(): number {
    return this.room.now();
  }

  play(move: unknown): Refused | undefined {
    return this.#send(this.room.roomGame.game.rules.formatMove(move));
  }
}

/** For looking at a game that is over. Its result is one that the rules have borne out. */
export function finishedHost(context: Context, { roomGame, match }: KeptResult): RoomHost {
  const { options, view, events, result } = match;
  const round = { roomGame, options, view, events, toMove: false, now: () => 0 };
  return new RoomHost(context, round, () => refuse("The round is over."), result);
}
