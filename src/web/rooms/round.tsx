import { useEffect } from "preact/hooks";
import type { RoomSummary } from "../../app/lobby/model.ts";
import type { SharedRound } from "../../app/lobby/shared-round.ts";
import type { Controls } from "../../contract/controller.ts";
import { roundName } from "../../rooms/wording.ts";
import { capitalised } from "../../text/phrases.ts";
import { classes } from "../../ui/web/button.tsx";
import { useAnnouncement } from "../../ui/web/live-region.tsx";
import { playSound } from "../../ui/web/sound.ts";
import { Commands } from "./commands.tsx";
import { Lanes } from "./lanes.tsx";
import { useVisit } from "./use-visit.ts";

export function Countdown({ room, seconds }: { room: RoomSummary; seconds: number }) {
  useAnnouncement(`${roundName(room)} starts in three seconds.`);
  useEffect(() => playSound("tap"), [seconds]);
  return (
    <div class="room-countdown">
      <b key={seconds}>{seconds}</b>
      <h2 class="room-headline">
        Get ready for {room.series ? roundName(room).toLowerCase() : room.game}
      </h2>
    </div>
  );
}

interface GameBoardProps {
  readonly game: string;
  readonly board: Controls<unknown, unknown>;
  /** Without it, the game is only looked at. */
  readonly round?: SharedRound;
}

/** A game's own board, as in playing alone. */
export function GameBoard({ game, board, round }: GameBoardProps) {
  const { lobby, views } = useVisit();
  const Board = views.get(game)?.Board;
  return (
    <div class="board">
      {Board && (
        <Board
          model={board.model()}
          commands={board.commands()}
          send={(intent, cause) =>
            lobby.send({ type: "board", intent }, cause && lobby.timeOf(cause.timeStamp))
          }
          now={() => round?.now() ?? 0}
          paused={false}
          watched={!round?.takesInput}
        />
      )}
    </div>
  );
}

export function RoundPage({ room, round }: { room: RoomSummary; round: SharedRound }) {
  const { board, lanes, status, isWide } = round;
  const isHost = useVisit().hosting !== undefined;
  const said = status && !(isHost && status.kind === "watching") ? status : undefined;
  useAnnouncement(said?.kind === "done" ? "You have finished." : said?.text);
  return (
    <>
      <div class={classes("room-round", !isWide && "beside")}>
        {lanes.length > 0 && <Lanes lanes={lanes} wall={!board} isRace={round.isRace} />}
        {board && <GameBoard game={room.game} board={board} round={round} />}
      </div>
      <div class={classes("room-foot row centred", lanes.length === 0 && "steady")}>
        {said && <p class={`room-status ${said.kind}`}>{capitalised(said.text)}</p>}
        <Commands />
      </div>
    </>
  );
}
