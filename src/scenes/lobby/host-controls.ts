import { type FlagValues, overlayFlags } from "../../contract/flags.ts";
import type { Choice } from "../../contract/form.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Hosting } from "../../rooms/hosting.ts";
import type { RoomClient } from "../../rooms/room-client.ts";
import { roomGames } from "../../rooms/room-game.ts";
import type { Member } from "../../rooms/roster.ts";
import type { KeyHint } from "../../ui/widgets.ts";
import { choose, tell } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import { optionsForm, optionsShown, readOptions } from "../menu/options.ts";
import type { UiContext } from "../stack/ui-context.ts";
import type { Invitation } from "./lobby-view.ts";
import { qrCode } from "./qr-code.ts";

/** The player backed out of a form that a deal had opened. */
export class BackedOut extends Error {}

/** What the host can do to their room. */
export class HostControls {
  readonly #ui: UiContext;
  readonly #hosting: Hosting;
  readonly #client: RoomClient;
  readonly #qr: Invitation["qr"];
  /** Each game's flags as they were last played here. */
  readonly #chosen = new Map<string, FlagValues>();

  constructor(ui: UiContext, hosting: Hosting, client: RoomClient) {
    this.#ui = ui;
    this.#hosting = hosting;
    this.#client = client;
    this.#qr = qrCode(itemAt(hosting.links, 0));
  }

  get invitation(): Invitation {
    const { chosen, roomGame } = this.#hosting.room.dealer;
    const isSet = (label: string) =>
      Object.entries(roomGame.rules.menu).some(
        ([name, flag]) => flag.menu?.label === label && chosen[name],
      );
    const options = optionsShown({ flags: roomGame.rules.menu }, chosen).filter(([label]) =>
      isSet(label),
    );
    return {
      links: this.#hosting.links,
      qr: this.#qr,
      options: options.map(([label, value]) => `${label}: ${value}`).join(" · "),
    };
  }

  keys(): KeyHint[] {
    return [
      ["Enter", "start"],
      ["g", "game"],
      ["o", "options"],
      ["w", this.#me?.watching ? "play" : "watch"],
      ["x", "remove"],
    ];
  }

  /** What a key does between rounds, if anything. */
  actionFor(key: string): (() => Promise<void>) | undefined {
    const actions = new Map<string, () => Promise<void>>([
      ["enter", () => this.#hosting.room.start()],
      ["g", () => this.#changeGame()],
      ["o", () => this.#changeOptions()],
      ["w", async () => this.#me && this.#hosting.room.setWatching(this.#me, !this.#me.watching)],
      ["x", () => this.#remove()],
    ]);
    const action = actions.get(key.toLowerCase());
    return action && (() => this.#attempt(action));
  }

  /** For the menu behind Esc, which also opens during a round. */
  choices(): Choice<() => Promise<void> | void>[] {
    const { room } = this.#hosting;
    return [
      ...(room.state === "playing"
        ? [{ label: "End this round", answer: () => room.endRound() }]
        : []),
      { label: "Remove someone", answer: () => this.#remove() },
      { label: "Close the room", answer: () => room.close() },
    ];
  }

  get #me(): Member | undefined {
    return this.#hosting.room.roster.all.find(({ id }) => id === this.#client.me?.id);
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (error instanceof InputError) await tell(this.#ui.stack, "Not yet", error.message);
      else if (!(error instanceof BackedOut)) throw error;
    }
  }

  async #changeGame(): Promise<void> {
    const choices = roomGames.map(({ name }) => ({ label: name, answer: name }));
    const name = await choose(this.#ui.stack, { title: "The next game", choices });
    const { chosen, roomGame } = this.#hosting.room.dealer;
    this.#chosen.set(roomGame.manifest.name, chosen);
    if (name !== undefined) await this.#play(name, this.#chosen.get(name) ?? {});
  }

  async #changeOptions(): Promise<void> {
    const { chosen, roomGame } = this.#hosting.room.dealer;
    const { name, flags } = roomGame.manifest;
    const offered = { flags: roomGame.rules.menu };
    const answers = await showForm(this.#ui.stack, name, optionsForm("Options", offered, chosen));
    const { pickFile } = await import("../files/file-picker.ts");
    const changes =
      answers &&
      (await readOptions(offered, chosen, answers, (wanted) => pickFile(this.#ui, wanted)));
    if (changes) await this.#play(name, overlayFlags(flags, chosen, changes));
  }

  async #play(name: string, flags: FlagValues): Promise<void> {
    const { room } = this.#hosting;
    const dealer = await this.#hosting.openDealer(name, flags);
    room.changeGame(dealer);
    if (dealer.hostKnows && this.#me) room.setWatching(this.#me, true);
  }

  async #remove(): Promise<void> {
    const { room } = this.#hosting;
    const others = room.roster.all.filter(
      (member) => member !== this.#me && member.presence !== "left",
    );
    if (others.length === 0) return tell(this.#ui.stack, "Remove someone", "Nobody else is here.");
    const choices = others.map((member) => ({ label: member.name, answer: member }));
    const member = await choose(this.#ui.stack, { title: "Remove someone", choices });
    if (member) room.remove(member);
  }
}
