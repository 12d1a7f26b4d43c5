import { useEffect } from "preact/hooks";
import { isRefused } from "../../../engine/rules.ts";
import { Cabinet, Gauge } from "../../../ui/web/field/cabinet.tsx";
import { Mouse } from "../../../ui/web/field/characters.tsx";
import { Field, Layer, Piece } from "../../../ui/web/field/field.tsx";
import { Meadow } from "../../../ui/web/field/meadow.tsx";
import { keyName } from "../../../ui/web/field/steering.tsx";
import type { BoardProps, WebView } from "../../../ui/web/game-view.ts";
import { KeyHints, useKeys } from "../../../ui/web/keys.tsx";
import { announce } from "../../../ui/web/live-region.tsx";
import { MachineDiagram } from "../../../ui/web/machine-diagram.tsx";
import { playSound } from "../../../ui/web/sound.ts";
import { type Intent, type Model, trailLength } from "../controller.ts";
import { frameEdge, rules, walkerMachine } from "../rules.ts";
import { spokenPlace } from "../spoken.ts";

/** With the hedge. */
const size = { columns: frameEdge.x + 1, rows: frameEdge.y + 1 };

function WalkField({ walker, heading, trail, steps }: Model) {
  const focus = { places: [walker], margin: 3, cell: 32 };
  const isBlocked = walker.state === "blocked";
  return (
    <Field {...size} focus={focus} class="meadow" label={`The field. ${spokenPlace(walker)}`}>
      <Meadow {...size} />
      <Layer {...size}>
        {trail.map(({ x, y }, age) => (
          <circle
            key={age}
            cx={x}
            cy={y}
            r="0.3"
            fill="var(--accent)"
            opacity={1 - age / trailLength}
          />
        ))}
      </Layer>
      <Piece at={walker} size={2} glide={100}>
        <div key={isBlocked && steps} class={isBlocked ? "walk-bump" : undefined}>
          <Mouse heading={heading} mouthOpen={isBlocked} />
        </div>
      </Piece>
    </Field>
  );
}

function Board({ model, send, watched }: BoardProps<Model, Intent>) {
  const { walker, last, steps } = model;
  useKeys((key, event) => {
    const direction = rules.parseMove(keyName(key));
    if (watched || isRefused(direction)) return false;
    send(direction, event);
    return true;
  });
  useEffect(() => {
    announce(spokenPlace(walker));
    if (last) playSound(walker.state === "blocked" ? "bad" : "tap");
  }, [steps]);
  return (
    <Cabinet
      steer={watched ? undefined : send}
      continuous
      gauges={
        <>
          <Gauge label="x">{walker.x}</Gauge>
          <Gauge label="y">{walker.y}</Gauge>
          <Gauge label="State">{walker.state}</Gauge>
        </>
      }
      caption={<p>{captions[walker.state]}</p>}
      legend={!watched && <KeyHints hints={[["← ↑ ↓ →", "walk"]]} />}
    >
      <div class="walk">
        <WalkField {...model} />
        <div class="walk-diagram card">
          <MachineDiagram machine={walkerMachine} state={walker.state} last={last} />
        </div>
      </div>
    </Cabinet>
  );
}

const captions = {
  standing: "Take a step, and watch the diagram.",
  walking: "Each step moves the mouse one cell.",
  blocked: "Bump! The hedge is in the way.",
};

export const view: WebView<Model, Intent> = {
  Board,
  help: [
    "The mouse moves one cell for each step, leaves a fading trail, and stops at the hedge. Swipe, or use the arrows on the screen.",
    "There is nothing to win. It shows the loop that every game here runs: take an event, work out the next state, and draw it. The diagram lights the current state and the arrow last taken.",
  ],
  keys: [["← ↑ ↓ →", "walk (also W A S D, or H J K L)"]],
};
