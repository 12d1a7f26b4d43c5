import type { Stepper } from "../../app/stepper.ts";
import { clamp } from "../../engine/numbers.ts";
import type { SwitchLine } from "../../machines/code/c.ts";
import { padEnd, truncate } from "../../text/layout.ts";
import type { Frame } from "../../ui/terminal/frame.ts";
import { Style } from "../../ui/terminal/style.ts";
import { litState, takenStep } from "./looks.ts";

/** What a large window keeps for the machine before the code gets more than its cases need. */
const roomForMachine = 90;

/** The pane's share of a window: enough for every `case`, or for every line if there is room. */
export function codeWidth(lines: readonly SwitchLine[], whole: number): number {
  const widest = (some: readonly SwitchLine[]) =>
    some.reduce((most, { text }) => Math.max(most, text.length), 0) + 3;
  const cases = widest(lines.filter(({ state }) => state !== undefined));
  const wanted = clamp(whole - roomForMachine, cases, widest(lines));
  return Math.min(wanted, Math.floor(whole * 0.6));
}

/** The machine as a `switch`, with the current state's `case` lit and the last step's bright. */
export function drawCode(frame: Frame, lines: readonly SwitchLine[], stepper: Stepper): void {
  const { label } = stepper;
  const { current, taken } = stepper.casesIn(lines);
  const length = lines.filter(({ state }) => state === label).length;
  // Both are kept in sight if they can be.
  const both = [Math.min(current, taken), Math.max(current + length, taken + 1)] as const;
  const [start, end] =
    taken >= 0 && both[1] - both[0] <= frame.height ? both : [current, current + length];
  const wanted = Math.min(start, Math.floor((start + end - frame.height) / 2));
  const first = clamp(wanted, 0, Math.max(0, lines.length - frame.height));
  const top = Math.max(0, Math.floor((frame.height - lines.length) / 2));
  const width = frame.width - 2;
  for (let y = 0; y < frame.height; y++) {
    frame.write(0, y, "│", Style.muted);
    const index = first + y - top;
    const { text = "", state } = lines[index] ?? {};
    const resting = state === label ? Style.plain : Style.muted;
    const style = taken >= 0 && index === taken ? takenStep : resting;
    const shown = truncate(text, width);
    if (state !== undefined && index === current) {
      frame.write(1, y, `▸${padEnd(shown, width)}`, litState);
    } else {
      frame.write(1, y, ` ${shown}`, style);
    }
  }
}
