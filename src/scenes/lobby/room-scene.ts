import type { Lobby } from "../../app/lobby/controller.ts";
import type { RoomSummary, Stage } from "../../app/lobby/model.ts";
import type { Choice } from "../../contract/form.ts";
import { podiumTime } from "../../rooms/limits.ts";
import { roundName } from "../../rooms/wording.ts";
import { wrap } from "../../text/layout.ts";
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
import type { HostControls } from "./host-controls.ts";
import { drawCountdown, drawLobby } from "./lobby-view.ts";
import { drawMarks } from "./marks-view.ts";
import { ResultsView } from "./results-view.ts";
import { RoundView } from "./round-view.ts";

const leastBody: Size = { width: 40, height: 16 };
const lostNotice = "The connection is lost. Trying again...";

const about = [
  "The host starts each round, and can change the game between rounds. Whoever arrives during a round watches it, and plays the next.",
  "A place earns one point, and one more for each place below it. Your results go into your own history.",
  "Nothing pauses a round. If you lose the connection, your seat waits for you.",
];

const aboutHomework = [
  "Each pupil works through the tasks at their own pace, and the grid fills as they go. A number is the words that were right the first time.",
  "A pupil who loses the connection goes on, and their work arrives when it is back.",
];

function isAtRest({ kind }: Stage): boolean {
  return kind === "lobby" || kind === "podium" || kind === "marks";
}

/** A room in full screen, for the host and for a player alike. */
export class RoomScene implements Scene {
  readonly #ui: UiContext;
  readonly #lobby: Lobby;
  readonly #controls: HostControls | undefined;
  readonly #views: ReadonlyMap<string, TerminalView>;
  #lastResults: ResultsView | undefined;
  /** What shows a round or its podium. The lobby and the countdown keep no state. */
  #page: RoundView | ResultsView | undefined;
  #marksPage = 0;
  #parting: { readonly needsEscape: boolean; done(): void } | undefined;

  constructor(
    ui: UiContext,
    lobby: Lobby,
    controls: HostControls | undefined,
    views: ReadonlyMap<string, TerminalView>,
  ) {
    this.#ui = ui;
    this.#lobby = lobby;
    this.#controls = controls;
    this.#views = views;
    lobby.subscribe(() => {
      this.#page = this.#pageNow();
      ui.stack.repaint();
    });
  }

  get mouse(): boolean {
    return this.#page instanceof RoundView && this.#page.mouse;
  }

  /** After the room has closed, a podium that has only just gone up stands a little longer. */
  async untilPodiumIsSeen(): Promise<void> {
    const { stage } = this.#lobby.model();
    const left = stage.kind === "podium" ? stage.since + podiumTime - this.#lobby.now() : 0;
    if (left <= 0) return;
    const cancel = this.#ui.stack.clock.after(left, () => this.#parting?.done());
    await this.#part(false);
    cancel();
  }

  /** No key of a player who is still typing dismisses the last words. */
  untilDismissed(): Promise<void> {
    return this.#part(true);
  }

  minimum(): Size {
    return withChrome(this.#page?.minimum() ?? leastBody);
  }

  draw(frame: Frame): void {
    const { stage, room, me, desk, isLost, farewell } = this.#lobby.model();
    const isPast = room !== undefined && stage.kind !== "lobby";
    const body = drawChrome(frame, {
      title: room?.game ?? "coinop",
      subtitle: isPast ? (desk?.links[0] ?? roundName(room).toLowerCase()) : "play together",
      status: this.#page?.status(),
      keys: this.#keys(),
      lastKeys: [["Esc", this.#controls ? "menu" : "leave"]],
      notice: isLost ? lostNotice : (farewell ?? this.#ui.notices.current()),
    });
    if (this.#page) {
      this.#page.draw(body);
    } else if (farewell !== undefined || stage.kind === "joining") {
      const lines = wrap(farewell ?? "Joining the room...", body.width - 4);
      const style = farewell === undefined ? Style.muted : Style.bold;
      for (const [y, line] of lines.entries())
        body.writeCentred(Math.floor(body.height / 2) + y, line, style);
    } else if (stage.kind === "countdown") {
      drawCountdown(body, stage.seconds, stage.room.game);
    } else if (stage.kind === "marks") {
      const pages = drawMarks(body, stage.marks, this.#marksPage);
      if (pages > 1) body.write(0, body.height - 1, "Tab: more", Style.accent);
    } else {
      drawLobby(body, stage.room, me?.id, desk);
    }
  }

  input(input: Input): void {
    const { stack } = this.#ui;
    const { stage, desk } = this.#lobby.model();
    const { name = "", action } = input.kind === "key" ? input : {};
    const page = this.#page;
    const hasSettled = stage.kind === "podium" ? stage.hasSettled : isAtRest(stage);
    if (this.#parting) {
      if (name === "escape" || (hasSettled && !this.#parting.needsEscape)) this.#parting.done();
    } else if (name === "escape") stack.follow(() => this.#showMenu());
    else if (action === "help") stack.follow(() => this.#showHelp());
    else if (name === "tab" && stage.kind === "marks") this.#marksPage += 1;
    else if (page instanceof RoundView) {
      if (action === undefined) page.input(input);
      this.#lobby.changed();
    } else if (hasSettled && !page?.press(name)) {
      const control = desk && this.#controls?.actionFor(name, desk);
      if (control) stack.follow(async () => control());
    }
  }

  wakeAt(): number | undefined {
    const now = this.#ui.stack.clock.now();
    const { until = now } = this.#ui.notices;
    return earliest(this.#page?.wakeAt(), until > now ? until : undefined);
  }

  #part(needsEscape: boolean): Promise<void> {
    return new Promise((done) => {
      this.#parting = { needsEscape, done };
      this.#ui.stack.stopped.then(() => done());
    });
  }

  #viewOf({ game }: RoomSummary): TerminalView {
    const view = this.#views.get(game);
    if (!view) throw new Error(`${game} is not played in a room`);
    return view;
  }

  #pageNow(): RoundView | ResultsView | undefined {
    const { stage, farewell } = this.#lobby.model();
    const page = this.#page;
    if (stage.kind === "playing" && farewell === undefined) {
      const isShown = page instanceof RoundView && page.round === stage.round;
      return isShown ? page : new RoundView(this.#ui, stage.round, this.#viewOf(stage.room));
    }
    if (stage.kind !== "podium") return undefined;
    if (this.#lastResults?.round !== stage.room.round)
      this.#lastResults = new ResultsView(this.#ui, this.#lobby, stage, this.#viewOf(stage.room));
    this.#lastResults.follow(stage);
    return this.#lastResults;
  }

  #keys(): readonly KeyHint[] {
    const own = this.#page?.keys() ?? [];
    if (!isAtRest(this.#lobby.model().stage)) return own;
    return (this.#controls?.keys() ?? []).toSpliced(1, 0, ...own);
  }

  #showHelp(): Promise<void> {
    const keys = [...this.#keys(), ["Esc", "a menu, with the way out"] as const];
    return showHelp(this.#ui.stack, "room", {
      about: this.#lobby.model().marks ? aboutHomework : about,
      keys,
    });
  }

  async #showMenu(): Promise<void> {
    const { desk } = this.#lobby.model();
    const choices: Choice<() => Promise<void> | void>[] = [
      { label: "Stay", answer: () => {} },
      { label: "Help", answer: () => this.#showHelp() },
      ...((desk && this.#controls?.choices(desk)) ?? [
        { label: "Leave the room", answer: () => this.#lobby.send({ type: "leave" }) },
      ]),
    ];
    await (await choose(this.#ui.stack, { title: "The room goes on", choices }))?.();
  }
}
