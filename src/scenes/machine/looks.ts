import { Style } from "../../ui/terminal/style.ts";

export const litState = Style.accent | Style.inverse | Style.bold;

/** The transition that was taken last. */
export const takenStep = Style.warning | Style.bold;

export function verdictTone(isAccepted: boolean): Style {
  return (isAccepted ? Style.good : Style.bad) | Style.bold;
}
