import { latinKey } from "./keyboard.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const directions = ["up", "down", "left", "right"] as const;
export type Direction = (typeof directions)[number];

/** One cell in each direction; y grows downward. */
export const offsets: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export function step(from: Point, direction: Direction, cells = 1): Point {
  const offset = offsets[direction];
  return { x: from.x + offset.x * cells, y: from.y + offset.y * cells };
}

/** The letters that stand for each direction. */
export type DirectionKeys = Readonly<Record<Direction, readonly string[]>>;

/** `ijkl` and `wasd`: each an inverted T, like the arrows. */
export const arcadeKeys: DirectionKeys = {
  up: ["i", "w"],
  down: ["k", "s"],
  left: ["j", "a"],
  right: ["l", "d"],
};

/** Reads a direction's name, which is also its arrow key's name, or one of its letters. */
export function parseDirection(text: string, keys: DirectionKeys): Direction | undefined {
  const name = latinKey(text);
  return directions.find((direction) => direction === name || keys[direction].includes(name));
}

/** Where one place lies from another, such as `3 up 2 left`, or `here`. */
export function bearing(from: Point, to: Point, separator = " "): string {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const parts = [
    down !== 0 && `${Math.abs(down)} ${down < 0 ? "up" : "down"}`,
    across !== 0 && `${Math.abs(across)} ${across < 0 ? "left" : "right"}`,
  ];
  return parts.filter(Boolean).join(separator) || "here";
}
