/** Sets of flags to try, the usual one first. */
export const samples = [
  {},
  { level: 2, steps: true },
  { level: 11, speed: "fast" },
  { level: 4, demo: true },
];

export function randomMove(random) {
  return random.pick(["up", "down", "left", "right", "j", "d", "wait", "wait", "x"]);
}

export function randomIntents(random) {
  return [{ type: "steer", direction: random.pick(["up", "down", "left", "right"]) }];
}
