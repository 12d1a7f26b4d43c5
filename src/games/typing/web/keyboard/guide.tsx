import { useMemo } from "preact/hooks";
import { useSize } from "../../../../ui/web/size.ts";
import type { Model } from "../../controls/model.ts";
import { layoutOf } from "../../keyboard/layouts.ts";
import { NextKeys } from "../../keyboard/next-keys.ts";
import { HeatLegend, Keyboard } from "./keyboard.tsx";

/** The keyboard during a round, with a line above it that names the next finger. */
export function Guide({ model: { round, keyboard, known } }: { model: Model }) {
  const layout = useMemo(() => layoutOf(keyboard), [keyboard]);
  const keys = useMemo(() => new NextKeys(layout), [layout]);
  const { next, name, how } = keys.stepFor(round);
  const { heats } = known;
  // Sizes in percentages would have the pictures laid out twice at every key, as the column flexes.
  const [room, { width, height }] = useSize<HTMLDivElement>();
  return (
    <div ref={room} class="guide">
      <div style={{ width: `${width}px`, height: `${height}px` }}>
        <div class="next-key">
          <p>
            <kbd>{name}</kbd> {how}
          </p>
          {heats.size > 0 && <HeatLegend />}
        </div>
        <Keyboard
          layout={layout}
          label="A keyboard with two hands, on which the next key and its finger are lit"
          heats={heats}
          taught={round.options.lesson?.taught}
          next={next}
          mistake={keys.mistakeIn(round)}
        />
      </div>
    </div>
  );
}
