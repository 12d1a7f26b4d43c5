import { ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { Driver } from "../../app/driver.ts";
import {
  ReplayController,
  type ReplayIntent,
  type ReplayModel,
  replaySpeeds,
} from "../../app/replay/replay-controller.ts";
import type { Recording } from "../../session/recording.ts";
import { grouped } from "../../text/phrases.ts";
import { IconButton } from "../../ui/web/button.tsx";
import { Select } from "../../ui/web/fields.tsx";
import type { WebView } from "../../ui/web/game-view.ts";
import { useKeys } from "../../ui/web/keys.tsx";
import { browserClock } from "../clock.ts";
import { Inspector } from "../play/inspector.tsx";
import { useDriver } from "../shell/use-driver.ts";

interface PlayerProps {
  readonly recording: Recording;
  readonly view: WebView;
  readonly inspecting?: boolean;
}

const icons = { playing: Pause, paused: Play, ended: RotateCcw };
const speeds = replaySpeeds.map((speed) => ({ value: speed, label: `${speed}×` }));

function intentOf(key: string, { position, length }: ReplayModel): ReplayIntent | undefined {
  const tenth = Math.ceil(length / 10);
  const seek = (to: number): ReplayIntent => ({ type: "seek", position: to });
  return new Map<string, ReplayIntent>([
    [" ", { type: "toggle" }],
    ["ArrowLeft", seek(position - 1)],
    ["ArrowRight", seek(position + 1)],
    ["PageUp", seek(position - tenth)],
    ["PageDown", seek(position + tenth)],
    ["Home", seek(0)],
    ["End", seek(length)],
    ["ArrowUp", { type: "speed", steps: 1 }],
    ["ArrowDown", { type: "speed", steps: -1 }],
  ]).get(key);
}

/** A recorded game on its own board, with a slider through it. It belongs in a screen that fills. */
export function ReplayPlayer({ recording, view, inspecting }: PlayerProps) {
  const driver = useMemo(
    () =>
      new Driver<ReplayModel, ReplayIntent, ReplayController>(
        browserClock,
        () => new ReplayController(recording, browserClock),
      ),
    [recording],
  );
  useDriver(driver);
  const { controller } = driver;
  const model = driver.model();
  const { state, position, length, speed } = model;
  const seek = (to: number) => driver.send({ type: "seek", position: to });
  const place = `Move ${grouped(position)} of ${grouped(length)}`;

  useKeys((key) => {
    const intent = intentOf(key, model);
    if (intent) driver.send(intent);
    return intent !== undefined;
  });

  function changeSpeed(to: number): void {
    driver.send({ type: "speed", steps: replaySpeeds.indexOf(to) - replaySpeeds.indexOf(speed) });
  }

  return (
    <>
      <div class="play">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, which the keyboard must be able to do */}
        <section class="board" aria-label="The game" tabIndex={0}>
          <view.Board
            model={controller.game.model()}
            commands={[]}
            send={() => {}}
            now={() => controller.gameTime}
            paused={state !== "playing"}
            watched
          />
        </section>
        {inspecting && <Inspector game={recording.game} match={controller.match} />}
      </div>
      <div class="replay-bar card row">
        {driver.commands().map(({ label, intent }) => (
          <IconButton
            key={intent.type}
            look="primary"
            icon={icons[state]}
            label={label}
            onClick={() => driver.send(intent)}
          />
        ))}
        <IconButton icon={ChevronLeft} label="A move back" onClick={() => seek(position - 1)} />
        <input
          type="range"
          max={length}
          value={position}
          aria-label="Move"
          aria-valuetext={place}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        />
        <IconButton icon={ChevronRight} label="A move on" onClick={() => seek(position + 1)} />
        <span class="replay-count quiet small">{place}</span>
        <Select label="Speed" hideLabel options={speeds} value={speed} onChange={changeSpeed} />
      </div>
    </>
  );
}
