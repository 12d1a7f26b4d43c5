import type { Command, GameController } from "../../contract/controller.ts";
import type { Host } from "../../contract/host.ts";
import type { Direction } from "../../engine/grid.ts";
import { capitalised } from "../../text/phrases.ts";
import { bannerOf, type Hold } from "./banner.ts";
import { Ending, topTenOf } from "./ending.ts";
import { type Model, situationOf } from "./model.ts";
import { beats, Pace } from "./pace.ts";
import { modeOf } from "./records.ts";
import { type Speed, speeds } from "./rules/limits.ts";
import { isInterval } from "./rules/tick.ts";
import type { Maze, MazeEvent } from "./rules/types.ts";
import type { HighScore } from "./top-ten.ts";

export type Intent =
  /** Ends a hold, and step by step is one tick. Without a direction it carries on the same way. */
  | { readonly type: "steer"; readonly direction?: Direction }
  /** Pauses and saves, or ends a pause. */
  | { readonly type: "pause" }
  /** Leaves for a game at a speed. Without one, it asks which. */
  | { readonly type: "speed"; readonly speed?: Speed }
  /** Leaves a demo for a game of one's own. */
  | { readonly type: "take over" }
  | { readonly type: "initials"; readonly text: string };

export class MazeController implements GameController<Maze, Model, Intent> {
  readonly #host: Host<Maze>;
  readonly #pace: Pace;
  readonly #best: number | undefined;
  readonly #topTenBefore: readonly HighScore[];
  #ending: Ending | undefined;
  #hold: Hold | undefined;
  /** The latest direction given since the last tick. */
  #turn: Direction | undefined;
  #latest: readonly MazeEvent[] = [];

  constructor(host: Host<Maze>) {
    this.#host = host;
    this.#pace = new Pace(host.options);
    this.#best = host.options.demo ? undefined : host.records?.best(modeOf(host.options));
    this.#topTenBefore = topTenOf(host);
    this.#noteEnding();
    if (host.replaying || host.result) return;
    if (host.computers?.toMove) this.#pace.count(host.now(), beats.ready);
    else this.#hold = host.view.tick === 0 ? "start" : "pause";
  }

  model(): Model {
    const { beatsLeft } = this.#pace;
    return {
      ...situationOf(this.#host),
      hold: this.#hold,
      beatsLeft,
      banner: bannerOf(this.#host, this.#hold, beatsLeft),
      latest: this.#latest,
      best: this.#best,
      offersSpeeds: this.#offersSpeeds,
      ending: this.#ending?.model(),
    };
  }

  commands(): Command<Intent>[] {
    const { options, result } = this.#host;
    const takeOver: Command<Intent>[] = options.demo
      ? [{ label: "Play it yourself", intent: { type: "take over" }, primary: !result }]
      : [];
    if (result) return takeOver;
    if (options.steps) return [{ label: "Carry on", intent: { type: "steer" } }];
    if (this.#hold === "start") return [];
    const label = this.#hold === "pause" ? "Go on" : "Pause";
    return [...takeOver, { label, intent: { type: "pause" } }];
  }

  send(intent: Intent, at: number): void {
    const host = this.#host;
    if (intent.type === "take over") host.rounds?.next({ demo: false });
    else if (intent.type === "speed") this.#changeSpeed(intent.speed);
    else if (intent.type === "initials") this.#ending?.sign(intent.text);
    else if (host.result) return;
    else if (intent.type === "steer") this.#steer(intent.direction, at);
    else if (this.#hold === "pause") this.#goOn(at);
    else {
      this.#pause();
      host.records?.save();
    }
  }

  happened(events: readonly MazeEvent[]): void {
    this.#latest = events;
    this.#noteEnding();
  }

  timed(): boolean {
    return this.#pace.due !== undefined && !this.#host.options.demo;
  }

  wakeAt(): number | undefined {
    return this.#pace.due;
  }

  wake(now: number): void {
    const host = this.#host;
    const waiting = this.#pace.beatsLeft - 1;
    if (waiting === 0) this.#tick();
    if (host.result) this.#pace.stop();
    else this.#pace.count(now, waiting || beats[host.view.phase]);
  }

  /** Play goes on only when the player steers, so that they have time to look. A demo just goes on. */
  paused(): void {
    if (this.timed()) this.#pause();
  }

  get #offersSpeeds(): boolean {
    const { options, result, view } = this.#host;
    if (options.steps || options.demo) return false;
    return result !== undefined || (view.tick === 0 && this.#hold !== undefined);
  }

  #noteEnding(): void {
    const { result } = this.#host;
    if (result) this.#ending ??= new Ending(this.#host, result, this.#topTenBefore);
  }

  #changeSpeed(given: Speed | undefined): void {
    if (!this.#offersSpeeds) return;
    const { options, result, asking, rounds } = this.#host;
    const { speed: current = "normal" } = options;
    function change(speed: Speed): void {
      if (result || speed !== current) rounds?.next({ speed });
    }
    const question = {
      title: "Speed",
      text: "Each speed has its own top ten.",
      choices: speeds.map((speed) => ({ label: capitalised(speed), answer: speed })),
      first: speeds.indexOf(current),
    };
    if (given) change(given);
    else asking?.choose(question, change);
  }

  #steer(direction: Direction | undefined, at: number): void {
    this.#turn = direction ?? this.#turn;
    if (this.#hold) this.#goOn(at);
    if (this.#host.options.steps) this.#tick();
  }

  #goOn(at: number): void {
    this.#hold = undefined;
    if (!this.#host.options.steps) this.#pace.count(at, 1);
  }

  #pause(): void {
    this.#hold = "pause";
    this.#pace.stop();
  }

  #tick(): void {
    const host = this.#host;
    if (host.computers?.toMove) host.computers.play();
    // A key pressed in the last moment of one life must not steer the next.
    else host.play(isInterval(host.view.phase) ? "ready" : (this.#turn ?? "wait"));
    this.#turn = undefined;
  }
}
