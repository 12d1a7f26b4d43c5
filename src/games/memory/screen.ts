import type { Host, Screen } from "../../contract/screen.ts";
import { itemAt } from "../../engine/lists.ts";
import { isRefused } from "../../engine/rules.ts";
import { count } from "../../text/phrases.ts";
import type { Frame, Size } from "../../ui/frame.ts";
import type { Click, Input } from "../../ui/input.ts";
import { type Line, type Span, span } from "../../ui/line.ts";
import { Style } from "../../ui/style.ts";
import type { KeyHint } from "../../ui/widgets.ts";
import { formatSize, indexAt, type Place, placeOf } from "./board.ts";
import { type Deck, deckFor } from "./decks.ts";
import { type Contents, cardUnder, type Layout, layOut, leastRoom } from "./layout.ts";
import { withDefaults } from "./options.ts";
import { Picker } from "./picker.ts";
import { type Memory, openPlace, type Turned, type View } from "./rules.ts";
import { shortName, talliesOf } from "./scoreboard.ts";
import { drawTable } from "./table.ts";
import { does, goesAgain, whoseTurn } from "./wording.ts";

/** Milliseconds: how long two cards stay on show, and how long a computer takes over each card. */
export const pace = { miss: 1400, pair: 900, firstCard: 500, secondCard: 800 };

/** A move has five events at most, so this many hold both cards of a turn. */
const eventsInTurn = 7;

function foundPair(view: View): boolean {
  const [place] = view.picked;
  return place !== undefined && itemAt(view.cards, indexAt(view, place)).state === "removed";
}

export class MemoryScreen implements Screen<Memory> {
  readonly mouse = true;
  readonly #host: Host<Memory>;
  readonly #picker: Picker;
  #layout: Layout | undefined;
  /** The rules take a turn's two cards away at once. They are drawn for a while longer. */
  #lingering: readonly Turned[] = [];
  /** When the cards last changed. */
  #changedAt = 0;
  /** A hint or a refusal, shown until the next key or move. */
  #remark: Span | undefined;

  constructor(host: Host<Memory>) {
    this.#host = host;
    this.#picker = new Picker(host.view);
    this.happened();
  }

  minimum(): Size {
    // In ASCII, emoji give way to wider pictures.
    return leastRoom(this.#contents(this.#deck(true)));
  }

  draw(frame: Frame): void {
    const { view, result, replaying, computerToMove } = this.#host;
    const deck = this.#deck(frame.ascii);
    this.#layout = layOut(this.#contents(deck), frame);
    drawTable(frame, {
      view,
      deck,
      layout: this.#layout,
      lingering: this.#lingering,
      cursor: result || replaying || computerToMove ? undefined : this.#picker.cursor,
      message: this.#message(frame.ascii),
    });
  }

  status(): Line {
    const { view } = this.#host;
    return span(`${formatSize(view)} · ${count(view.pairsLeft, "pair")} left`, Style.muted);
  }

  keys(): KeyHint[] {
    if (this.#host.result) return [["Enter", "play again"]];
    return [
      ["←↑↓→", "move"],
      ["Enter", "turn"],
      ["b2", "type a place"],
      ["?", "hint"],
    ];
  }

  input(input: Input): void {
    if (this.#host.result || input.kind === "paste") return;
    this.#remark = undefined;
    const place = input.kind === "click" ? this.#click(input) : this.#picker.press(input);
    if (this.#host.computerToMove) this.#picker.forget();
    else if (input.kind === "key" && input.name === "?") this.#hint();
    else if (place !== undefined) this.#pick(place);
  }

  happened(): void {
    const { view, events } = this.#host;
    const latest = events.slice(-eventsInTurn).filter((event) => event.type === "turned");
    this.#lingering = view.picked.length === 2 ? latest.slice(-2) : [];
    this.#changedAt = this.#host.now();
    this.#remark = undefined;
  }

  wakeAt(): number | undefined {
    const { view, result, computerToMove } = this.#host;
    if (result) return undefined;
    if (this.#lingering.length > 0)
      return this.#changedAt + pace[foundPair(view) ? "pair" : "miss"];
    if (!computerToMove) return undefined;
    return this.#changedAt + pace[openPlace(view) ? "secondCard" : "firstCard"];
  }

  wake(): void {
    if (this.#lingering.length === 0) {
      this.#host.playComputer();
      return;
    }
    this.#lingering = [];
    this.#changedAt = this.#host.now();
  }

  #deck(ascii: boolean): Deck {
    return deckFor(withDefaults(this.#host.options).deck, ascii);
  }

  #contents(deck: Deck): Contents {
    const { view } = this.#host;
    const { columns, rows } = view;
    return { columns, rows, pictureWidth: deck.width, tallies: talliesOf(view).length };
  }

  #click(click: Click): Place | undefined {
    const point = this.#layout && cardUnder(this.#layout, click);
    const place = point && placeOf(point);
    if (place !== undefined) this.#picker.pointAt(place);
    return place;
  }

  #pick(place: Place): void {
    const refusal = this.#host.play(place);
    if (refusal) this.#remark = span(refusal.refused, Style.warning | Style.bold);
    if (this.#host.computerToMove) this.#picker.forget();
  }

  #hint(): void {
    this.#host.hint((advice) => {
      if (isRefused(advice)) return;
      this.#picker.pointAt(advice.move);
      this.#remark = span(`Hint: ${advice.move}. ${advice.note}`, Style.accent | Style.bold);
    });
  }

  #message(ascii: boolean): Span {
    const { view, result, computerToMove } = this.#host;
    if (result) return span("", Style.plain);
    if (this.#remark) return this.#remark;
    const { prompt } = this.#picker;
    if (prompt !== undefined) return span(prompt, Style.bold);

    const name = shortName(itemAt(view.players, view.turn).name, ascii);
    if (this.#lingering.length > 0) {
      if (foundPair(view)) return span(goesAgain(name), Style.good | Style.bold | Style.verbatim);
      const next = view.players.length > 1 ? `${whoseTurn(name)}.` : "Try again.";
      return span(`No match. ${next}`, Style.verbatim);
    }
    const open = openPlace(view);
    if (computerToMove) {
      return span(open ? `${does(name, "turn")} ${open}...` : `${whoseTurn(name)}...`, Style.plain);
    }
    return span(`${whoseTurn(name)}: ${open ? "find its pair" : "pick a card"}.`, Style.verbatim);
  }
}
