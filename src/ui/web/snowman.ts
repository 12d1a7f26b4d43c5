// The snowman, in as many strokes as a game can have tries.

export interface Stroke {
  readonly path: string;
  /** Without one, the stroke is a line. */
  readonly fill?: string;
  readonly ink?: string;
  readonly width?: number;
}

function ball(x: number, y: number, radius: number): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;
}

const snow = { fill: "#fff", ink: "#7fa3c7" };
const wood = { ink: "#80522d", width: 4.5 };
const coal = { fill: "#33384d", ink: "#33384d", width: 1 };
const wool = { fill: "#ef5b4c", ink: "#c23b31" };
const cheek = { fill: "#ffb9b0", ink: "#ffb9b0", width: 1 };

export const strokes: readonly Stroke[] = [
  { path: ball(208, 180, 42), ...snow },
  { path: ball(208, 126, 32), ...snow },
  { path: ball(208, 78, 26), ...snow },
  { path: "M179 120q-16-6-33-24", ...wood },
  { path: "M159 108l-1-17M159 108l-16 3", ...wood },
  { path: "M237 120q18-1 38-13", ...wood },
  { path: "M258 116l6-16", ...wood },
  { path: ball(206, 127, 3.6), ...coal },
  { path: ball(206, 144, 3.6), ...coal },
  { path: ball(206, 175, 4.2), ...coal },
  { path: "M184 95q24 12 48 0l3 11q-27 14-54 0z", ...wool },
  { path: "M218 108l12-3 6 33-14 2z", ...wool },
  { path: "M221 120l11-2M222 130l12-2", ink: "#ffe3a3", width: 3.5 },
  { path: "M179 59l58-5", ink: "#33384d", width: 7 },
  { path: "M191 56l-4-31 35-3 3 31z", ...coal },
  { path: "M192 49l31-3", ink: "#ffc933", width: 6 },
  { path: "M222 44q4-12 14-9-1 11-14 9z", fill: "#4caf72", ink: "#2c8350" },
  { path: "M268 216l9-128", ...wood },
  { path: "M271 89l-7-31q16-7 31 2l-12 30z", fill: "#f3c969", ink: "#c4932a" },
  { path: ball(197, 73, 3), ...coal },
  { path: ball(216, 72, 3), ...coal },
  { path: "M207 77l-21 7 22 1z", fill: "#ff9436", ink: "#e0731a", width: 2 },
  { path: ball(191, 89, 3.5), ...cheek },
  { path: ball(224, 83, 4), ...cheek },
  { path: "M193 66l6-1M213 64l7 1", ink: "#33384d", width: 2 },
  { path: "M200 91q9 6 17-2", ink: "#33384d", width: 2.5 },
];

/** A game of n tries pauses after the strokes that the first n of these count, so each miss adds whole things. */
const pauses = [
  26, 3, 13, 1, 19, 2, 7, 22, 10, 17, 5, 21, 15, 12, 24, 8, 9, 4, 6, 11, 14, 16, 18, 20, 23, 25,
];

export function strokesAfter(misses: number, tries: number): number {
  return pauses.slice(0, tries).sort((one, other) => one - other)[misses - 1] ?? 0;
}
