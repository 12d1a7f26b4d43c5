import { InputError } from "../engine/input-error.ts";
import { ActiveMatch, type ArrivingMatch } from "../session/active-match.ts";
import type { Context } from "../session/context.ts";
import { parseMatchFile, playThrough } from "../session/formats/match-file.ts";
import type { Message } from "./messages.ts";
import { loadRoomGame, type RoomGame } from "./room-game.ts";

export interface OwnResult extends Pick<ArrivingMatch, "match" | "id" | "unranked"> {
  readonly round: number;
  readonly roomGame: RoomGame;
}

export interface KeptResult extends OwnResult {
  readonly standing: ActiveMatch["standing"];
}

/** Checks a round's replay as any stranger's. */
export async function readReplay({ round, text, unranked }: Message<"replay">): Promise<OwnResult> {
  const file = parseMatchFile(text, "its replay");
  const roomGame = await loadRoomGame(file.header.game);
  const { match, faults } = playThrough(file, roomGame.game);
  if (faults.length > 0 || !match.over) throw new InputError("its replay does not play to an end");
  return { round, roomGame, match, id: file.header.id, unranked };
}

/** Puts a finished round in the player's own history. */
export function keepResult(
  { store, platform, common }: Context,
  result: OwnResult,
  byHand: boolean,
): KeptResult {
  const { game, manifest } = result.roomGame;
  const byProgram = game.records?.timed && !byHand ? "the keys came from a program" : undefined;
  const played = new ActiveMatch(
    game,
    { ...result, game: manifest.name, unranked: result.unranked ?? byProgram },
    { store, clock: platform.clock, keeps: !common["no-save"] },
  );
  played.changed();
  return { ...result, standing: played.standing };
}
