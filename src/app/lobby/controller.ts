import type { Command, Controller } from "../../contract/controller.ts";
import { withFallbacks } from "../../contract/flags.ts";
import { InputError } from "../../engine/input-error.ts";
import type { HostPowers, Order } from "../../rooms/orders.ts";
import type { RoomClient, RoomNews } from "../../rooms/room-client.ts";
import { isMidSeries, presentMembers } from "../../rooms/wording.ts";
import type { Context } from "../../session/context.ts";
import { capitalised } from "../../text/phrases.ts";
import { Driver, type Driving } from "../driver.ts";
import { hasBegun } from "../live-homework/wording.ts";
import type { Desk, LobbyIntent, LobbyModel, Podium, RoomSummary, Setup, Stage } from "./model.ts";
import { finishedHost } from "./room-host.ts";
import { SharedRound } from "./shared-round.ts";

/** How long hands go on typing after a round that someone else has ended. */
const settleMilliseconds = 1200;

/** The host backed out of a form that a deal had opened. */
export class BackedOut extends Error {}

function ordering(label: string, order: Order, primary = false): Command<LobbyIntent> {
  return { label, intent: { type: "order", order }, primary };
}

function startLabel({ state, series }: RoomSummary): string {
  if (state === "lobby") return "Start";
  if (!series) return "Next round";
  return series.number < series.of ? "Next word" : "Start the list again";
}

function optionsSet({ roomGame: { manifest, rules }, chosen }: Setup): string[] {
  const phrases = rules.summary(withFallbacks(manifest.flags, chosen));
  return phrases.flatMap((phrase) => (phrase ? capitalised(phrase) : []));
}

/** A visit to a room, for a player and a host alike. Nothing pauses it. */
class LobbyController implements Controller<LobbyModel, LobbyIntent> {
  readonly #context: Context;
  readonly #client: RoomClient;
  readonly #powers: HostPowers | undefined;
  readonly #driving: Driving;
  #round: SharedRound | undefined;
  #podium: { round: number; since: number; ownBoard?: Podium["ownBoard"] } | undefined;
  /** The round whose podium has given way to the link. */
  #invitingAfter: number | undefined;
  /** Until the host says, the marks go up when the first pupil begins. */
  #wantsMarks: boolean | undefined;
  #link: string | undefined;
  #problem: string | undefined;
  #farewell: string | undefined;

  constructor(context: Context, client: RoomClient, driving: Driving, powers?: HostPowers) {
    this.#context = context;
    this.#client = client;
    this.#powers = powers;
    this.#driving = driving;
    client.listen((news) => {
      this.#follow(news);
      driving.changed();
    });
    client.parting.then((farewell) => {
      this.#farewell = farewell;
      driving.changed();
    });
  }

  model(): LobbyModel {
    const { room, me, isLost, marks } = this.#client;
    return {
      stage: this.#stage,
      room,
      me,
      isLost,
      marks,
      desk: this.#desk,
      farewell: this.#farewell,
    };
  }

  commands(): Command<LobbyIntent>[] {
    const stage = this.#stage;
    const own = stage.kind === "podium" && stage.kept ? [this.#ownBoardCommand(stage)] : [];
    if (!this.#powers || this.#farewell !== undefined) return own;
    if (this.#client.marks) {
      const shown = stage.kind === "marks";
      return [
        { label: shown ? "Show the code" : "Show the marks", intent: { type: "invite", shown } },
      ];
    }
    if (stage.kind === "playing") return [ordering("End the round", { type: "end" })];
    if (stage.kind !== "lobby" && stage.kind !== "podium") return [];
    const shown = stage.kind === "podium";
    const label = shown ? "Invite or change game" : "Back to the results";
    const invite = { label, intent: { type: "invite", shown } } as const;
    return [
      ordering(startLabel(stage.room), { type: "start" }, true),
      ...own,
      ...(stage.room.state === "results" ? [invite] : []),
    ];
  }

  send(intent: LobbyIntent, at: number): void {
    const stage = this.#stage;
    switch (intent.type) {
      case "board":
        if (stage.kind === "playing")
          stage.round.send(intent.intent, stage.round.now() - (this.#driving.now() - at));
        break;
      case "order":
        this.obey(intent.order);
        break;
      case "invite":
        this.#invitingAfter = intent.shown ? this.#client.room?.round : undefined;
        this.#wantsMarks = !intent.shown;
        break;
      case "own-board":
        this.#showOwnBoard(intent.shown);
        break;
      case "address":
        this.#link = intent.link;
        break;
      case "leave":
        this.#client.leave();
    }
  }

  /** Gives an order. Once it has been answered, a refusal stands in the desk's `problem`. */
  async obey(order: Order): Promise<void> {
    this.#problem = undefined;
    try {
      await this.#powers?.obey(order);
    } catch (error) {
      if (error instanceof InputError) this.#problem = error.message;
      else if (!(error instanceof BackedOut)) this.#client.fail(error);
    }
    this.#driving.changed();
  }

  wakeAt(): number | undefined {
    const stage = this.#stage;
    const now = this.#driving.now();
    if (this.#farewell === undefined && stage.kind === "playing") {
      const due = stage.round.wakeAt();
      return due === undefined ? undefined : now + due - stage.round.now();
    }
    if (stage.kind === "podium" && !stage.hasSettled) return stage.since + settleMilliseconds;
    const left = this.#countdown;
    return stage.kind === "countdown" && left > 0 ? now + (left % 1000) + 1 : undefined;
  }

  wake(): void {
    const stage = this.#stage;
    try {
      if (stage.kind === "playing") stage.round.wake();
    } catch (error) {
      this.#client.distrust(error);
    }
  }

  get #countdown(): number {
    return this.#client.startsAt - this.#context.platform.clock.now();
  }

  get #stage(): Stage {
    const { room, kept, marks } = this.#client;
    const [round, podium] = [this.#round, this.#podium];
    if (!room) return { kind: "joining" };
    if (marks && (this.#wantsMarks ?? marks.pupils.some(hasBegun)))
      return { kind: "marks", room, marks };
    if (room.state === "playing" && round?.number === room.round)
      return { kind: "playing", room, round };
    if (room.state === "playing" || room.state === "countdown")
      return { kind: "countdown", room, seconds: Math.max(1, Math.ceil(this.#countdown / 1000)) };
    if (room.state !== "results" || !podium || this.#invitingAfter === room.round)
      return { kind: "lobby", room };
    return {
      kind: "podium",
      room,
      since: podium.since,
      hasSettled: this.#driving.now() >= podium.since + settleMilliseconds,
      kept: kept?.round === room.round ? kept : undefined,
      ownBoard: podium.ownBoard,
    };
  }

  get #desk(): Desk | undefined {
    const { desk, room, roomGame } = this.#client;
    if (!this.#powers || !desk || !room || roomGame?.manifest.name !== desk.setup?.game)
      return undefined;
    const { isLocked, links } = desk;
    const setup = roomGame && desk.setup && { roomGame, chosen: desk.setup.chosen };
    return {
      links: links.toSorted(
        (one, other) => Number(other === this.#link) - Number(one === this.#link),
      ),
      isLocked,
      setup,
      options: setup ? optionsSet(setup) : [],
      guests: presentMembers(room).filter(({ isHost }) => !isHost),
      problem: this.#problem,
    };
  }

  #ownBoardCommand({ ownBoard }: Podium): Command<LobbyIntent> {
    const label = ownBoard ? "Everyone's results" : "Your game";
    return { label, intent: { type: "own-board", shown: !ownBoard } };
  }

  #showOwnBoard(shown: boolean): void {
    const stage = this.#stage;
    if (stage.kind !== "podium" || !stage.kept || !this.#podium) return;
    const { game } = stage.kept.roomGame;
    this.#podium.ownBoard = shown
      ? game.controller(finishedHost(this.#context, stage.kept))
      : undefined;
  }

  #follow(news: RoomNews): void {
    const { room, round } = this.#client;
    if (news.kind === "round" && round) {
      this.#round = new SharedRound(this.#context, this.#client, round);
      this.#problem = undefined;
    } else if (news.kind === "view") this.#round?.changed(news);
    else this.#round?.lanesChanged();
    if (room?.state !== "results" || this.#podium?.round === room.round) return;
    this.#podium = { round: room.round, since: this.#driving.now() };
    // Between the words of a test, a pupil learns most from their own answer.
    if (isMidSeries(room) && !this.#powers) this.#showOwnBoard(true);
  }
}

export type Lobby = Driver<LobbyModel, LobbyIntent, LobbyController>;

/** A running driver for a visit. A host's has powers. */
export function lobbyFor(context: Context, client: RoomClient, powers?: HostPowers): Lobby {
  const lobby: Lobby = new Driver(
    context.platform.clock,
    (driving) => new LobbyController(context, client, driving, powers),
  );
  lobby.setRunning(true);
  return lobby;
}
