import { textWidth } from "../../text/graphemes.ts";
import { truncate } from "../../text/layout.ts";
import type { Frame, Size } from "../../ui/frame.ts";
import { type Line, lineWidth } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { hintLine, type KeyHint, keyLabel } from "../../ui/widgets.ts";

export interface Chrome {
  readonly title: string;
  /** Beside the title, quietly. */
  readonly subtitle?: string | undefined;
  readonly status?: Line | undefined;
  /** In order of importance: those that do not fit are dropped from the end. */
  readonly keys: readonly KeyHint[];
  /** Keys that close the footer, and are the last to be dropped. */
  readonly lastKeys?: readonly KeyHint[];
  /** Takes the footer's place. */
  readonly notice?: string | undefined;
}

/** The window that a body needs. */
export function withChrome(body: Size): Size {
  return { width: body.width, height: body.height + 2 };
}

function fittingKeys({ keys, lastKeys = [] }: Chrome, frame: Frame): KeyHint[] {
  const widthOf = ([label, action]: KeyHint) =>
    textWidth(keyLabel(label, frame.ascii)) + textWidth(action) + 3;
  let room = frame.width + 2;
  const fits = (hint: KeyHint) => {
    room -= widthOf(hint);
    return room >= 0;
  };
  const leading = keys.slice(0, 1).filter(fits);
  const closing = lastKeys.filter(fits);
  return [...leading, ...keys.slice(1).filter(fits), ...closing];
}

/** Draws the header and the footer that all scenes share, and returns the body between them. */
export function drawChrome(frame: Frame, chrome: Chrome): Frame {
  const { title, subtitle, status, notice } = chrome;
  let used = frame.write(
    1,
    0,
    ` ${truncate(title, frame.width - 4)} `,
    Style.accent | Style.inverse | Style.bold,
  );
  if (subtitle) used = frame.write(used + 1, 0, subtitle, Style.muted);
  if (status !== undefined) {
    frame.write(Math.max(used + 2, frame.width - 1 - lineWidth(status)), 0, status);
  }
  const bottom = frame.height - 1;
  if (notice === undefined)
    frame.writeCentred(bottom, hintLine(fittingKeys(chrome, frame), frame.ascii));
  else frame.writeCentred(bottom, truncate(notice, frame.width), Style.warning | Style.bold);
  return frame.region({ x: 0, y: 1, width: frame.width, height: frame.height - 2 });
}
