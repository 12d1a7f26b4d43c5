// Runs a screen that still decides and draws. Delete this file with its last user.

import type { Controls, GameController } from "../../contract/controller.ts";
import type * as contract from "../../contract/host.ts";
import type * as records from "../../contract/records.ts";
import { type GameTypes, refuse } from "../../engine/rules.ts";
import type * as view from "./game-view.ts";
import type { Input } from "./input.ts";

export type Host<T extends GameTypes> = Omit<contract.Host<T>, "think"> &
  Required<Pick<contract.Host<T>, "think">> &
  contract.Assistance<T> &
  contract.OwnRecords<T> &
  contract.Asking &
  contract.Rounds<T> &
  view.Drawing & { readonly computerToMove: boolean; playComputer(): void };

export interface Screen<T extends GameTypes> extends Omit<view.Screen<T["event"]>, "input"> {
  input(input: Input): void;
  wakeAt?(): number | undefined;
  wake?(): void;
  timed?(): boolean;
  fellShort?(): boolean;
  paused?(): void;
}

export interface Statistics extends records.Statistics {
  readonly pages: readonly view.Page[];
}

interface Link<T extends GameTypes> {
  readonly host: contract.Host<T>;
  screen?: Screen<T>;
}

export function undividedController<T extends GameTypes>(
  host: contract.Host<T>,
): GameController<T, Link<T>, Input> {
  const link: Link<T> = { host };
  return {
    model: () => link,
    send: (input) => link.screen?.input(input),
    commands: () => [],
    happened: (events) => link.screen?.happened?.(events),
    wakeAt: () => link.screen?.wakeAt?.(),
    wake: () => link.screen?.wake?.(),
    timed: () => link.screen?.timed?.() ?? false,
    fellShort: () => link.screen?.fellShort?.() ?? false,
    paused: () => link.screen?.paused?.(),
  };
}

function wholeHost<T extends GameTypes>(host: contract.Host<T>, drawing: view.Drawing): Host<T> {
  const noHelp = refuse("A room has no hints, and no undo.");
  const nothing = () => undefined;
  const rest = {
    ...{ hint: (done: (refusal: unknown) => void) => done(noHelp), undo: () => noHelp },
    ...{ best: nothing, digest: nothing, learned: () => ({}), remember: nothing, save: nothing },
    ...{ ask: nothing, choose: nothing, pickFile: nothing, next: nothing, restart: nothing },
    today: () => "",
    ...host.assistance,
    ...host.records,
    ...host.asking,
    ...host.rounds,
    think: host.think?.bind(host) ?? nothing,
    now: () => host.now(),
    play: (move: unknown) => host.play(move),
    art: drawing.art,
    playComputer: () => host.computers?.play(),
    get computerToMove() {
      return host.computers?.toMove ?? false;
    },
    get animated() {
      return drawing.animated;
    },
  };
  const get = (_: unknown, name: string) => Reflect.get(name in rest ? rest : host, name);
  return new Proxy({}, { get }) as Host<T>;
}

export function undividedScreen<T extends GameTypes>(make: (host: Host<T>) => Screen<T>) {
  return (controls: Controls<Link<T>, Input>, drawing: view.Drawing): view.Screen => {
    const link = controls.model();
    const screen = make(wholeHost(link.host, drawing));
    link.screen = screen;
    return {
      minimum: () => screen.minimum(),
      draw: (frame) => screen.draw(frame),
      status: () => screen.status?.() ?? "",
      keys: () => screen.keys(),
      input: (input, at) => controls.send(input, at),
      get mouse() {
        return screen.mouse === true;
      },
    };
  };
}
