import type { Point } from "../../engine/grid.ts";

/** What every screen offers, each on a key that the platform chooses. */
export const actions = ["help", "inspect", "new", "suspend", "quit"] as const;
export type Action = (typeof actions)[number];

export interface Key {
  readonly kind: "key";
  /**
   * A character as typed (`a`, `A`, `?`), or else `space`, `enter`, `tab`, `shift+tab`, `escape`,
   * `backspace`, `delete-word`, `delete`, `up`, `down`, `left`, `right`, `home`, `end`, `pageup`,
   * `pagedown`, `f1`..., `ctrl+n`..., `alt+x`....
   */
  readonly name: string;
  /** The code point that the key types, a space included; undefined for any other key. */
  readonly text?: string;
  /** What the key stands for on this platform, if anything. */
  readonly action?: Action;
}

/** The key of a name, as a click on its hint presses it. */
export function keyNamed(name: string): Key {
  if (name === "space") return { kind: "key", name, text: " " };
  return [...name].length === 1 ? { kind: "key", name, text: name } : { kind: "key", name };
}

export interface Paste {
  readonly kind: "paste";
  readonly text: string;
}

/** A press of the left button, counted from the top left of the frame that the receiver draws in. */
export interface Click extends Point {
  readonly kind: "click";
}

export type Input = (Key | Paste | Click) & {
  /** When it was read, by `Clock.now`. Inputs that came together share it, however busy the machine is. */
  readonly at?: number;
};
