import type { Choice } from "../../contract/form.ts";
import type { Hosting } from "../../rooms/hosting.ts";
import type { RoomClient, RoomNews } from "../../rooms/room-client.ts";
import { earliest } from "../../ui/terminal/animation.ts";
import type { Frame, Size } from "../../ui/terminal/frame.ts";
import type { TerminalView } from "../../ui/terminal/game-view.ts";
import type { Input } from "../../ui/terminal/input.ts";
import { Style } from "../../ui/terminal/style.ts";
import type { KeyHint } from "../../ui/terminal/widgets.ts";
import { drawChrome, withChrome } from "../common/chrome.ts";
import { choose } from "../common/dialogs.ts";
import { showHelp } from "../common/help.ts";
import type { Scene } from "../stack/scene-stack.ts";
import type { UiContext } from "../stack/ui-context.ts";
import { HostControls } from "./host-controls.ts";
import { drawCountdown, drawLobby } from "./lobby-view.ts";
import { ResultsView } from "./results-view.ts";
import { RoundView } from "./round-view.ts";

const leastBody: Size = { width: 40, height: 16 };
const lostNotice = "The connection is lost. Trying again...";

const about = [
  "The host starts each round, and can change the game between rounds. Whoever arrives during a round watches it, and plays the next.",
  "A place earns one point, and one more for each player below it. Your results go into your own history.",
  "Nothing pauses a round. If you lose the connection, your seat waits for you.",
];

/** A room in full screen, for the host and for a player alike. */
export class RoomScene implements Scene {
  readonly #ui: UiContext;
  readonly #client: RoomClient;
  readonly #controls: HostControls | undefined;
  readonly #views: ReadonlyMap<string, TerminalView>;
  #view: RoundView | undefined;
  #lastResults: ResultsView | undefined;
  #parting: { readonly farewell: string; done(): void } | undefined;

  constructor(
    ui: UiContext,
    client: RoomClient,
    hosting: Hosting | undefined,
    views: ReadonlyMap<string, TerminalView>,
  ) {
    this.#views = views;
    this.#ui = ui;
    this.#client = client;
    this.#controls = hosting && new HostControls(ui, hosting);
    client.listen((news) => {
      this.#follow(news);
      ui.stack.repaint();
    });
  }

  get mouse(): boolean {
    return this.#playing?.mouse === true;
  }

  /** After the room has closed, a podium that has only just gone up stands a little longer. */
  part(farewell: string): Promise<void> {
    const { stack } = this.#ui;
    const left = (this.#results?.seenAt ?? 0) - stack.clock.now();
    if (!this.#results || left <= 0) return Promise.resolve();
    return new Promise((resolve) => {
      const cancel = stack.clock.after(left, resolve);
      const done = () => {
        cancel();
        resolve();
      };
      this.#parting = { farewell, done };
      stack.stopped.then(done);
      stack.repaint();
    });
  }

  minimum(): Size {
    return withChrome((this.#playing ?? this.#results)?.minimum() ?? leastBody);
  }

  draw(frame: Frame): void {
    const { room, me, startsAt, isLost } = this.#client;
    const { stack, notices } = this.#ui;
    const link = this.#controls?.link;
    const body = drawChrome(frame, {
      title: room?.game ?? "coinop",
      subtitle:
        room?.state === "lobby" || !room ? "play together" : (link ?? `round ${room.round}`),
      status: (this.#playing ?? this.#results)?.status(),
      keys: this.#keys(),
      lastKeys: [["Esc", this.#controls ? "menu" : "leave"]],
      notice: isLost ? lostNotice : (this.#parting?.farewell ?? notices.current()),
    });
    if (this.#playing) {
      this.#playing.draw(body);
    } else if (!room) {
      body.writeCentred(Math.floor(body.height / 2), "Joining the room...", Style.muted);
    } else if (this.#results) {
      this.#results.draw(body, room);
    } else if (this.#isBetweenRounds) {
      drawLobby(body, room, me?.id, this.#controls?.invitation);
    } else {
      drawCountdown(body, Math.max(1, Math.ceil((startsAt - stack.clock.now()) / 1000)), room.game);
    }
  }

  input(input: Input): void {
    const { stack } = this.#ui;
    const { name = "", action } = input.kind === "key" ? input : {};
    if (this.#parting) {
      if (name === "escape" || this.#results?.hasSettled) this.#parting.done();
    } else if (name === "escape") stack.follow(() => this.#showMenu());
    else if (action === "help") stack.follow(() => this.#showHelp());
    else if (action === undefined && this.#playing) this.#playing.input(input);
    else if (!this.#isBetweenRounds) return;
    else if (this.#results?.hasSettled !== false && !this.#results?.press(name)) {
      const control = this.#controls?.actionFor(name);
      if (control) stack.follow(control);
    }
  }

  wakeAt(): number | undefined {
    const { room, startsAt } = this.#client;
    const now = this.#ui.stack.clock.now();
    const wakeIn = this.#playing?.wakeIn;
    const nextSecond =
      room?.state === "countdown" && startsAt > now
        ? now + ((startsAt - now) % 1000) + 1
        : undefined;
    const { until = now } = this.#ui.notices;
    return earliest(
      wakeIn === undefined ? undefined : now + wakeIn,
      nextSecond,
      this.#results?.wakeAt(),
      until > now ? until : undefined,
    );
  }

  wake(): void {
    this.#playing?.wake();
  }

  get #playing(): RoundView | undefined {
    const { room } = this.#client;
    return room?.state === "playing" && this.#view?.round.number === room.round
      ? this.#view
      : undefined;
  }

  get #results(): ResultsView | undefined {
    const isShown = this.#client.room?.state === "results" && !this.#controls?.isInviting;
    return isShown ? this.#lastResults : undefined;
  }

  get #isBetweenRounds(): boolean {
    const state = this.#client.room?.state;
    return state === "lobby" || state === "results";
  }

  #follow(news: RoomNews): void {
    const { room, round } = this.#client;
    if (news.kind === "round" && round)
      this.#view = new RoundView(
        this.#ui,
        this.#client,
        round,
        this.#views.get(round.roomGame.manifest.name),
      );
    else if (news.kind === "view") this.#view?.changed(news);
    else this.#view?.lanePanel.changed();
    if (room?.state === "results" && this.#lastResults?.round !== room.round)
      this.#lastResults = new ResultsView(this.#ui, this.#client, room, this.#views.get(room.game));
  }

  #keys(): readonly KeyHint[] {
    if (this.#playing) return this.#playing.keys();
    if (!this.#isBetweenRounds) return [];
    const controls = this.#controls?.keys() ?? [];
    return controls.toSpliced(1, 0, ...(this.#results?.keys() ?? []));
  }

  #showHelp(): Promise<void> {
    const keys = [...this.#keys(), ["Esc", "a menu, with the way out"] as const];
    return showHelp(this.#ui.stack, "room", { about, keys });
  }

  async #showMenu(): Promise<void> {
    const choices: Choice<() => Promise<void> | void>[] = [
      { label: "Stay", answer: () => {} },
      { label: "Help", answer: () => this.#showHelp() },
      ...(this.#controls?.choices() ?? [
        { label: "Leave the room", answer: () => this.#client.leave() },
      ]),
    ];
    await (await choose(this.#ui.stack, { title: "The room goes on", choices }))?.();
  }
}
