// What both the flags and the rules know. It is small, since every start loads it.

export const highestFirstLevel = 99;

export const speeds = ["slow", "normal", "fast"] as const;
export type Speed = (typeof speeds)[number];
