import { type FlagValues, overlayFlags } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import type { Help } from "../../contract/screen.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import { catalogue, manifestNamed } from "../../games/catalogue.ts";
import { type Profile, parseRemembered } from "../../session/formats/profile.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import { gameDefaults } from "../../session/settings.ts";
import { isDate, localDate } from "../../text/calendar.ts";
import { span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import { choose, tell } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import { showHelp } from "../common/help.ts";
import { playFromMenu } from "../play/play-game.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { type MenuAction, type MenuItem, menuScene } from "./menu-scene.ts";
import { changedFlags, optionsForm, optionsShown } from "./options.ts";

const help: Help = {
  about: [
    "Choose a game and press Enter. In every game, Esc pauses it and leads to its help or back here.",
    "Each game is also a command, with more options than the menu shows: coinop --help lists them. Colours and defaults are set with coinop config.",
  ],
  keys: [
    ["↑↓", "move"],
    ["Enter", "play, or open"],
    [`1-${catalogue.length}`, "play that game"],
    ["→", "change a game's main options, and play"],
  ],
};

class Menu {
  readonly #ui: UiContext;
  /** Options changed here, which last until the menu is left. */
  readonly #changes = new Map<ListedGame, FlagValues>();

  constructor(ui: UiContext) {
    this.#ui = ui;
  }

  /** The list stays on the stack beneath whatever it opens, and is made afresh after each. */
  async run(): Promise<void> {
    const { stack, context } = this.#ui;
    let selected: string | undefined;
    do {
      const items = this.#items(await context.store.currentProfiles(catalogue));
      const first = items.find(({ name }) => name === selected) ?? itemAt(items, 0);
      selected = await stack.show<string | undefined>((close) =>
        menuScene(items, first, this.#ui, (action, item) => {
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

  #items(profiles: ReadonlyMap<string, Profile>): MenuItem[] {
    const ui = this.#ui;
    const saves = ui.context.store.saves().filter(({ game }) => profiles.has(game));
    const continuing = saves.slice(0, 1).map((save) => ({
      name: "continue",
      about: `Go on with your game of ${save.game}`,
      open: () => playFromMenu(ui, manifestNamed(save.game), {}, save),
    }));
    return [
      ...continuing,
      ...catalogue.map((manifest, index) => {
        const save = saves.find(({ game, slot }) => game === manifest.name && !isDate(slot ?? ""));
        return this.#gameItem(manifest, index, profiles.get(manifest.name), save);
      }),
      this.#dailyItem(profiles),
      {
        name: "stats",
        about: "Games played, streaks, bests and charts",
        open: async () => (await import("../stats/stats-viewer.ts")).showStatistics(ui),
      },
      {
        name: "replays",
        about: "Watch a finished game again",
        open: async () => (await import("../replay/replay-list.ts")).browseReplays(ui),
      },
      {
        name: "machines",
        about: "Step through the state machines behind the games",
        open: async () => (await import("../machine/list.ts")).browseMachines(ui),
      },
    ];
  }

  #gameItem(
    manifest: ListedGame,
    index: number,
    profile: Profile | undefined,
    save: StoredSave | undefined,
  ): MenuItem {
    const changes = this.#changes.get(manifest) ?? {};
    const remembered = parseRemembered(manifest.flags, profile?.flags ?? {});
    const chosen = [
      manifest.fromMenu ?? {},
      remembered,
      gameDefaults(this.#ui.context.settings, manifest),
      changes,
    ].reduce((lower, upper) => overlayFlags(manifest.flags, lower, upper));
    const options = optionsShown(manifest, chosen).map(([label, value]) => [
      span(`${label} `, Style.muted),
      span(value, Style.accent),
    ]);
    return {
      name: manifest.name,
      about: manifest.about,
      digit: String(index + 1),
      mark: save ? "saved" : undefined,
      details: options,
      open: () => this.#resumeOrPlay(manifest, changes, save),
      options:
        options.length > 0 ? () => this.#changeOptions(manifest, chosen, changes) : undefined,
    };
  }

  async #resumeOrPlay(manifest: ListedGame, flags: FlagValues, save?: StoredSave): Promise<void> {
    if (!save) return playFromMenu(this.#ui, manifest, flags);
    const answer = await choose(this.#ui.stack, {
      title: manifest.name,
      text: "You have a saved game. A new one replaces it.",
      choices: [
        { label: "Continue it", answer: "resume" },
        { label: "Start a new game", answer: "new" },
      ],
    });
    if (answer === "resume") await playFromMenu(this.#ui, manifest, {}, save);
    else if (answer === "new") await playFromMenu(this.#ui, manifest, flags);
  }

  async #changeOptions(
    manifest: ListedGame,
    chosen: FlagValues,
    before: FlagValues,
  ): Promise<void> {
    const answers = await showForm(this.#ui.stack, manifest.name, optionsForm(manifest, chosen));
    if (!answers) return;
    const changes = overlayFlags(manifest.flags, before, changedFlags(manifest, chosen, answers));
    await playFromMenu(this.#ui, manifest, changes);
    this.#changes.set(manifest, changes);
  }

  #dailyItem(profiles: ReadonlyMap<string, Profile>): MenuItem {
    const today = localDate(this.#ui.stack.clock.date());
    const games = catalogue.filter(({ daily }) => daily);
    const done = games.filter(({ name }) => profiles.get(name)?.derived?.dailies.includes(today));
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
        if (manifest) await playFromMenu(this.#ui, manifest, { daily: true });
      },
    };
  }
}

export function runMenu(ui: UiContext): Promise<void> {
  return new Menu(ui).run();
}
