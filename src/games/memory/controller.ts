import type { Command, GameController } from "../../contract/controller.ts";
import type { Host } from "../../contract/host.ts";
import type { Point } from "../../engine/grid.ts";
import { isRefused, type Refused } from "../../engine/rules.ts";
import { type Rivalry, rivalryOf } from "./family/rivalries.ts";
import { pace, timeOnShow, timeToChoose } from "./pace.ts";
import { Picker, type Picking } from "./picker.ts";
import type { Place } from "./rules/board.ts";
import type { DeckName } from "./rules/choices.ts";
import { withDefaults } from "./rules/options.ts";
import { isComputer, levelOf } from "./rules/players.ts";
import { foundPair, type Memory, type Result, type Turned, type View } from "./rules/rules.ts";
import { pilesOf, type ShownCard, shownCards } from "./shown-cards.ts";

export type Intent =
  | Picking
  | { readonly type: "pick" | "point"; readonly place: Place }
  | { readonly type: "hint" | "skip" | "other players" };

export interface Remark {
  readonly kind: "hint" | "refusal" | "prompt";
  readonly text: string;
}

export interface Model {
  readonly view: View;
  /** As `--players` would name them. */
  readonly players: readonly string[];
  readonly deck: DeckName;
  readonly cards: readonly ShownCard[];
  /** The images that each player has taken. */
  readonly piles: readonly (readonly number[])[];
  /** Whether the two cards of the last turn are still on show. */
  readonly lingering: boolean;
  /** The cards that were turned or turned back last, and when. */
  readonly turning: { readonly places: readonly Place[]; readonly at: number };
  /** Undefined while the next card is not for the person at this screen to turn. */
  readonly cursor: Point | undefined;
  /** It stands in place of the commentary until the next intent or move. */
  readonly remark: Remark | undefined;
  /** Set once the last pair has been seen. */
  readonly result: Result | undefined;
  /** When a person's win came on show. */
  readonly wonAt: number | undefined;
  /** With this game counted, once it is over. */
  readonly rivalry: Rivalry | undefined;
  /** Whether only computers play. */
  readonly exhibition: boolean;
}

/** A move has five events at most, so this many hold both cards of a turn. */
const eventsInTurn = 7;

export class MemoryController implements GameController<Memory, Model, Intent> {
  readonly #host: Host<Memory>;
  readonly #picker: Picker;
  #turning: Model["turning"] = { places: [], at: -Infinity };
  #rivalry: Rivalry | undefined;
  /** The rules take a turn's two cards away at once. They are shown for a while longer. */
  #lingering: readonly Turned[] = [];
  /** When the cards last changed. */
  #changedAt = 0;
  #remark: Remark | undefined;
  #wonAt: number | undefined;

  constructor(host: Host<Memory>) {
    this.#host = host;
    this.#picker = new Picker(host.view);
    this.#rivalry = rivalryOf(host.records?.digest(), host.view.players);
    // A game that was over before it came on show goes straight to its results.
    if (!host.result) this.#showLatest();
  }

  model(): Model {
    const { options, view, events, result, replaying } = this.#host;
    const { deck, players } = withDefaults(options);
    const { prompt, cursor } = this.#picker;
    const lingering = this.#lingering.length > 0;
    return {
      view,
      players,
      deck,
      cards: shownCards(view, events, this.#lingering),
      piles: pilesOf(view, events),
      lingering,
      turning: this.#turning,
      cursor: this.#watching ? undefined : cursor,
      remark: this.#remark ?? (prompt === undefined ? undefined : { kind: "prompt", text: prompt }),
      result: replaying || !lingering ? result : undefined,
      wonAt: this.#wonAt,
      rivalry: this.#rivalry,
      exhibition: players.every(levelOf),
    };
  }

  commands(): Command<Intent>[] {
    const { options, result, rounds, assistance } = this.#host;
    if (result)
      return rounds ? [{ label: "Other players", intent: { type: "other players" } }] : [];
    if (!assistance) return [];
    return withDefaults(options).players.every(levelOf)
      ? [{ label: "Skip the wait", intent: { type: "skip" } }]
      : [{ label: "Hint", intent: { type: "hint" } }];
  }

  send(intent: Intent, at: number): void {
    // With no players given, the setup asks for them.
    if (intent.type === "other players") this.#host.rounds?.next({ players: undefined });
    else if (intent.type === "skip") this.#endWait(at);
    else if (!this.#watching) this.#choose(intent, at);
  }

  happened(events: readonly Memory["event"][]): void {
    const { view, result, records } = this.#host;
    const putBack = this.#lingering.map(({ place }) => place);
    const turned = events.flatMap((event) => (event.type === "turned" ? event.place : []));
    this.#turning = { places: [...putBack, ...turned], at: this.#host.now() };
    this.#showLatest();
    if (this.#watching) this.#picker.forget();
    if (result) this.#rivalry = rivalryOf(records?.digest(), view.players);
  }

  /** When the cards on show go back, or else when a computer turns its next. */
  wakeAt(): number | undefined {
    const { view, computers } = this.#host;
    if (this.#lingering.length > 0) return this.#changedAt + timeOnShow(view);
    return computers?.toMove ? this.#changedAt + timeToChoose(view) : undefined;
  }

  wake(now: number): void {
    this.#endWait(now);
  }

  get #watching(): boolean {
    const { result, replaying, computers, room } = this.#host;
    return result !== undefined || replaying || computers?.toMove || room?.toMove === false;
  }

  #showLatest(): void {
    const { view, events } = this.#host;
    const latest = events.slice(-eventsInTurn).filter((event) => event.type === "turned");
    this.#lingering = view.picked.length === 2 ? latest.slice(-2) : [];
    this.#changedAt = this.#host.now();
    this.#remark = undefined;
  }

  #endWait(at: number): void {
    const { view, result, computers } = this.#host;
    if (this.#lingering.length === 0) {
      if (computers?.toMove) computers.play();
      return;
    }
    if (result?.winners.some((name) => !isComputer(name))) this.#wonAt = at;
    if (!foundPair(view)) this.#turning = { places: view.picked, at };
    this.#lingering = [];
    this.#changedAt = at;
  }

  #choose(intent: Intent, at: number): void {
    this.#remark = undefined;
    if (intent.type === "hint") {
      this.#hint();
    } else if ("place" in intent) {
      this.#picker.pointAt(intent.place);
      if (intent.type === "pick" && !this.#isDoubleClick(intent.place, at))
        this.#pick(intent.place);
    } else if (intent.type === "move" || intent.type === "turn" || intent.type === "spell") {
      const picked = this.#picker.take(intent);
      if (picked !== undefined) this.#pick(picked);
    }
  }

  /** A double click on a turn's second card must not spend the first pick of the next turn. */
  #isDoubleClick(place: Place, at: number): boolean {
    return at - this.#changedAt < pace.doubleClick && place === this.#lingering.at(-1)?.place;
  }

  #pick(picked: Place | Refused): void {
    const refusal = isRefused(picked) ? picked : this.#host.play(picked);
    if (refusal) this.#remark = { kind: "refusal", text: refusal.refused };
  }

  #hint(): void {
    this.#picker.forget();
    this.#host.assistance?.hint((advice) => {
      if (isRefused(advice)) return;
      this.#picker.pointAt(advice.move);
      this.#remark = { kind: "hint", text: `Hint: ${advice.move}. ${advice.note}` };
    });
  }
}
