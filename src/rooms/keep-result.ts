import { InputError } from "../engine/input-error.ts";
import { ActiveMatch } from "../session/active-match.ts";
import type { Context } from "../session/context.ts";
import { parseMatchFile, playThrough } from "../session/formats/match-file.ts";
import type { Message } from "./messages.ts";
import { loadRoomGame, type RoomGame } from "./room-game.ts";

export interface KeptResult {
  readonly roomGame: RoomGame;
  readonly played: ActiveMatch;
}

/** Checks a round's replay as any stranger's, and puts its result in the player's own history. */
export async function keepResult(
  { store, platform, common }: Context,
  { text, unranked }: Message<"replay">,
  byHand: boolean,
): Promise<KeptResult> {
  const file = parseMatchFile(text, "its replay");
  const roomGame = await loadRoomGame(file.header.game);
  const { game, manifest } = roomGame;
  const { match, faults } = playThrough(file, game);
  if (faults.length > 0 || !match.over) throw new InputError("its replay does not play to an end");
  const byProgram = game.records?.timed && !byHand ? "the keys came from a program" : undefined;
  const stored = {
    game: manifest.name,
    match,
    id: file.header.id,
    unranked: unranked ?? byProgram,
  };
  const played = new ActiveMatch(game, stored, {
    store,
    clock: platform.clock,
    keeps: !common["no-save"],
  });
  played.changed();
  return { roomGame, played };
}
