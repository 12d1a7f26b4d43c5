export const samples = [{}, { layout: "standard" }, { layout: "random" }, { rung: 3 }];

export function randomMove(random) {
  return random.pick(["i", "j", "k", "l", "w", "a", "s", "d", "up", "Right", "x"]);
}

export function randomIntents(random) {
  return [{ type: "move", direction: random.pick(["up", "down", "left", "right"]) }];
}
