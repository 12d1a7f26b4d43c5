import { latinKey } from "../../engine/keyboard.ts";

/**
 * A key's name for a game that is steered. AZERTY has z and q where others have w and a. That is
 * left out of the rules' own moves, since a q typed at a prompt more likely means to quit.
 */
export function steeringKey(name: string): string {
  const key = latinKey(name);
  if (key === "z") return "w";
  return key === "q" ? "a" : key;
}
