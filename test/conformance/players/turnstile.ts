export const samples = [{}];

export function randomMove(random) {
  return random.pick(["push", "coin", "p", "c", "kick"]);
}

export function randomIntents(random) {
  return [random.pick(["push", "coin"])];
}
