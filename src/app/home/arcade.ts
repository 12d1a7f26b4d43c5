import { type FlagValues, overlayFlags } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue, manifestNamed } from "../../games/catalogue.ts";
import type { Context } from "../../session/context.ts";
import type { Profile } from "../../session/formats/profile.ts";
import { menuDefaults } from "../../session/menu-session.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import { modeLabel } from "../../session/records/wording.ts";
import { localDate } from "../../text/calendar.ts";
import { grouped } from "../../text/phrases.ts";
import type { ExtraItem, Front, MenuItem } from "./front.ts";
import { optionsForm, optionsShown, readOptions } from "./options.ts";
import { continuation, ordinarySave, savedGameQuestion, savesOnOffer } from "./saves.ts";

async function bestsOf({ load }: ListedGame, { bests, derived }: Profile) {
  const { records } = await load();
  const recency = (id: string) => derived?.recentIds.indexOf(id) ?? -1;
  return bests
    .toReversed()
    .sort((one, other) => recency(other.id) - recency(one.id))
    .map(
      ({ value, mode }) =>
        [`${grouped(value)} ${records?.ranking?.unit}`, modeLabel(records, mode)] as const,
    );
}

/** What the menu offers and what each choice does, whichever way it is shown. */
export class Arcade {
  readonly #front: Front;
  readonly #extras: readonly ExtraItem[];
  /** Options changed here, which last until the menu is left. */
  readonly #changes = new Map<ListedGame, FlagValues>();
  #context: Context;

  constructor(context: Context, front: Front, extras: readonly ExtraItem[]) {
    this.#context = context;
    this.#front = front;
    this.#extras = extras;
  }

  get context(): Context {
    return this.#context;
  }

  /** Whether there are several players, and none was named. */
  get mustAskWho(): boolean {
    const { shownPlayer, common, platform } = this.#context;
    return shownPlayer !== undefined && common.as === undefined && !platform.playerChosen;
  }

  async askWho(): Promise<void> {
    await this.attempt(async () => {
      const before = this.#context;
      this.#context = await (await import("../players/asking.ts")).askWho(before, this.#front);
      await before.platform.playerChosen?.(this.#context.player);
      if (this.#context.player.folder !== before.player.folder) this.#changes.clear();
    });
  }

  /** The rows as things now stand. */
  async items(): Promise<MenuItem[]> {
    const context = this.#context;
    const front = this.#front;
    const profiles = await context.store.currentProfiles(catalogue);
    const today = localDate(context.platform.clock.date());
    const saves = savesOnOffer(context);
    const continuing = saves.slice(0, 1).map((save) => ({
      name: "continue",
      about: continuation(save),
      preview: manifestNamed(save.game).preview,
      open: () => front.play(context, manifestNamed(save.game), {}, save),
    }));
    return [
      ...continuing,
      ...catalogue.map((manifest, index) =>
        this.#gameItem(manifest, index, profiles.get(manifest.name), ordinarySave(saves, manifest)),
      ),
      this.#dailyItem(profiles, today),
      {
        name: "stats",
        about: "Games played, streaks, bests and charts",
        preview: "menu/stats",
        open: () => front.showStatistics(context),
      },
      {
        name: "replays",
        about: "Watch a finished game again",
        preview: "menu/replays",
        open: () => front.browseReplays(context),
      },
      ...this.#extras.map((extra) => ({ ...extra, open: () => extra.open(context) })),
      {
        name: "settings",
        about: "Colours, animations and your own word lists",
        preview: "menu/settings",
        open: async () => {
          this.#context = await (await import("../settings/settings.ts")).changeSettings(
            context,
            front,
          );
        },
      },
      ...(context.shownPlayer ? [this.#playersItem()] : []),
    ];
  }

  /** Does what a row offers. Something that cannot be opened costs only a message. */
  async attempt(action: (() => Promise<void>) | undefined): Promise<void> {
    try {
      await action?.();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      await this.#front.tell("That cannot be opened", error.message);
    }
  }

  #gameItem(
    manifest: ListedGame,
    index: number,
    profile: Profile | undefined,
    save: StoredSave | undefined,
  ): MenuItem {
    const changes = this.#changes.get(manifest) ?? {};
    const chosen = overlayFlags(manifest.flags, menuDefaults(this.#context, manifest), changes);
    const details = optionsShown(manifest, chosen);
    return {
      name: manifest.name,
      about: manifest.about,
      preview: manifest.preview,
      digit: String(index + 1),
      mark: save ? "saved" : undefined,
      details,
      bests: profile?.bests.length ? () => bestsOf(manifest, profile) : undefined,
      open: () => this.#resumeOrPlay(manifest, changes, save),
      options:
        details.length > 0 ? () => this.#changeOptions(manifest, chosen, changes) : undefined,
    };
  }

  async #resumeOrPlay(manifest: ListedGame, flags: FlagValues, save?: StoredSave): Promise<void> {
    const front = this.#front;
    if (!save) return front.play(this.#context, manifest, flags);
    const answer = await front.choose(savedGameQuestion(manifest.name));
    if (answer === "resume") await front.play(this.#context, manifest, {}, save);
    else if (answer === "new") await front.play(this.#context, manifest, flags);
  }

  async #changeOptions(
    manifest: ListedGame,
    chosen: FlagValues,
    before: FlagValues,
  ): Promise<void> {
    const front = this.#front;
    const answers = await front.fill(manifest.name, optionsForm("Options", manifest, chosen));
    const changed = answers && (await readOptions(manifest, chosen, answers, front.pickFile));
    if (!changed) return;
    const changes = overlayFlags(manifest.flags, before, changed);
    await front.play(this.#context, manifest, changes);
    this.#changes.set(manifest, changes);
  }

  #playersItem(): MenuItem {
    return {
      name: "players",
      about: "Change who is playing, or see everyone's week",
      preview: "menu/together",
      open: () => this.askWho(),
    };
  }

  #dailyItem(profiles: ReadonlyMap<string, Profile>, today: string): MenuItem {
    const games = catalogue.filter(({ daily }) => daily);
    const done = games.filter(({ name }) => profiles.get(name)?.derived?.dailies.includes(today));
    return {
      name: "daily",
      about: `${done.length} of ${games.length} done today, the same for everyone`,
      preview: "menu/daily",
      details: games.map((game) => [game.name, done.includes(game) ? "done" : "to play"]),
      open: () => this.#front.showDaily(this.#context),
    };
  }
}
