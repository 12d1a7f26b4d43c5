import type { Player } from "../../session/players/players.ts";
import { truncate } from "../../text/layout.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import { type Line, lineWidth } from "../../ui/terminal/line.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { drawFooter } from "./footer.ts";

export interface Chrome {
  readonly title: string;
  /** Who is playing, where that needs saying. */
  readonly player?: Player | undefined;
  /** Beside the title, quietly. */
  readonly subtitle?: string | undefined;
  readonly status?: Line | undefined;
  /** In order of importance: those that do not fit are dropped from the end. */
  readonly keys: readonly KeyHint[];
  /** Keys that close the footer. The last of them is the way out, and is never dropped. */
  readonly lastKeys?: readonly KeyHint[];
  /** Takes the footer's place. */
  readonly notice?: string | undefined;
}

const shortestName = 6;
const longestName = 20;
const playerHues: Record<Player["colour"], Style> = {
  blue: Style.blue,
  orange: Style.red,
  green: Style.green,
  purple: Style.magenta,
  pink: Style.magenta,
  teal: Style.cyan,
  gold: Style.yellow,
};

/** The window that a body needs. */
export function withChrome(body: Size): Size {
  return { width: body.width, height: body.height + 2 };
}

function drawHeader(frame: Frame, { title, player, subtitle, status = "" }: Chrome): void {
  const chip = ` ${truncate(title, frame.width - 4)} `;
  let used = frame.write(1, 0, chip, Style.accent | Style.inverse | Style.bold);
  const statusStart = frame.width - 1 - lineWidth(status);
  if (player) {
    const room = Math.max(shortestName, Math.min(longestName, statusStart - used - 4));
    const style = playerHues[player.colour] | Style.inverse | Style.bold | Style.verbatim;
    used = frame.write(used + 1, 0, ` ${truncate(player.name, room)} `, style);
  }
  const subtitleRoom = statusStart - used - 3;
  if (subtitle && subtitleRoom > 3) {
    used = frame.write(used + 1, 0, truncate(subtitle, subtitleRoom), Style.muted);
  }
  frame.write(Math.max(used + 1, statusStart), 0, status);
}

/** Draws the header and the footer that all scenes share, and returns the body between them. */
export function drawChrome(frame: Frame, chrome: Chrome): Frame {
  const { keys, lastKeys, notice } = chrome;
  const bottom = frame.height - 1;
  drawHeader(frame, chrome);
  if (notice === undefined) {
    drawFooter(frame, keys, lastKeys);
  } else {
    frame.writeCentred(bottom, truncate(notice, frame.width), Style.warning | Style.bold);
    // It hides the hints, and there must still be a way out by touch.
    frame.onClick({ x: 0, y: bottom, width: frame.width, height: 1 }, "escape");
  }
  return frame.region({ x: 0, y: 1, width: frame.width, height: frame.height - 2 });
}
