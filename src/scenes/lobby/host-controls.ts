import { optionsForm, optionsShown, readOptions } from "../../app/home/options.ts";
import { overlayFlags } from "../../contract/flags.ts";
import type { Choice } from "../../contract/form.ts";
import { InputError } from "../../engine/input-error.ts";
import { itemAt } from "../../engine/lists.ts";
import type { Hosting } from "../../rooms/hosting.ts";
import { roomGames } from "../../rooms/room-game.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { choose, tell } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import type { UiContext } from "../stack/ui-context.ts";
import type { Invitation } from "./lobby-view.ts";
import { qrCode } from "./qr-code.ts";

/** The player backed out of a form that a deal had opened. */
export class BackedOut extends Error {}

/** What the host can do to their room. */
export class HostControls {
  readonly #ui: UiContext;
  readonly #hosting: Hosting;
  readonly #qr: Invitation["qr"];
  /** The round whose podium has given way to the link and its QR code. */
  #invitingAfter: number | undefined;

  constructor(ui: UiContext, hosting: Hosting) {
    this.#ui = ui;
    this.#hosting = hosting;
    this.#qr = qrCode(this.link);
  }

  get link(): string {
    return itemAt(this.#hosting.links, 0);
  }

  get isInviting(): boolean {
    return this.#invitingAfter === this.#hosting.room.rounds;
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
      isLocked: this.#hosting.room.roster.isLocked,
      options: options.map(([label, value]) => `${label}: ${value}`).join(" · "),
    };
  }

  keys(): KeyHint[] {
    const hasResults = this.#hosting.room.state === "results";
    const invite: KeyHint[] = hasResults ? [["i", this.isInviting ? "podium" : "invite"]] : [];
    return [
      ["Enter", "start"],
      ["g", "game"],
      ["o", "options"],
      ...invite,
      ["w", this.#hosting.isWatching ? "play" : "watch"],
      ["x", "remove"],
    ];
  }

  /** What a key does between rounds, if anything. */
  actionFor(key: string): (() => Promise<void>) | undefined {
    const actions = new Map<string, () => Promise<void>>([
      ["enter", () => this.#hosting.room.start()],
      ["i", async () => this.#toggleInvitation()],
      ["g", () => this.#changeGame()],
      ["o", () => this.#changeOptions()],
      ["w", async () => this.#hosting.setWatching(!this.#hosting.isWatching)],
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
      {
        label: room.roster.isLocked ? "Unlock the room" : "Lock the room",
        note: room.roster.isLocked ? "anyone with the link can join" : "nobody new can join",
        answer: () => {
          room.roster.isLocked = !room.roster.isLocked;
        },
      },
      { label: "Close the room", answer: () => room.close() },
    ];
  }

  #toggleInvitation(): void {
    this.#invitingAfter = this.isInviting ? undefined : this.#hosting.room.rounds;
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (error instanceof InputError)
        await tell(this.#ui.stack, "That cannot be done", error.message);
      else if (!(error instanceof BackedOut)) throw error;
    }
  }

  async #changeGame(): Promise<void> {
    const choices = roomGames.map(({ name }) => ({ label: name, answer: name }));
    const first = roomGames.indexOf(this.#hosting.room.dealer.roomGame.manifest);
    const name = await choose(this.#ui.stack, { title: "The next game", choices, first });
    if (name !== undefined) await this.#hosting.changeGame(name);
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
    if (changes) await this.#hosting.changeGame(name, overlayFlags(flags, chosen, changes));
  }

  async #remove(): Promise<void> {
    const { room, guests: others } = this.#hosting;
    if (others.length === 0) return tell(this.#ui.stack, "Remove someone", "Nobody else is here.");
    const choices = others.map((member) => ({ label: member.name, answer: member }));
    const member = await choose(this.#ui.stack, { title: "Remove someone", choices });
    if (member) room.remove(member);
  }
}
