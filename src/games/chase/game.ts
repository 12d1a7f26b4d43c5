import type { Game, MachineStatus } from "../../contract/game.ts";
import { bots } from "./bots/bots.ts";
import { ChaseController } from "./controller.ts";
import { lines } from "./lines.ts";
import { records } from "./records.ts";
import { checkOptions } from "./rules/check-options.ts";
import { enemyMachine, playerMachine, potionMachine } from "./rules/machines.ts";
import { type Chase, rules } from "./rules/rules.ts";
import { type ChaseFlags, setUp } from "./setup.ts";
import { spoken } from "./spoken.ts";

function inspect({ player, enemy, potion, potionTurns }: Chase["view"]): MachineStatus[] {
  return [
    { machine: playerMachine, state: player.state, counters: { x: player.x, y: player.y } },
    { machine: enemyMachine, state: enemy.state, counters: { x: enemy.x, y: enemy.y } },
    { machine: potionMachine, state: potion.state, counters: { "turns left": potionTurns } },
  ];
}

export const game: Game<Chase, ChaseFlags> = {
  rules,
  setUp,
  checkOptions,
  controller: (host) => new ChaseController(host),
  help: [
    "You move two cells a turn, from dot to dot. The enemy moves one, diagonally too. The shaded cells are its reach: end a move on one and you are caught.",
    "Step on the potion, and the enemy runs for nine turns. Land within one cell of it to win. If time runs out, the potion reappears elsewhere, so let the enemy come close before you drink.",
    "Par is the shortest win there is. Moving into a wall takes a turn. A game with a hint or an undo sets no record.",
    "The ladder is twelve layouts that start very easy. A win in par earns three stars.",
  ],
  lines,
  spoken,
  machines: [playerMachine, enemyMachine, potionMachine],
  inspect,
  saved: "after each move",
  records,
  bots,
  arena: {
    outcome: (_options, result) => result.outcome,
    scoring: {
      about: "100 for a win in par, less for a longer win, and 0 for a loss",
      score: ({ outcome, moves, par }) => (outcome === "won" ? (100 * (par ?? moves)) / moves : 0),
    },
  },
};
