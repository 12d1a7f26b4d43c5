import { count, grouped } from "../../../text/phrases.ts";
import { type Line, span } from "../../../ui/terminal/line.ts";
import { Style } from "../../../ui/terminal/style.ts";
import type { Host } from "../../../ui/terminal/undivided.ts";
import { meter } from "../../../ui/terminal/widgets.ts";
import { difficultyAt, secondsOf } from "../rules/options.ts";
import type { Maze } from "../rules/types.ts";
import { beats } from "./pace.ts";
import { isFading } from "./sprites.ts";

/** Why the ticks have stopped until a key is pressed. */
export type Hold = "start" | "pause";

const newsTicks = 20;
/** More than can happen in that time. */
const recentEvents = 64;

function headline(text: string, tone: Style, more: string): Line {
  return [span(` ${text} `, tone | Style.inverse | Style.bold), ` ${more}`];
}

function potionCountdown({ options, view }: Host<Maze>): Line {
  const { ticksLeft } = view.potion;
  const fading = isFading(options, view);
  const tone = fading ? Style.warning : Style.cyan;
  const bar = meter(ticksLeft / difficultyAt(options, view.level).potionTicks, 20, tone);
  const time = ` ${secondsOf(options, ticksLeft)} s`;
  return [span(fading ? "Fading! " : "Potion  ", tone | Style.bold), ...bar, time];
}

/** Whether a life was won in the last few seconds. */
function justWonLife({ events, view }: Host<Maze>): boolean {
  const recent = events.slice(-recentEvents);
  return recent.some((event) => event.type === "extra-life" && view.tick - event.tick < newsTicks);
}

function clearedBanner(host: Host<Maze>): Line {
  const { options, view } = host;
  const bonus = difficultyAt(options, view.level).bonusPoints;
  const reward = bonus ? `Bonus ${grouped(bonus)}` : count(view.score, "point");
  const more = justWonLife(host) ? `${reward} and a life` : reward;
  return headline(`Level ${view.level} cleared`, Style.good, more);
}

function playingBanner(host: Host<Maze>): Line {
  const { potion, coin } = host.view;
  if (potion.state === "using") return potionCountdown(host);
  if (justWonLife(host)) return span("An extra life!", Style.good | Style.bold);
  if (coin) {
    const offer = `A coin! ${count(coin.points, "point")}`;
    return [
      span(offer, Style.yellow | Style.bold),
      ` ${secondsOf(host.options, coin.ticksLeft)} s`,
    ];
  }
  return host.options.demo ? span("Demo: the computer plays", Style.muted) : "";
}

/** The line beneath the maze. `beatsLeft` are those until the next tick. */
export function banner(host: Host<Maze>, hold: Hold | undefined, beatsLeft: number): Line {
  const { view, events } = host;
  if (hold && host.options.steps)
    return headline("Ready", Style.accent, "Nothing moves until you do");
  if (hold === "pause") return headline("Paused", Style.accent, "Press an arrow key to go on");
  if (hold === "start") return headline("Ready", Style.accent, "Press an arrow key to start");
  switch (view.phase) {
    case "ready": {
      const countdown = `Starting in ${Math.ceil((3 * beatsLeft) / beats.ready)}`;
      return headline("Ready", Style.accent, beatsLeft > 0 ? countdown : `Level ${view.level}`);
    }
    case "cleared":
      return clearedBanner(host);
    case "caught": {
      const catcher = events.findLast((event) => event.type === "caught")?.enemy;
      const left = view.lives === 0 ? "No lives" : count(view.lives, "life", "lives");
      return headline(`Caught by ${catcher}`, Style.bad, `${left} left`);
    }
    case "playing":
      return playingBanner(host);
  }
}
