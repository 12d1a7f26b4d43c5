import { optionsForm, readOptions } from "../../app/home/options.ts";
import type { Lobby } from "../../app/lobby/controller.ts";
import type { Desk, Setup } from "../../app/lobby/model.ts";
import type { Choice } from "../../contract/form.ts";
import { type Order, optionsOrder } from "../../rooms/orders.ts";
import { roomGames } from "../../rooms/room-game.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { choose, tell } from "../common/dialogs.ts";
import { showForm } from "../common/form.ts";
import type { UiContext } from "../stack/ui-context.ts";

type Action = () => Promise<void> | void;

/** The host's keys and dialogs. */
export class HostControls {
  readonly #ui: UiContext;
  readonly #lobby: Lobby;
  readonly #privateLink: string;

  constructor(ui: UiContext, lobby: Lobby, privateLink: string) {
    this.#ui = ui;
    this.#lobby = lobby;
    this.#privateLink = privateLink;
  }

  keys(): KeyHint[] {
    const { room, stage, me, marks } = this.#lobby.model();
    if (marks)
      return [
        ["i", stage.kind === "marks" ? "invite" : "marks"],
        ["x", "remove"],
      ];
    const invite: KeyHint = ["i", stage.kind === "podium" ? "invite" : "podium"];
    return [
      ["Enter", "start"],
      ["g", "game"],
      ["o", "options"],
      ...(room?.state === "results" ? [invite] : []),
      ["w", me?.watching ? "play" : "watch"],
      ["x", "remove"],
    ];
  }

  /** What a key does between rounds, if anything. */
  actionFor(key: string, { setup }: Desk): Action | undefined {
    const { stage, me } = this.#lobby.model();
    const actions = new Map<string, Action>([
      ["i", () => this.#lobby.send({ type: "invite", shown: stage.kind !== "lobby" })],
      ["x", () => this.#remove()],
    ]);
    if (setup) {
      actions.set("enter", () => this.#order({ type: "start" }));
      actions.set("g", () => this.#changeGame(setup));
      actions.set("o", () => this.#changeOptions(setup));
      actions.set("w", () => this.#order({ type: "watch", watch: !me?.watching }));
    }
    return actions.get(key.toLowerCase());
  }

  /** For the menu behind Esc, which also opens during a round. */
  choices({ isLocked, links }: Desk): Choice<Action>[] {
    const end = { label: "End this round", answer: () => this.#order({ type: "end" }) };
    const address = { label: "Show another address", answer: () => this.#changeAddress(links) };
    return [
      ...(this.#lobby.model().stage.kind === "playing" ? [end] : []),
      { label: "Remove someone", answer: () => this.#remove() },
      {
        label: isLocked ? "Unlock the room" : "Lock the room",
        note: isLocked ? "anyone with the link can join" : "nobody new can join",
        answer: () => this.#order({ type: "lock", locked: !isLocked }),
      },
      ...(links.length > 1 ? [address] : []),
      {
        label: "Run it from a browser",
        note: "shows a private link",
        answer: () => tell(this.#ui.stack, "Keep this link to yourself", this.#privateLink),
      },
      { label: "Close the room", answer: () => this.#order({ type: "close" }) },
    ];
  }

  async #order(order: Order): Promise<void> {
    await this.#lobby.controller.obey(order);
    const problem = this.#lobby.model().desk?.problem;
    if (problem !== undefined) await tell(this.#ui.stack, "That cannot be done", problem);
  }

  async #changeAddress(links: readonly string[]): Promise<void> {
    const choices = links.map((link) => ({ label: link, answer: link }));
    const link = await choose(this.#ui.stack, { title: "The address to show", choices });
    if (link !== undefined) this.#lobby.send({ type: "address", link });
  }

  async #changeGame({ roomGame }: Setup): Promise<void> {
    const choices = roomGames.map(({ name }) => ({ label: name, answer: name }));
    const first = roomGames.indexOf(roomGame.manifest);
    const game = await choose(this.#ui.stack, { title: "The next game", choices, first });
    if (game !== undefined) await this.#order({ type: "game", game });
  }

  async #changeOptions({ chosen, roomGame: { manifest, rules } }: Setup): Promise<void> {
    const offered = { flags: rules.menu };
    const form = optionsForm("Options", offered, chosen);
    const answers = await showForm(this.#ui.stack, manifest.name, form);
    const { pickFile } = await import("../files/file-picker.ts");
    const changes =
      answers &&
      (await readOptions(offered, chosen, answers, (wanted) => pickFile(this.#ui, wanted)));
    if (changes) await this.#order(optionsOrder(changes));
  }

  async #remove(): Promise<void> {
    const guests = this.#lobby.model().desk?.guests ?? [];
    if (guests.length === 0) return tell(this.#ui.stack, "Remove someone", "Nobody else is here.");
    const choices = guests.map(({ name, id }) => ({ label: name, answer: id }));
    const id = await choose(this.#ui.stack, { title: "Remove someone", choices });
    if (id !== undefined) await this.#order({ type: "remove", id });
  }
}
