// The library. Programs depend on every name here, so none can ever be taken away.
export { defineMachine, type Machine } from "./engine/machine.ts";
export { type Random, seededRandom } from "./engine/random.ts";
export { isRefused, type Refused, type Rules } from "./engine/rules.ts";
export {
  drawFigurine,
  finished,
  revealLetter,
  showGameState,
} from "./games/hangman/rules/course.ts";
export { scoreTyping } from "./games/typing/rules/score-typing.ts";
export {
  type Automaton,
  accepts,
  type Comparison,
  equals,
  minimal,
  printMachine,
  readDot,
  readJflap,
  readMachine,
  readMermaid,
  readRegex,
  readTable,
} from "./library/automata.ts";
export { type GameName, rules, type TypesOf } from "./library/games.ts";
export { type Match, replayMatch, startMatch } from "./library/matches.ts";
