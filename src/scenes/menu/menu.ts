import { type FlagValues, overlayFlags } from "../../contract/flags.ts";
import type { Manifest } from "../../contract/manifest.ts";
import type { Help } from "../../contract/screen.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { catalogue, manifestNamed } from "../../games/catalogue.ts";
import type { Store } from "../../session/records/store.ts";
import { localDate } from "../../text/calendar.ts";
import { span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { choose, tell } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import { showHelp } from "../common/help.ts";
import type { UiContext } from "../play/play-scene.ts";
import { type MenuAction, type MenuItem, menuScene } from "./menu-scene.ts";
import { changedFlags, optionsForm, optionsShown } from "./options.ts";

/** What the menu can start. */
export interface Arcade {
  readonly store: Store;
  /** The flags that a game would be played with if none were given. */
  defaults(manifest: Manifest): FlagValues;
  play(manifest: Manifest, flags: FlagValues): Promise<void>;
  playDaily(manifest: Manifest): Promise<void>;
  resume(manifest: Manifest): Promise<void>;
  statistics(): Promise<void>;
  replays(): Promise<void>;
  machines(): Promise<void>;
}

const help: Help = {
  about: [
    "Choose a game and press Enter. In every game, F1 explains it and Esc pauses it and leads back here.",
    "Each game is also a command, with more options than the menu shows: coinop --help lists them. Colours and defaults are set with coinop config.",
  ],
  keys: [
    ["↑↓", "move"],
    ["Enter", "play, or open"],
    [`1-${catalogue.length}`, "play that game"],
    ["→", "change a game's main options, and play"],
    ["Ctrl+Q", "quit (q and Ctrl+C too)"],
  ],
};

class Menu {
  readonly #ui: UiContext;
  readonly #arcade: Arcade;
  /** Options changed here, which last until the menu is left. */
  readonly #changes = new Map<Manifest, FlagValues>();

  constructor(ui: UiContext, arcade: Arcade) {
    this.#ui = ui;
    this.#arcade = arcade;
  }

  /** The list stays on the stack beneath whatever it opens, and is made afresh after each. */
  async run(): Promise<void> {
    const { stack, notices } = this.#ui;
    let selected: string | undefined;
    do {
      const items = this.#items();
      const first = items.find(({ name }) => name === selected) ?? itemAt(items, 0);
      selected = await stack.show<string | undefined>((close) =>
        menuScene(items, first, notices, (action, item) => {
          if (action === "quit") close(undefined);
          else stack.follow(() => this.#act(action, item).then(() => close(item.name)));
        }),
      );
    } while (selected !== undefined);
  }

  async #act(action: Exclude<MenuAction, "quit">, item: MenuItem): Promise<void> {
    const { stack } = this.#ui;
    try {
      await (action === "help" ? showHelp(stack, "coinop", help) : item[action]?.());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await tell(stack, "That cannot be opened", error.message);
    }
  }

  #items(): MenuItem[] {
    const arcade = this.#arcade;
    const saved = arcade.store.savedGames(catalogue.map(({ name }) => name));
    const continuing = saved.slice(0, 1).map((name) => ({
      name: "continue",
      about: `Go on with your game of ${name}`,
      open: () => arcade.resume(manifestNamed(name)),
    }));
    return [
      ...continuing,
      ...catalogue.map((manifest, index) =>
        this.#gameItem(manifest, index, saved.includes(manifest.name)),
      ),
      this.#dailyItem(),
      { name: "stats", about: "Games played, streaks, bests and charts", open: arcade.statistics },
      { name: "replays", about: "Watch a finished game again", open: arcade.replays },
      {
        name: "machines",
        about: "Step through the state machines behind the games",
        open: arcade.machines,
      },
    ];
  }

  #gameItem(manifest: Manifest, index: number, saved: boolean): MenuItem {
    const changes = this.#changes.get(manifest) ?? {};
    const chosen = overlayFlags(manifest.flags, this.#arcade.defaults(manifest), changes);
    const options = optionsShown(manifest, chosen).map(([label, value]) => [
      span(`${label} `, Style.muted),
      span(value, Style.accent),
    ]);
    return {
      name: manifest.name,
      about: manifest.about,
      digit: String(index + 1),
      mark: saved ? "saved" : undefined,
      details: options,
      open: () => this.#resumeOr(manifest, () => this.#arcade.play(manifest, changes)),
      options:
        options.length > 0 ? () => this.#changeOptions(manifest, chosen, changes) : undefined,
    };
  }

  async #resumeOr(manifest: Manifest, play: () => Promise<void>): Promise<void> {
    if (!this.#arcade.store.hasSave(manifest.name)) return play();
    const answer = await choose(this.#ui.stack, {
      title: manifest.name,
      text: "You have a saved game. A new one replaces it.",
      choices: [
        { label: "Continue it", answer: "resume" },
        { label: "Start a new game", answer: "new" },
      ],
    });
    if (answer === "resume") await this.#arcade.resume(manifest);
    else if (answer === "new") await play();
  }

  async #changeOptions(manifest: Manifest, chosen: FlagValues, before: FlagValues): Promise<void> {
    const answers = await showForm(this.#ui.stack, manifest.name, optionsForm(manifest, chosen));
    if (!answers) return;
    const changes = overlayFlags(manifest.flags, before, changedFlags(manifest, chosen, answers));
    await this.#arcade.play(manifest, changes);
    this.#changes.set(manifest, changes);
  }

  #dailyItem(): MenuItem {
    const today = localDate(Date.now());
    const games = catalogue.filter(({ daily }) => daily);
    const done = games.filter(({ name }) => this.#arcade.store.profile(name).daily === today);
    const marks = games.map((manifest) =>
      done.includes(manifest)
        ? span(`${manifest.name}: done`, Style.good | Style.bold)
        : span(manifest.name, Style.muted),
    );
    return {
      name: "daily",
      about: `Today's games, the same for everyone: ${done.length} of ${games.length} done`,
      apart: true,
      details: marks,
      open: async () => {
        const choices = games.map((manifest) => ({
          label: manifest.name,
          note: done.includes(manifest) ? "done" : "",
          answer: manifest,
        }));
        const manifest = await choose(this.#ui.stack, {
          title: `Daily games for ${today}`,
          choices,
        });
        if (manifest) await this.#resumeOr(manifest, () => this.#arcade.playDaily(manifest));
      },
    };
  }
}

export function runMenu(ui: UiContext, arcade: Arcade): Promise<void> {
  return new Menu(ui, arcade).run();
}
