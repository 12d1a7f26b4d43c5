import { clamp } from "../../../engine/numbers.ts";
import { count, grouped } from "../../../text/phrases.ts";
import type { Frame } from "../../../ui/terminal/frame.ts";
import type { Key } from "../../../ui/terminal/input.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { drawSpriteFitted } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host } from "../../../ui/terminal/undivided.ts";
import { drawDialog } from "../../../ui/terminal/widgets.ts";
import { type Initials, initialsIn, withInitials } from "../initials.ts";
import { modeOf } from "../records.ts";
import type { Maze, MazeEvent, MazeResult } from "../rules/types.ts";
import { type HighScore, tablesIn } from "../top-ten.ts";
import { InitialsEntry } from "./initials-entry.ts";
import { scoreHeading, scoreRow } from "./score-table.ts";

const textWidth = 34;
const largeWidth = 50;
const largeRows = 4;
/** The dialog's border and padding. */
const surroundRows = 4;
/** How long a hand goes on steering after the last life. */
const settleMilliseconds = 600;

/** The top ten of the mode being played, as it stands. */
export function topTenOf(host: Host<Maze>): HighScore[] {
  if (host.options.demo || host.replaying) return [];
  return tablesIn(host.digest()).get(modeOf(host.options)) ?? [];
}

/** The box over a finished game: its score, and the top ten, where a new entry takes initials. */
export class Ending {
  readonly #host: Host<Maze>;
  readonly #result: MazeResult;
  readonly #scores: readonly HighScore[];
  readonly #initials: Initials;
  readonly #since: number;
  readonly #own: { readonly id: string; readonly entry: InitialsEntry } | undefined;

  /** `before` is the top ten from before this game. */
  constructor(host: Host<Maze>, result: MazeResult, before: readonly HighScore[]) {
    this.#host = host;
    this.#result = result;
    this.#since = host.now();
    this.#scores = topTenOf(host);
    this.#initials = initialsIn(this.#scores.length > 0 ? host.learned() : undefined);
    const added = this.#scores.findLast(
      ({ id, score }) => score === result.score && !before.some((old) => old.id === id),
    );
    const latest = [...this.#initials.values()].at(-1) ?? "";
    this.#own = added && { id: added.id, entry: new InitialsEntry(latest) };
    if (latest !== "") this.#keepInitials();
  }

  get takesInitials(): boolean {
    return this.#own !== undefined;
  }

  press(key: Key): void {
    if (!this.#own || this.#host.now() < this.#since + settleMilliseconds) return;
    const before = this.#own.entry.text;
    this.#own.entry.press(key);
    if (this.#own.entry.text !== before) this.#keepInitials();
  }

  draw(frame: Frame): void {
    const won = this.#result.outcome === "won";
    const title = this.#host.options.demo ? "End of the demo" : won ? "You won!" : "Game over";
    const tone = won ? Style.good : Style.bad;
    const isLarge = frame.height >= 32 && frame.width >= 2 * textWidth && !frame.ascii;
    const picture = isLarge ? largeText(grouped(this.#result.score)) : undefined;
    const top = picture ? largeRows : 0;
    const summary = this.#summary();
    const lines = [...summary, ...this.#table(frame.height - surroundRows - top - summary.length)];

    const size = { width: picture ? largeWidth : textWidth, height: top + lines.length };
    const inside = drawDialog(frame, size, title, tone);
    const heading = inside.region({ x: 0, y: 0, width: size.width, height: top - 1 });
    if (picture) drawSpriteFitted(heading, picture, { tint: Style.accent });
    for (const [y, line] of lines.entries()) inside.writeCentred(top + y, line);
  }

  /** Kept at every key, since the player may leave in any way. */
  #keepInitials(): void {
    const own = this.#own;
    if (own) this.#host.remember((learned) => withInitials(learned, own.id, own.entry.text));
  }

  #summary(): Line[] {
    const { score, level } = this.#result;
    const times = (wanted: MazeEvent["type"]) =>
      this.#host.events.filter(({ type }) => type === wanted).length;
    const eaten = [
      count(times("dot"), "dot"),
      count(times("defeated"), "enemy", "enemies"),
      count(times("coin"), "coin"),
    ];
    return [
      ["Score ", span(grouped(score), Style.accent | Style.bold), `   Level ${level}`],
      span(eaten.join(", "), Style.muted),
    ];
  }

  /** As many places as fit in some rows, and always the player's own. */
  #table(rows: number): Line[] {
    const own = this.#own;
    if (this.#scores.length === 0) return [];
    const all = this.#scores.map((each, index) =>
      each.id === own?.id
        ? scoreRow(index, each, own.entry.spans, Style.accent | Style.bold)
        : scoreRow(index, each, this.#initials.get(each.id)),
    );
    const shown = Math.max(1, rows - 3);
    const place = this.#scores.findIndex(({ id }) => id === own?.id);
    const first = clamp(place - shown + 1, 0, all.length);
    const invitation = own ? [span("Top ten! Type your initials", Style.good | Style.bold)] : [];
    return ["", ...invitation, scoreHeading, ...all.slice(first, first + shown)];
  }
}
