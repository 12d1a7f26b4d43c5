// The three ways to give a direction: keys, swipes and a pad on the screen.

import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from "lucide-preact";
import { useRef } from "preact/hooks";
import { type Direction, directions, type Point } from "../../../engine/grid.ts";
import { steeringKey } from "../../../engine/keyboard.ts";
import { capitalised } from "../../../text/phrases.ts";
import { Button } from "../button.tsx";

export type Steer = (direction: Direction, cause: Event) => void;

const icons = { up: ChevronUp, down: ChevronDown, left: ChevronLeft, right: ChevronRight };
const swipePixels = 18;

/** A browser's key by the name that the games read, such as `up`, `w` or `space`. */
export function keyName(key: string): string {
  return key === " " ? "space" : steeringKey(key.replace(/^Arrow/, ""));
}

function swipeOf(from: Point, { clientX, clientY }: PointerEvent): Direction | undefined {
  const [across, down] = [clientX - from.x, clientY - from.y];
  if (Math.hypot(across, down) < swipePixels) return undefined;
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}

interface Touch extends Point {
  readonly id: number;
  /** The way of the mark that it began on, until it has become a swipe. */
  readonly tapped?: Direction | undefined;
}

/**
 * Handlers for an element that takes swipes, and taps on whatever in it has a `data-way`.
 * If `continuous`, a finger that stays down goes on steering. Otherwise one touch is one move.
 */
export function useSwipes(steer: Steer | undefined, continuous: boolean) {
  const touch = useRef<Touch | undefined>(undefined);
  if (!steer) return {};
  return {
    onPointerDown(event: PointerEvent & { currentTarget: Element }): void {
      const { pointerId: id, clientX: x, clientY: y, target, currentTarget, button } = event;
      if (button !== 0) return;
      const way =
        target instanceof Element && target.closest("[data-way]")?.getAttribute("data-way");
      touch.current = { id, x, y, tapped: directions.find((direction) => direction === way) };
      currentTarget.setPointerCapture(id);
    },
    onPointerMove(event: PointerEvent): void {
      const { pointerId: id, clientX: x, clientY: y } = event;
      const direction = touch.current?.id === id && swipeOf(touch.current, event);
      if (!direction) return;
      touch.current = continuous ? { id, x, y } : undefined;
      steer(direction, event);
    },
    onPointerUp(event: PointerEvent): void {
      if (touch.current?.id !== event.pointerId) return;
      const { tapped } = touch.current;
      touch.current = undefined;
      if (tapped) steer(tapped, event);
    },
    onPointerCancel(): void {
      touch.current = undefined;
    },
  };
}

interface PadProps {
  readonly steer: Steer;
  /** Whether a button acts as it goes down, for a game that does not wait. */
  readonly eager?: boolean | undefined;
  readonly lit?: Direction | null | undefined;
}

export function Pad({ steer, eager, lit }: PadProps) {
  return (
    <fieldset class="pad" aria-label="Directions">
      {directions.map((direction) => (
        <Button
          key={direction}
          class={direction}
          look={direction === lit ? "primary" : undefined}
          icon={icons[direction]}
          aria-label={capitalised(direction)}
          // A click must not take the focus, or Space would press the button again.
          onMouseDown={(event) => event.preventDefault()}
          onPointerDown={(event) => eager && steer(direction, event)}
          onClick={(event) => (!eager || event.detail === 0) && steer(direction, event)}
        />
      ))}
    </fieldset>
  );
}
