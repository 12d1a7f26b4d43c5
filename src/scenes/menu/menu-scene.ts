import type { MenuItem } from "../../app/home/front.ts";
import { itemAt } from "../../engine/lists.ts";
import { padEnd } from "../../text/layout.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { span } from "../../ui/terminal/line.ts";
import { drawSpriteFitted } from "../../ui/terminal/sprite.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { drawChrome } from "../common/chrome.ts";
import { drawSelection, rowAfterKey, scrolledTop, selectedStyle } from "../common/lists.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { menuGeometry } from "./geometry.ts";
import { drawPanelBeneath, drawPanelBeside, type Panel } from "./panel.ts";

export type MenuAction = "open" | "options" | "help" | "quit";

const nameWidth = 14;
const viKeys: Readonly<Record<string, string>> = { k: "up", j: "down" };

/** The list of things to do, with a preview of the selected one. */
export class MenuScene implements Scene {
  readonly #ui: UiContext;
  readonly #items: readonly MenuItem[];
  /** The items, with a blank row after the games. */
  readonly #rows: readonly (MenuItem | undefined)[];
  readonly #act: (action: MenuAction, item: MenuItem) => void;
  readonly #bests = new Map<MenuItem, Panel["bests"]>();
  #selected: MenuItem;
  #top = 0;

  constructor(
    ui: UiContext,
    items: readonly MenuItem[],
    first: MenuItem,
    act: (action: MenuAction, item: MenuItem) => void,
  ) {
    this.#ui = ui;
    this.#items = items;
    const afterGames = items.findLastIndex(({ digit }) => digit) + 1;
    this.#rows = [...items.slice(0, afterGames), undefined, ...items.slice(afterGames)];
    this.#selected = first;
    this.#act = act;
  }

  minimum(): Size {
    return { width: 36, height: 10 };
  }

  draw(frame: Frame): void {
    const { stack, notices, art } = this.#ui;
    const item = this.#selected;
    const options: KeyHint[] = item.options ? [["→", "options"]] : [];
    const switching: KeyHint[] = this.#ui.context.shownPlayer ? [["P", "player"]] : [];
    const body = drawChrome(frame, {
      title: "coinop",
      player: this.#ui.context.shownPlayer,
      subtitle: "a terminal arcade",
      keys: [["↑↓", "move"], ...options, ["Enter", item.digit ? "play" : "open"], ...switching],
      lastKeys: [...stack.hintFor("help"), ...stack.hintFor("quit")],
      notice: notices.current(),
    });
    const { logo, list, pitch, panel, beside } = menuGeometry(body, this.#rows.length);
    drawSpriteFitted(body.region(logo), art("menu/logo").sprite("logo"), { tint: Style.accent });
    this.#drawList(body.region(list), pitch, beside);
    const picture = item.preview === undefined ? undefined : art(item.preview).sprite("preview");
    const contents = { item, picture, bests: this.#bests.get(item) ?? [] };
    (beside ? drawPanelBeside : drawPanelBeneath)(body.region(panel), contents);
  }

  input(input: Input): void {
    if (input.kind !== "key") return;
    const { name } = input;
    const items = this.#items;
    const item = this.#selected;
    const row = rowAfterKey(viKeys[name] ?? name, items.indexOf(item), items.length);
    const numbered = items.find(({ digit }) => digit === name);
    const players = items.find((each) => each.name === "players");
    if (row !== undefined) this.#selected = itemAt(items, row);
    else if (numbered) this.#choose("open", numbered);
    else if (name === "enter" || name === "space") this.#choose("open", item);
    else if ((name === "right" || name === "o") && item.options) this.#choose("options", item);
    else if (name === "p" && players) this.#choose("open", players);
    else if (input.action === "help" || name === "?") this.#choose("help", item);
    else if (name === "q" && this.#ui.stack.display.shortcuts.quit) this.#choose("quit", item);
  }

  /** Bests need their game's words, so they are fetched once the frame has been painted. */
  wakeAt(): number | undefined {
    return this.#selected.bests && !this.#bests.has(this.#selected) ? 0 : this.#ui.notices.until;
  }

  wake(): void {
    const item = this.#selected;
    if (!item.bests || this.#bests.has(item)) return;
    this.#bests.set(item, []);
    this.#ui.stack.repaintAfter(item.bests().then((bests) => this.#bests.set(item, bests)));
  }

  #choose(action: MenuAction, item: MenuItem): void {
    this.#selected = item;
    this.#act(action, item);
  }

  #drawList(frame: Frame, pitch: number, beside: boolean): void {
    const shown = Math.floor(frame.height / pitch);
    const rows = this.#rows;
    this.#top = scrolledTop(this.#top, rows.indexOf(this.#selected), rows.length, shown);
    for (const [index, item] of rows.slice(this.#top, this.#top + shown).entries()) {
      if (!item) continue;
      const y = index * pitch + (pitch > 1 ? 1 : 0);
      if (item === this.#selected) drawSelection(frame, y, pitch > 1);
      this.#drawItem(frame.region({ x: 0, y, width: frame.width, height: pitch }), item, beside);
    }
  }

  #drawItem(row: Frame, item: MenuItem, beside: boolean): void {
    const lit = item === this.#selected;
    const style = (own: Style) => (lit ? selectedStyle : own);
    const end = row.write(0, 0, [
      span(`${lit ? "▸" : " "} ${item.digit ?? " "} `, style(Style.muted)),
      span(padEnd(item.name, nameWidth), style(Style.bold)),
    ]);
    if (item.mark) row.write(end, 0, item.mark, style(Style.warning));
    row.onClick({ x: 0, y: 0, width: row.width, height: row.height }, () =>
      this.#choose("open", item),
    );
    if (!item.options) return;
    const label = beside ? " » " : " options ";
    row.writeButton(
      row.width - label.length,
      0,
      label,
      () => this.#choose("options", item),
      style(Style.muted),
    );
  }
}
