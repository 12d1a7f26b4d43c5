import { itemAt } from "../../engine/lists.ts";
import { padEnd, truncate } from "../../text/layout.ts";
import type { Frame } from "../../ui/frame.ts";
import { joinFitting, type Line, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import type { KeyHint } from "../../ui/widgets.ts";
import { drawChrome } from "../common/chrome.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";

export interface MenuItem {
  readonly name: string;
  readonly about: string;
  /** A word at the end of the row, such as `saved`. */
  readonly mark?: string | undefined;
  /** Shown under the list while the item is selected, as many as fit. */
  readonly details?: readonly Line[];
  /** A digit that opens it at once. */
  readonly digit?: string;
  /** Whether a blank row stands above it. */
  readonly apart?: boolean;
  open(): Promise<void>;
  options?: (() => Promise<void>) | undefined;
}

export type MenuAction = "open" | "options" | "help" | "quit";

const logo = {
  blocks: [
    "▄▀▀▀▄ ▄▀▀▀▄ ▀█▀ █▄  █ ▄▀▀▀▄ █▀▀▀▄",
    "█     █   █  █  █ ▀▄█ █   █ █▄▄▄▀",
    "▀▄▄▄▀ ▀▄▄▄▀ ▄█▄ █   █ ▀▄▄▄▀ █    ",
  ],
  ascii: [
    " __   __  ___         __   __ ",
    "/    /  \\  |   |\\ |  /  \\ |__)",
    "\\__  \\__/ _|_  | \\|  \\__/ |   ",
  ],
};

const widest = 78;
const nameWidth = 11;
const markWidth = 6;

function drawItem(frame: Frame, y: number, item: MenuItem, lit: boolean): void {
  const aboutWidth = frame.width - nameWidth - markWidth - 5;
  const about = padEnd(truncate(item.about, aboutWidth), aboutWidth + 1);
  const style = (own: Style) => (lit ? Style.accent | Style.inverse | (own & Style.bold) : own);
  frame.write(0, y, [
    span(`${lit ? "▸" : " "} ${item.digit ?? " "} `, style(Style.muted)),
    span(padEnd(item.name, nameWidth), style(Style.bold)),
    span(about, style(Style.plain)),
    span(padEnd(item.mark ?? "", markWidth), style(Style.warning)),
  ]);
}

/** The list of things to do. */
export function menuScene(
  items: readonly MenuItem[],
  first: MenuItem,
  { stack, notices }: UiContext,
  act: (action: MenuAction, item: MenuItem) => void,
): Scene {
  const rows = items.flatMap((item) => (item.apart ? [undefined, item] : [item]));
  let item = first;

  function move(steps: number): void {
    item = itemAt(items, (items.indexOf(item) + steps + items.length) % items.length);
  }

  return {
    minimum: () => ({ width: 36, height: rows.length + 2 }),
    draw(frame) {
      const options: KeyHint[] = item.options ? [["→", "options"]] : [];
      const body = drawChrome(frame, {
        title: "coinop",
        subtitle: "a terminal arcade",
        keys: [["↑↓", "move"], ...options, ["Enter", item.digit ? "play" : "open"]],
        lastKeys: [...stack.hintFor("help"), ...stack.hintFor("quit")],
        notice: notices.current(),
      });
      const art =
        body.height >= rows.length + 7 ? [...logo[frame.ascii ? "ascii" : "blocks"], ""] : [];
      const page = body.centred({ width: widest, height: art.length + rows.length + 2 });
      for (const [y, line] of art.entries()) page.writeCentred(y, line, Style.accent);
      for (const [y, row] of rows.entries()) {
        if (row) drawItem(page, art.length + y, row, row === item);
      }
      page.writeCentred(
        art.length + rows.length + 1,
        joinFitting(item.details ?? [], "   ", page.width),
      );
    },
    input(input) {
      if (input.kind !== "key") return;
      const { name } = input;
      const numbered = items.find(({ digit }) => digit === name);
      if (numbered) act("open", numbered);
      else if (["up", "k", "shift+tab"].includes(name)) move(-1);
      else if (["down", "j", "tab"].includes(name)) move(1);
      else if (name === "home" || name === "end") item = items.at(name === "home" ? 0 : -1) ?? item;
      else if (name === "enter" || name === "space") act("open", item);
      else if ((name === "right" || name === "o") && item.options) act("options", item);
      else if (input.action === "help" || name === "?") act("help", item);
      else if (name === "q" && stack.display.shortcuts.quit) act("quit", item);
    },
    wakeAt: () => notices.until,
  };
}
