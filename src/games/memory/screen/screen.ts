import type { Host, Screen } from "../../../contract/screen.ts";
import { isRefused, type Refused } from "../../../engine/rules.ts";
import { count } from "../../../text/phrases.ts";
import type { Frame, Size } from "../../../ui/frame.ts";
import type { Click, Input } from "../../../ui/input.ts";
import { type Line, type Span, span } from "../../../ui/line.ts";
import { Style } from "../../../ui/style.ts";
import type { KeyHint } from "../../../ui/widgets.ts";
import { formatSize, type Place, placeOf } from "../rules/board.ts";
import { withDefaults } from "../rules/options.ts";
import { levelOf } from "../rules/players.ts";
import type { Memory, Turned } from "../rules/rules.ts";
import { commentary } from "./commentary.ts";
import { type Deck, deckFor } from "./decks.ts";
import { drawEnding } from "./ending.ts";
import { type Contents, cardUnder, type Layout, layOut, leastRoom } from "./geometry.ts";
import { pace, timeOnShow, timeToChoose } from "./pace.ts";
import { Picker } from "./picker.ts";
import { talliesOf } from "./scoreboard.ts";
import { drawTable } from "./table.ts";

/** A move has five events at most, so this many hold both cards of a turn. */
const eventsInTurn = 7;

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
    const { view, events, result, replaying, computerToMove } = this.#host;
    const deck = this.#deck(frame.ascii);
    if (result && (replaying || this.#lingering.length === 0)) {
      drawEnding(frame, { view, events, result, deck });
      return;
    }
    this.#layout = layOut(this.#contents(deck), frame);
    drawTable(frame, {
      view,
      deck,
      layout: this.#layout,
      lingering: this.#lingering,
      cursor: result || replaying || computerToMove ? undefined : this.#picker.cursor,
      message: this.#message(deck, frame.ascii),
    });
  }

  status(): Line {
    const { view } = this.#host;
    return span(`${formatSize(view)} · ${count(view.pairsLeft, "pair")} left`, Style.muted);
  }

  keys(): KeyHint[] {
    if (this.#host.result) {
      return [
        ["Enter", "play again"],
        ["P", "other players"],
      ];
    }
    if (withDefaults(this.#host.options).players.every(levelOf)) return [["Tab", "skip the wait"]];
    return [
      ["←↑↓→", "move"],
      ["Enter", "turn"],
      ["b2", "type a place"],
      ["?", "hint"],
    ];
  }

  input(input: Input): void {
    if (input.kind === "paste") return;
    const key = input.kind === "key" ? input.name : undefined;
    if (this.#host.result) {
      // With no players given, the setup asks for them.
      if (key?.toLowerCase() === "p") this.#host.next({ players: undefined });
    } else if (key === "tab") {
      this.wake();
    } else if (!this.#host.computerToMove) {
      this.#remark = undefined;
      const picked = input.kind === "click" ? this.#click(input) : this.#picker.press(input);
      if (key === "?") this.#hint();
      else if (picked !== undefined) this.#pick(picked);
    }
  }

  happened(): void {
    const { view, events } = this.#host;
    const latest = events.slice(-eventsInTurn).filter((event) => event.type === "turned");
    this.#lingering = view.picked.length === 2 ? latest.slice(-2) : [];
    this.#changedAt = this.#host.now();
    this.#remark = undefined;
  }

  wakeAt(): number | undefined {
    const { view, computerToMove } = this.#host;
    if (this.#lingering.length > 0) return this.#changedAt + timeOnShow(view);
    return computerToMove ? this.#changedAt + timeToChoose(view) : undefined;
  }

  wake(): void {
    if (this.#lingering.length > 0) {
      this.#lingering = [];
      this.#changedAt = this.#host.now();
    } else if (this.#host.computerToMove) {
      this.#host.playComputer();
    }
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
    if (!point) return undefined;
    const place = placeOf(point);
    this.#picker.pointAt(place);
    // A double click on a turn's second card must not spend the first pick of the next turn.
    const soon = this.#host.now() - this.#changedAt < pace.doubleClick;
    return soon && place === this.#lingering.at(-1)?.place ? undefined : place;
  }

  #pick(picked: Place | Refused): void {
    const refusal = isRefused(picked) ? picked : this.#host.play(picked);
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

  #message(deck: Deck, ascii: boolean): Span {
    const { view, replaying, computerToMove } = this.#host;
    const { prompt } = this.#picker;
    if (this.#remark) return this.#remark;
    if (prompt !== undefined) return span(prompt, Style.bold);
    const lingering = this.#lingering.length > 0;
    return commentary({ view, deck, ascii, lingering, watching: replaying || computerToMove });
  }
}
