import type { Files } from "../contract/files.ts";
import { type FlagValues, withFallbacks } from "../contract/flags.ts";
import type { Answers, Form } from "../contract/form.ts";
import type { Game } from "../contract/game.ts";
import type { ListedGame } from "../contract/manifest.ts";
import type { RoomRules } from "../contract/room.ts";
import type { Dealer } from "../contract/setup.ts";
import { InputError } from "../engine/input-error.ts";
import { seededRandom } from "../engine/random.ts";
import { catalogue, manifestNamed } from "../games/catalogue.ts";
import { listed } from "../text/phrases.ts";

export const roomGames = catalogue.filter(({ loadRoom }) => loadRoom);

/** A game that can be played in a room, loaded. */
export interface RoomGame {
  readonly manifest: ListedGame;
  readonly game: Game;
  readonly rules: RoomRules;
}

export async function loadRoomGame(name: string): Promise<RoomGame> {
  const manifest = manifestNamed(name);
  if (!manifest.loadRoom) {
    const names = roomGames.map((each) => each.name);
    throw new InputError(`${manifest.name} is played alone. A room plays ${listed(names, "or")}.`);
  }
  return { manifest, game: await manifest.load(), rules: await manifest.loadRoom() };
}

export type Ask = (form: Form) => Promise<Answers>;

/** The host's choice of game and flags, which deals one round after another. */
export class RoomDealer {
  readonly chosen: FlagValues;
  readonly roomGame: RoomGame;
  readonly seats: ReturnType<RoomRules["seats"]>;
  readonly hostKnows: boolean;
  readonly #flags: FlagValues;
  readonly #files: Files;
  readonly #ask: Ask | undefined;
  /** Stands in for `#ask` in a deal that a host's page has ordered. */
  #askPage: Ask | undefined;
  #dealer: { flags: string; dealer: Dealer<unknown> } | undefined;
  #dealt = 0;
  #previous: { options: unknown; result: unknown } | undefined;

  /** Flags or files that cannot be played are refused here, before anyone has joined. */
  static async open(
    name: string,
    chosen: FlagValues,
    files: Files,
    ask?: Ask,
  ): Promise<RoomDealer> {
    const dealer = new RoomDealer(await loadRoomGame(name), chosen, files, ask);
    await dealer.#dealerFor(
      Array.from({ length: dealer.seats.least }, (_, seat) => `Player ${seat}`),
    );
    return dealer;
  }

  private constructor(roomGame: RoomGame, chosen: FlagValues, files: Files, ask: Ask | undefined) {
    this.roomGame = roomGame;
    this.chosen = chosen;
    this.#flags = withFallbacks(roomGame.manifest.flags, chosen);
    this.#files = files;
    this.#ask = ask;
    this.seats = roomGame.rules.seats(this.#flags);
    this.hostKnows = roomGame.rules.hostKnows?.(this.#flags) ?? false;
  }

  async deal(names: readonly string[], seed: string, ask?: Ask): Promise<unknown> {
    this.#askPage = ask;
    const dealer = await this.#dealerFor(names);
    const options = await dealer.deal({
      index: this.#dealt,
      random: seededRandom(seed, "deal"),
      seeded: true,
      profile: undefined,
      previous: this.#previous,
    });
    this.#dealt += 1;
    const place = this.roomGame.rules.series?.place(options);
    // After its last word a list starts again, since each player has missed words of their own.
    this.#previous =
      place && place.number === place.of ? undefined : { options, result: undefined };
    return this.roomGame.rules.prepare?.(options) ?? options;
  }

  /** Notes a result of the last round, after which a game may change who starts. */
  finished(result: unknown): void {
    const previous = this.#previous;
    if (previous && !this.roomGame.rules.series?.place(previous.options))
      this.#previous = { ...previous, result };
  }

  async #dealerFor(names: readonly string[]): Promise<Dealer<unknown>> {
    const { game, rules } = this.roomGame;
    const flags = rules.flagsFor?.(this.#flags, names) ?? this.#flags;
    if (this.#dealer?.flags !== JSON.stringify(flags)) {
      const ask = this.#ask;
      const dealer = await game.setUp({
        flags,
        files: this.#files,
        face: "screen",
        ask: ask && ((form) => (this.#askPage ?? ask)(form)),
      });
      this.#dealer = { flags: JSON.stringify(flags), dealer };
    }
    return this.#dealer.dealer;
  }
}
