import { type FlagValues, overlayFlags } from "../../contract/flags.ts";
import type { ListedGame } from "../../contract/manifest.ts";
import { InputError } from "../../engine/input-error.ts";
import { catalogue, manifestNamed } from "../../games/catalogue.ts";
import type { Context } from "../../session/context.ts";
import type { Profile } from "../../session/formats/profile.ts";
import { menuDefaults } from "../../session/menu-session.ts";
import type { StoredSave } from "../../session/records/saves.ts";
import { modeLabel } from "../../session/records/wording.ts";
import { addDays, isDate, localDate } from "../../text/calendar.ts";
import { grouped } from "../../text/phrases.ts";
import type { ExtraItem, Front, MenuItem } from "./front.ts";
import { optionsForm, optionsShown, readOptions } from "./options.ts";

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

  /** The rows as things now stand. */
  async items(): Promise<MenuItem[]> {
    const context = this.#context;
    const front = this.#front;
    const profiles = await context.store.currentProfiles(catalogue);
    const saves = context.store.saves().filter(({ game }) => profiles.has(game));
    const today = localDate(context.platform.clock.date());
    const current = saves.filter(({ slot = "" }) => !isDate(slot) || slot >= addDays(today, -1));
    const continuing = current.slice(0, 1).map((save) => ({
      name: "continue",
      about: `Go on with your ${isDate(save.slot ?? "") ? "daily " : ""}game of ${save.game}`,
      preview: manifestNamed(save.game).preview,
      open: () => front.play(context, manifestNamed(save.game), {}, save),
    }));
    return [
      ...continuing,
      ...catalogue.map((manifest, index) => {
        const save = saves.find(({ game, slot }) => game === manifest.name && !isDate(slot ?? ""));
        return this.#gameItem(manifest, index, profiles.get(manifest.name), save);
      }),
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
          this.#context = await (await import("./settings.ts")).changeSettings(context, front);
        },
      },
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
    const answer = await front.choose({
      title: manifest.name,
      text: "You have a saved game. A new one replaces it.",
      choices: [
        { label: "Continue it", answer: "resume" },
        { label: "Start a new game", answer: "new" },
      ],
    });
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
