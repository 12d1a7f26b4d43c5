/** Sets of flags to try, the usual one first. */
export const samples = [{}];

/** A line of input, which need not be accepted. It is also given the view and the turn's number. */
export function randomMove(random) {
  return random.pick(["h", "j", "k", "l", "down", "right", "x"]);
}

/** What a person might do next through the controller. It is also given the view. */
export function randomIntents(random) {
  return [random.pick(["up", "down", "left", "right"])];
}
