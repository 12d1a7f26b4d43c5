import { isRefused, type Refused } from "../../../engine/rules.ts";
import { count } from "../../../text/phrases.ts";
import { Animation, earliest } from "../../../ui/terminal/animation.ts";
import { Confetti } from "../../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Input } from "../../../ui/terminal/input.ts";
import { type Line, type Span, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host, Screen } from "../../../ui/terminal/undivided.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import { type Rivalry, rivalryOf } from "../family/rivalries.ts";
import { formatSize, type Place } from "../rules/board.ts";
import { withDefaults } from "../rules/options.ts";
import { isComputer, levelOf } from "../rules/players.ts";
import { foundPair, type Memory, type Turned } from "../rules/rules.ts";
import { commentary } from "./commentary.ts";
import { type Deck, deckFor } from "./decks.ts";
import { drawEnding } from "./ending.ts";
import type { Contents } from "./grids.ts";
import { layOut, leastRoom } from "./layout.ts";
import { pace, timeOnShow, timeToChoose } from "./pace.ts";
import { Picker } from "./picker.ts";
import { talliesOf } from "./scoreboard.ts";
import { drawTable } from "./table.ts";

/** A move has five events at most, so this many hold both cards of a turn. */
const eventsInTurn = 7;

const playingKeys: KeyHint[] = [
  ["←↑↓→", "move"],
  ["Enter", "turn"],
  ["?", "hint"],
  ["b2", "type a place"],
];

const endingKeys: KeyHint[] = [
  ["Enter", "play again"],
  ["p", "other players"],
];

export class MemoryScreen implements Screen<Memory> {
  readonly #host: Host<Memory>;
  readonly #picker: Picker;
  readonly #turningOver: Animation;
  readonly #confetti: Confetti;
  #turning: readonly Place[] = [];
  #rivalry: Rivalry | undefined;
  /** The rules take a turn's two cards away at once. They are drawn for a while longer. */
  #lingering: readonly Turned[] = [];
  /** When the cards last changed. */
  #changedAt = 0;
  /** A hint or a refusal, shown until the next key or move. */
  #remark: Span | undefined;

  constructor(host: Host<Memory>) {
    this.#host = host;
    this.#picker = new Picker(host.view);
    this.#turningOver = new Animation(host, pace.turningOver);
    this.#confetti = new Confetti(host);
    this.#rivalry = rivalryOf(host.digest(), host.view.players);
    this.#showLatest();
  }

  minimum(): Size {
    // In ASCII, emoji give way to wider pictures.
    return leastRoom(this.#contents(this.#deck(true), false));
  }

  draw(frame: Frame): void {
    const { view, events, result, replaying, room } = this.#host;
    const deck = this.#deck(frame.ascii);
    const art = (name: string) => this.#host.art(name);
    const rivalry = this.#rivalry;
    if (result && (replaying || this.#lingering.length === 0)) {
      drawEnding(frame, { view, events, result, deck, art, rivalry, live: !replaying && !room });
      this.#confetti.draw(frame);
      return;
    }
    drawTable(frame, {
      view,
      events,
      deck,
      art,
      rivalry,
      layout: layOut(this.#contents(deck, frame.coloured && !frame.ascii), frame),
      lingering: this.#lingering,
      turning: { places: this.#turning, progress: this.#turningOver.progress },
      cursor: this.#watching ? undefined : this.#picker.cursor,
      message: this.#message(deck),
      clicked: (place) => this.#click(place),
    });
  }

  status(): Line {
    const { view } = this.#host;
    return span(`${formatSize(view)} · ${count(view.pairsLeft, "pair")} left`, Style.muted);
  }

  keys(): KeyHint[] {
    const { options, result, room } = this.#host;
    if (result) return room ? [] : endingKeys;
    if (withDefaults(options).players.every(levelOf)) return [["Tab", "skip the wait"]];
    return room ? playingKeys.filter(([key]) => key !== "?") : playingKeys;
  }

  input(input: Input): void {
    if (input.kind !== "key") return;
    if (this.#host.result) {
      // With no players given, the setup asks for them.
      if (input.name.toLowerCase() === "p") this.#host.next({ players: undefined });
    } else if (input.name === "tab") {
      this.#endWait();
    } else if (!this.#watching) {
      this.#remark = undefined;
      const picked = this.#picker.press(input);
      if (input.name === "?") this.#hint();
      else if (picked !== undefined) this.#pick(picked);
    }
  }

  happened(events: readonly Memory["event"][]): void {
    const { view, result } = this.#host;
    const putBack = this.#lingering.map(({ place }) => place);
    const turned = events.flatMap((event) => (event.type === "turned" ? event.place : []));
    this.#turnOver([...putBack, ...turned]);
    this.#showLatest();
    if (this.#watching) this.#picker.forget();
    if (result) this.#rivalry = rivalryOf(this.#host.digest(), view.players);
  }

  wakeAt(): number | undefined {
    return earliest(this.#waitEnds(), this.#turningOver.wakeAt(), this.#confetti.wakeAt());
  }

  wake(): void {
    if (this.#host.now() >= (this.#waitEnds() ?? Infinity)) this.#endWait();
  }

  /** Whether the next card is not for the person at this screen to turn. */
  get #watching(): boolean {
    const { result, replaying, computerToMove, room } = this.#host;
    return result !== undefined || replaying || computerToMove || room?.toMove === false;
  }

  #showLatest(): void {
    const { view, events } = this.#host;
    const latest = events.slice(-eventsInTurn).filter((event) => event.type === "turned");
    this.#lingering = view.picked.length === 2 ? latest.slice(-2) : [];
    this.#changedAt = this.#host.now();
    this.#remark = undefined;
  }

  #turnOver(places: readonly Place[]): void {
    this.#turning = places;
    this.#turningOver.start();
  }

  /** When the cards on show go back, or else when a computer turns its next. */
  #waitEnds(): number | undefined {
    const { view, computerToMove } = this.#host;
    if (this.#lingering.length > 0) return this.#changedAt + timeOnShow(view);
    return computerToMove ? this.#changedAt + timeToChoose(view) : undefined;
  }

  #endWait(): void {
    const { view, result, computerToMove } = this.#host;
    if (this.#lingering.length === 0) {
      if (computerToMove) this.#host.playComputer();
      return;
    }
    if (result?.winners.some((name) => !isComputer(name))) this.#confetti.start();
    if (!foundPair(view)) this.#turnOver(view.picked);
    this.#lingering = [];
    this.#changedAt = this.#host.now();
  }

  #deck(ascii: boolean): Deck {
    return deckFor(withDefaults(this.#host.options).deck, ascii);
  }

  #contents(deck: Deck, inColour: boolean): Contents {
    const { view } = this.#host;
    const { columns, rows } = view;
    const drawn = inColour && deck.drawn === true;
    return { columns, rows, pictureWidth: deck.width, drawn, tallies: talliesOf(view).length };
  }

  #click(place: Place): void {
    if (this.#watching) return;
    this.#remark = undefined;
    this.#picker.pointAt(place);
    // A double click on a turn's second card must not spend the first pick of the next turn.
    const soon = this.#host.now() - this.#changedAt < pace.doubleClick;
    if (!soon || place !== this.#lingering.at(-1)?.place) this.#pick(place);
  }

  #pick(picked: Place | Refused): void {
    const refusal = isRefused(picked) ? picked : this.#host.play(picked);
    if (refusal) this.#remark = span(refusal.refused, Style.warning | Style.bold);
  }

  #hint(): void {
    this.#host.hint((advice) => {
      if (isRefused(advice)) return;
      this.#picker.pointAt(advice.move);
      this.#remark = span(`Hint: ${advice.move}. ${advice.note}`, Style.accent | Style.bold);
    });
  }

  #message(deck: Deck): Span {
    const { view } = this.#host;
    const { prompt } = this.#picker;
    if (this.#remark) return this.#remark;
    if (prompt !== undefined) return span(prompt, Style.bold);
    const lingering = this.#lingering.length > 0;
    return commentary({ view, deck, lingering, watching: this.#watching });
  }
}
