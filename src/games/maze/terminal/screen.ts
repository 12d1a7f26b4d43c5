import { arcadeKeys, type Direction, parseDirection } from "../../../engine/grid.ts";
import { capitalised } from "../../../text/phrases.ts";
import { earliest } from "../../../ui/terminal/animation.ts";
import { Confetti } from "../../../ui/terminal/confetti.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import type { Input } from "../../../ui/terminal/input.ts";
import { type Line, lineWidth, partsOf } from "../../../ui/terminal/line.ts";
import { steeringKey } from "../../../ui/terminal/steering.ts";
import type { Host, Screen } from "../../../ui/terminal/undivided.ts";
import type { KeyHint } from "../../../ui/terminal/widgets.ts";
import { modeOf } from "../records.ts";
import { speeds } from "../rules/limits.ts";
import { isInterval } from "../rules/tick.ts";
import type { Maze, MazeEvent } from "../rules/types.ts";
import type { HighScore } from "../top-ten.ts";
import { arrange, leastRoom } from "./arrangement.ts";
import { banner, type Hold } from "./banner.ts";
import { Ending, topTenOf } from "./ending.ts";
import { Field } from "./field.ts";
import { narrowest } from "./geometry.ts";
import { beats, Pace } from "./pace.ts";
import { drawLargePanel, drawPanel, statusLine } from "./panel.ts";

/** A space on each side keeps a banner clear of the wall that it may lie over. */
function padded(line: Line): Line {
  return lineWidth(line) === 0 ? line : [" ", ...partsOf(line), " "];
}

export class MazeScreen implements Screen<Maze> {
  readonly #host: Host<Maze>;
  readonly #field: Field;
  readonly #pace: Pace;
  readonly #best: number | undefined;
  readonly #topTenBefore: readonly HighScore[];
  readonly #confetti: Confetti;
  #ending: Ending | undefined;
  #hold: Hold | undefined;
  /** The latest direction pressed since the last tick. */
  #turn: Direction | undefined;

  constructor(host: Host<Maze>) {
    this.#host = host;
    this.#field = new Field(host);
    this.#pace = new Pace(host.options);
    this.#best = host.options.demo ? undefined : host.best(modeOf(host.options));
    this.#topTenBefore = topTenOf(host);
    this.#confetti = new Confetti(host);
    if (host.replaying) return;
    if (host.computerToMove) this.#pace.count(host.now(), beats.ready);
    else this.#hold = host.view.tick === 0 ? "start" : "pause";
  }

  minimum(): Size {
    const { width, height } = narrowest(this.#host.view.tiles);
    return {
      width: Math.max(width, leastRoom.width),
      // At a pinch the top row, which is the outer wall, is left out.
      height: Math.max(height - 1, leastRoom.height),
    };
  }

  draw(body: Frame): void {
    const host = this.#host;
    const { geometry, column, origin, bannerRow, panel } = arrange(body, host.view.tiles);
    const { beatsLeft } = this.#pace;
    this.#field.draw(column, geometry, origin, host.animated && beatsLeft % 4 >= 2);
    column.writeCentred(bannerRow, padded(banner(host, this.#hold, beatsLeft)));
    if (panel) (panel.isLarge ? drawLargePanel : drawPanel)(panel.frame, host, this.#best);
    this.#endingNow()?.draw(column);
    this.#confetti.draw(body);
  }

  status(): Line {
    return statusLine(this.#host.view);
  }

  keys(): readonly KeyHint[] {
    const { result, options } = this.#host;
    const pause: KeyHint = ["p", this.#hold === "pause" ? "go on" : "pause"];
    if (options.demo) return [["Tab", "play it yourself"], result ? ["Enter", "again"] : pause];
    const speed: KeyHint[] = this.#offersSpeeds ? [["Tab", "speed"]] : [];
    const initials: KeyHint[] = this.#ending?.takesInitials ? [["←↑↓→", "initials"]] : [];
    if (result) return [["Enter", "play again"], ...initials, ...speed];
    if (!options.steps) return [["←↑↓→", "steer"], ...speed, pause];
    return [
      ["←↑↓→", "step"],
      ["Space", "carry on"],
    ];
  }

  input(input: Input): void {
    if (input.kind !== "key") return;
    const host = this.#host;
    if (host.options.demo && input.name === "tab") host.next({ demo: false });
    else if (input.name === "tab" && this.#offersSpeeds) this.#chooseSpeed();
    else if (host.result) this.#ending?.press(input);
    else this.#press(steeringKey(input.name));
  }

  happened(events: readonly MazeEvent[]): void {
    if (events.some(({ type }) => type === "cleared")) this.#confetti.start();
    this.#endingNow();
  }

  timed(): boolean {
    return this.#pace.due !== undefined && !this.#host.options.demo;
  }

  wakeAt(): number | undefined {
    return earliest(this.#pace.due, this.#confetti.wakeAt());
  }

  wake(): void {
    const host = this.#host;
    const now = host.now();
    if (now < (this.#pace.due ?? Infinity)) return;
    const waiting = this.#pace.beatsLeft - 1;
    if (waiting === 0) this.#tick();
    if (host.result) this.#pace.stop();
    else this.#pace.count(now, waiting || beats[host.view.phase]);
  }

  /** Play goes on only at a key, so that the player has time to look. A demo needs none. */
  paused(): void {
    if (this.timed()) this.#pause();
  }

  /** Only between games, so that choosing one loses nothing. */
  get #offersSpeeds(): boolean {
    const { options, result, view } = this.#host;
    return (
      !options.steps && (result !== undefined || (view.tick === 0 && this.#hold !== undefined))
    );
  }

  #chooseSpeed(): void {
    const host = this.#host;
    const question = {
      title: "Speed",
      text: "Each speed has its own top ten.",
      choices: speeds.map((speed) => ({ label: capitalised(speed), answer: speed })),
      first: speeds.indexOf(host.options.speed ?? "normal"),
    };
    host.choose(question, (speed) => {
      if (host.result || speed !== (host.options.speed ?? "normal")) host.next({ speed });
    });
  }

  /** A replay may be wound back from its end, so the result is asked for each time. */
  #endingNow(): Ending | undefined {
    const { result } = this.#host;
    if (!result) return undefined;
    this.#ending ??= new Ending(this.#host, result, this.#topTenBefore);
    return this.#ending;
  }

  #press(key: string): void {
    if (key === "p" && this.#hold !== "pause") {
      this.#pause();
      this.#host.save();
      return;
    }
    const direction = parseDirection(key, arcadeKeys);
    if (!direction && !["p", "space", "enter"].includes(key)) return;
    const held = this.#hold !== undefined;
    this.#hold = undefined;
    this.#turn = direction ?? this.#turn;
    if (!this.#host.options.steps) {
      if (held) this.#pace.count(this.#host.now(), 1);
    } else if (key !== "p") {
      this.#tick();
    }
  }

  #pause(): void {
    this.#hold = "pause";
    this.#pace.stop();
  }

  #tick(): void {
    const host = this.#host;
    if (host.computerToMove) host.playComputer();
    // A key pressed in the last moment of one life must not steer the next.
    else host.play(isInterval(host.view.phase) ? "ready" : (this.#turn ?? "wait"));
    this.#turn = undefined;
  }
}
