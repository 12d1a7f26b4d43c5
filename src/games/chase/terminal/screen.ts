import type { Direction } from "../../../engine/grid.ts";
import { isRefused } from "../../../engine/rules.ts";
import { count } from "../../../text/phrases.ts";
import { CellField } from "../../../ui/terminal/cell-field.ts";
import { Confetti } from "../../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import { type Span, span } from "../../../ui/terminal/line.ts";
import { steeringKey } from "../../../ui/terminal/steering.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host, Screen } from "../../../ui/terminal/undivided.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import { starsFor, starsOf } from "../progress.ts";
import { topRung } from "../rules/ladder.ts";
import { type Chase, rules } from "../rules/rules.ts";
import { lastCell, layoutOf } from "../rules/starting-places.ts";
import { drawEnding } from "./ending.ts";
import { drawArrow, drawFloor, drawPieces, drawReach, drawTrail } from "./field.ts";
import { countdownStyle } from "./looks.ts";
import { drawPanel, largePanelWidth, panelWidth, statusLine } from "./panel.ts";
import { givingUpQuestion, layoutQuestion } from "./questions.ts";

const cells: Size = { width: lastCell.x, height: lastCell.y };

const playingKeys: readonly KeyHint[] = [
  ["←↑↓→", "move"],
  ["?", "hint"],
  ["u", "undo"],
  ["Tab", "layouts"],
  ["Ctrl+R", "retry"],
];

function endingKeys({ options: { rung }, result }: Host<Chase>): KeyHint[] {
  const layouts: KeyHint = ["Tab", "layouts"];
  if (rung !== undefined && result?.outcome === "lost") return [["Enter", "try again"], layouts];
  const next = rung !== undefined && rung < topRung ? "next rung" : "next game";
  return [["Enter", next], ["r", "retry this layout"], layouts];
}

/** What to do now. It is said at the start, and on the ladder all along. */
function advice({ view, options, result }: Host<Chase>): Span | undefined {
  if (view.moves === 0) return span("Get the potion, then the enemy", Style.plain);
  if (result) return undefined;
  if (view.potionTurns > 0) {
    return span(
      `Land in the shade: ${count(view.potionTurns, "turn")} left`,
      countdownStyle(view.potionTurns),
    );
  }
  if (options.rung === undefined) return undefined;
  const tip = options.rung > 4 ? "Let it come close before you drink" : "Keep out of the shade";
  return span(tip, Style.muted);
}

export function screen(host: Host<Chase>): Screen<Chase> {
  const confetti = new Confetti(host);
  /** Shown beneath the field until the next move, as is the hinted move on it. */
  let message: Span | undefined;
  let hinted: Direction | undefined;
  let hintAsked = false;

  function say(text: string): void {
    message = span(text, Style.warning | Style.bold);
  }

  function askForHint(): void {
    if (hintAsked) return;
    hintAsked = true;
    message = span("Thinking", Style.muted);
    host.hint((advice) => {
      if (isRefused(advice)) return say(advice.refused);
      hinted = advice.move;
      say(`Hint: ${advice.move}. ${advice.note}`);
    });
  }

  function press(name: string): void {
    const move = rules.parseMove(name);
    if (!isRefused(move)) {
      host.play(move);
    } else if (name === "?") {
      askForHint();
    } else if (name === "u" || name === "backspace") {
      const refusal = host.undo();
      if (refusal) say(refusal.refused);
    }
  }

  /** Leaving drops the saved game, so it is confirmed if more than a first step would be lost. */
  function leave(label: string, go: () => void): void {
    const { moves } = host.view;
    if (host.result || moves <= 1) go();
    else host.choose(givingUpQuestion(moves, label), (sure) => sure && go());
  }

  function chooseLayout(): void {
    const question = layoutQuestion(starsOf(host.digest()), host.options.rung);
    host.choose(question, (flags) => leave("Change layout", () => host.next(flags)));
  }

  function starsWon({ outcome, moves, par }: Chase["result"]): number {
    if (host.options.rung === undefined || outcome === "lost" || par === null) return 0;
    return host.helped ? 1 : starsFor(moves, par);
  }

  function draw(body: Frame): void {
    const { view, result, events, options } = host;
    const sideWidth = body.height >= 2 * cells.height ? largePanelWidth : panelWidth;
    const field = new CellField(body, cells, sideWidth);
    field.drawBorder(view.potionTurns > 0 ? countdownStyle(view.potionTurns) : Style.muted);
    if (result) {
      const moves = events.filter((event) => event.type === "moved");
      drawTrail(field, [layoutOf(options).player, ...moves]);
    } else {
      drawFloor(field, view.player);
    }
    const said = message ?? advice(host);
    if (said) field.caption(said, view.player);
    if (!result) drawReach(field, view);
    drawPieces(field, view, () => host.art("chase/pieces"));
    if (hinted) drawArrow(field, view.player, hinted);
    if (result) drawEnding(field, view.player, result, starsWon(result));
    if (field.side) drawPanel(field.side, view, field.isLarge);
    confetti.draw(body);
  }

  return {
    minimum: () => cells,
    draw,
    status: () => statusLine(host.view, host.options.rung),
    keys: () => (host.result ? endingKeys(host) : playingKeys),
    input(input) {
      if (input.kind !== "key") return;
      const name = steeringKey(input.name);
      // In mid-game a bare r is too near wasd to be allowed to throw the game away.
      const retries = name === "ctrl+r" || (name === "r" && host.result !== undefined);
      if (name === "tab") chooseLayout();
      else if (retries && host.view.moves > 0)
        leave("Start again", () => host.restart(host.options));
      else if (!host.result) press(name);
    },
    happened() {
      message = undefined;
      hinted = undefined;
      hintAsked = false;
      if (host.result?.outcome === "won") confetti.start();
    },
    wakeAt: () => confetti.wakeAt(),
    wake() {},
  };
}
