import { Arcade } from "../../app/home/arcade.ts";
import type { ExtraItem, Front } from "../../app/home/front.ts";
import { itemAt } from "../../engine/lists.ts";
import { catalogue } from "../../games/catalogue.ts";
import type { Context } from "../../session/context.ts";
import type { Help } from "../../ui/terminal/game-view.ts";
import { drawChrome } from "../common/chrome.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { MenuScene } from "./menu-scene.ts";

const help: Help = {
  about: [
    "Choose a game and press Enter, or click its name. In every game, Esc pauses and leads to the game's help or back to this menu.",
    "Each game is also a command, with more options than the menu shows. Run coinop --help to see them.",
    "If someone else plays here too, coinop players add NAME gives them records of their own.",
  ],
  keys: [
    ["↑↓", "move"],
    ["Enter", "play, or open"],
    [`1-${catalogue.length}`, "play that game"],
    ["→", "change a game's main options, and play"],
  ],
};

/** The first question stands on this, since the menu would be one player's. */
const backdrop: Scene = {
  minimum: () => ({ width: 1, height: 2 }),
  draw: (frame) => drawChrome(frame, { title: "coinop", keys: [] }),
  input() {},
};

/** Nothing that the menu leads to is loaded before it is chosen, for the sake of the first frame. */
function fullScreenFront(ui: UiContext): Front {
  const { stack } = ui;
  const within = (context: Context) => ({ ...ui, context });
  return {
    choose: async (question) => (await import("../common/dialogs.ts")).choose(stack, question),
    tell: async (title, text) => (await import("../common/dialogs.ts")).tell(stack, title, text),
    fill: async (...form) => (await import("../common/form.ts")).showForm(stack, ...form),
    pickFile: async (wanted) => (await import("../files/file-picker.ts")).pickFile(ui, wanted),
    read: async (title, lines) =>
      (await import("../common/reader.ts")).read(stack, title, () => lines),
    showTheme: (theme) => stack.display.setTheme?.(theme),
    play: async (context, ...game) =>
      (await import("../play/play-game.ts")).playFromMenu(within(context), ...game),
    showDaily: async (context) =>
      (await import("../daily/daily-scene.ts")).showDaily(within(context)),
    showStatistics: async (context) =>
      (await import("../stats/stats-viewer.ts")).showStatistics(within(context)),
    browseReplays: async (context) =>
      (await import("../replay/replay-list.ts")).browseReplays(within(context)),
  };
}

/** The menu in full screen, with any rows that only this platform has. */
export async function runMenu(ui: UiContext, extras: readonly ExtraItem[] = []): Promise<void> {
  const { stack } = ui;
  const machines: ExtraItem = {
    name: "machines",
    about: "Step through the state machines behind the games",
    preview: "menu/machines",
    open: async (context) =>
      (await import("../machine/list.ts")).browseMachines({ ...ui, context }),
  };
  const arcade = new Arcade(ui.context, fullScreenFront(ui), [...extras, machines]);
  const showHelp = async () => (await import("../common/help.ts")).showHelp(stack, "coinop", help);
  if (arcade.mustAskWho) {
    await stack.show<undefined>((close) => {
      stack.follow(() => arcade.askWho().then(() => close(undefined)));
      return backdrop;
    });
  }
  let selected: string | undefined;
  // The list stays on the stack beneath whatever it opens, and is made afresh after each.
  do {
    const items = await arcade.items();
    const first = items.find(({ name }) => name === selected) ?? itemAt(items, 0);
    selected = await stack.show<string | undefined>(
      (close) =>
        new MenuScene({ ...ui, context: arcade.context }, items, first, (action, item) => {
          if (action === "quit") return close(undefined);
          const work = action === "help" ? showHelp : item[action];
          stack.follow(() => arcade.attempt(work).then(() => close(item.name)));
        }),
    );
  } while (selected !== undefined);
}
