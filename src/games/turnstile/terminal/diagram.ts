import type { Transition } from "../../../engine/machine.ts";
import type { Frame, Size } from "../../../ui/terminal/frame.ts";
import { largeText } from "../../../ui/terminal/large-text.ts";
import { drawSprite, spriteSize } from "../../../ui/terminal/sprite.ts";
import { Style } from "../../../ui/terminal/style.ts";
import { drawBox } from "../../../ui/terminal/widgets.ts";
import type { Turnstile } from "../rules.ts";

type State = Turnstile["state"];

export const stateTones: Readonly<Record<State, Style>> = {
  locked: Style.warning,
  unlocked: Style.good,
};

/** The rows above the boxes, for the arrows that lead back to the same state. */
const loopRows = 2;

export const smallDiagram: Size = { width: 42, height: 7 };
export const largeDiagram: Size = { width: 120, height: 11 };

function drawState(box: Frame, state: State, lit: boolean): void {
  const tone = lit ? stateTones[state] : Style.muted;
  const inside = drawBox(box, lit ? tone | Style.bold : tone);
  const style = lit ? tone | Style.inverse | Style.bold : tone;
  const name = lit ? `[${state}]` : state;
  const letters = inside.height > 3 ? largeText(state) : undefined;
  if (letters) {
    drawSprite(inside, (inside.width - spriteSize(letters).width) >> 1, 1.5, letters, {
      tint: tone,
    });
    inside.writeCentred(inside.height - 2, name, style);
    return;
  }
  if (lit) inside.clear(style);
  inside.writeCentred(1, name, style);
}

/** The two states and four transitions, filling a frame of one of the two sizes. */
export function drawDiagram(frame: Frame, current: State, last: Transition | undefined): void {
  const width = Math.floor(frame.width * 0.38);
  const height = frame.height - loopRows;
  const shaft = "─".repeat(frame.width - 2 * width - 1);
  const styleOf = (from: State, event: string) =>
    last?.from === from && last.event === event ? Style.accent | Style.bold : Style.muted;

  const loops = [
    { state: "locked", event: "push", x: 0 },
    { state: "unlocked", event: "coin", x: frame.width - width },
  ] as const;
  for (const { state, event, x } of loops) {
    drawState(frame.region({ x, y: loopRows, width, height }), state, state === current);
    const loop = [`╭─${event}─╮`, "│      ▼"];
    frame.writeLines(x + ((width - 8) >> 1), 0, loop, styleOf(state, event));
  }

  const middle = loopRows + (height >> 1);
  const between = frame.region({ x: width, y: middle - 2, width: shaft.length + 1, height: 5 });
  between.writeCentred(0, "coin", styleOf("locked", "coin"));
  between.write(0, 1, `${shaft}►`, styleOf("locked", "coin"));
  between.write(0, 3, `◄${shaft}`, styleOf("unlocked", "push"));
  between.writeCentred(4, "push", styleOf("unlocked", "push"));
}
