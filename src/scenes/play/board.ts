import { inspect } from "../../app/play/inspection.ts";
import type { Game } from "../../contract/game.ts";
import type { Point } from "../../engine/grid.ts";
import type { Match } from "../../engine/match.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import type { Screen } from "../../ui/terminal/game-view.ts";
import { drawInspector, inspectorWidth } from "./inspector.ts";

export interface Board {
  readonly game: Game;
  readonly match: Match;
  readonly screen: Screen;
  readonly inspecting: boolean;
}

/** The window width that the inspector needs, if the body is too narrow for it. */
export function widthMissedByInspector(
  { screen, inspecting }: Board,
  width: number,
): number | undefined {
  if (!inspecting) return undefined;
  const needed = screen.minimum().width + inspectorWidth;
  return needed > width ? needed : undefined;
}

/** Draws a game with the inspector beside it, if there is room, and returns where the game is. */
export function drawBoard(body: Frame, board: Board): Point {
  const { game, match, screen, inspecting } = board;
  const beside = inspecting && widthMissedByInspector(board, body.width) === undefined;
  const width = body.width - (beside ? inspectorWidth : 0);
  screen.draw(body.region({ x: 0, y: 0, width, height: body.height }));
  if (beside) {
    const panel = body.region({ x: width, y: 0, width: inspectorWidth, height: body.height });
    drawInspector(panel, inspect(game, match));
  }
  return body.origin;
}
