import type { Host } from "../../contract/host.ts";
import { count, grouped } from "../../text/phrases.ts";
import { beats } from "./pace.ts";
import { difficultyAt, isFading, secondsOf } from "./rules/options.ts";
import type { Maze, MazeEvent, Phase } from "./rules/types.ts";

/** Why the ticks have stopped until the player steers. */
export type Hold = "start" | "pause";

/** The one thing that most needs saying. During a hold, each view adds how to go on. */
export interface Banner {
  readonly kind: Hold | Exclude<Phase, "playing"> | "potion" | "life" | "coin" | "demo";
  readonly headline: string;
  readonly detail: string;
}

const newsTicks = 20;
/** More than can happen in that time. */
const mostRecent = 64;

export function recentEvents({ events }: Host<Maze>): MazeEvent[] {
  return events.slice(-mostRecent);
}

/** Whether a life was won in the last few seconds. */
function justWonLife(host: Host<Maze>): boolean {
  return recentEvents(host).some(
    (event) => event.type === "extra-life" && host.view.tick - event.tick < newsTicks,
  );
}

function clearedBanner(host: Host<Maze>): Banner {
  const { options, view } = host;
  const bonus = difficultyAt(options, view.level).bonusPoints;
  const reward = bonus ? `Bonus ${grouped(bonus)}` : count(view.score, "point");
  const detail = justWonLife(host) ? `${reward} and a life` : reward;
  return { kind: "cleared", headline: `Level ${view.level} cleared`, detail };
}

function playingBanner(host: Host<Maze>): Banner | undefined {
  const { options, view } = host;
  const { potion, coin } = view;
  const time = ({ ticksLeft }: { ticksLeft: number }) => `${secondsOf(options, ticksLeft)} s`;
  if (potion.state === "using") {
    const headline = isFading(options, potion.ticksLeft) ? "Fading!" : "Potion";
    return { kind: "potion", headline, detail: time(potion) };
  }
  if (justWonLife(host)) return { kind: "life", headline: "An extra life!", detail: "" };
  if (coin) {
    return { kind: "coin", headline: `A coin! ${count(coin.points, "point")}`, detail: time(coin) };
  }
  if (!options.demo) return undefined;
  return { kind: "demo", headline: "Demo: the computer plays", detail: "" };
}

/** `beatsLeft` are those until the next tick. */
export function bannerOf(
  host: Host<Maze>,
  hold: Hold | undefined,
  beatsLeft: number,
): Banner | undefined {
  const { options, view, events } = host;
  if (hold && options.steps) {
    return { kind: "ready", headline: "Ready", detail: "Nothing moves until you do" };
  }
  if (hold) return { kind: hold, headline: hold === "pause" ? "Paused" : "Ready", detail: "" };
  switch (view.phase) {
    case "ready": {
      const countdown = `Starting in ${Math.ceil((3 * beatsLeft) / beats.ready)}`;
      const detail = beatsLeft > 0 ? countdown : `Level ${view.level}`;
      return { kind: "ready", headline: "Ready", detail };
    }
    case "cleared":
      return clearedBanner(host);
    case "caught": {
      const catcher = events.findLast((event) => event.type === "caught")?.enemy;
      const left = view.lives === 0 ? "No lives" : count(view.lives, "life", "lives");
      return { kind: "caught", headline: `Caught by ${catcher}`, detail: `${left} left` };
    }
    case "playing":
      return playingBanner(host);
  }
}
