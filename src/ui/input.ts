import type { Point } from "../engine/grid.ts";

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
}

export interface Paste {
  readonly kind: "paste";
  readonly text: string;
}

/** A press of the left button, counted from the top left of the frame that the receiver draws in. */
export interface Click extends Point {
  readonly kind: "click";
}

export type Input = Key | Paste | Click;
