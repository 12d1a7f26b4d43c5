import type { Game, MachineStatus } from "../../contract/game.ts";
import { grouped } from "../../text/phrases.ts";
import { bots } from "./bots/bots.ts";
import { MazeController } from "./controller.ts";
import { lines } from "./lines.ts";
import { replayDelay } from "./pace.ts";
import { records } from "./records.ts";
import { checkOptions } from "./rules/check-options.ts";
import { enemyMachine, playerMachine, potionMachine } from "./rules/machines.ts";
import { rules } from "./rules/rules.ts";
import type { Maze, MazeView } from "./rules/types.ts";
import { setUp, type Values } from "./setup.ts";
import { spoken } from "./spoken.ts";

const tournamentTicks = 3000;

function inspect({ player, enemies, potion, wave }: MazeView): MachineStatus[] {
  const waveCounter = { [`${wave.name} ticks left`]: wave.ticksLeft };
  return [
    { machine: playerMachine, state: player.state },
    ...enemies.map(({ name, state }, index) => ({
      machine: enemyMachine,
      subject: name,
      state,
      // The wave is common to all, so it stands once, beneath the last.
      ...(index === enemies.length - 1 && { counters: waveCounter }),
    })),
    { machine: potionMachine, state: potion.state, counters: { "ticks left": potion.ticksLeft } },
  ];
}

export const game: Game<Maze, Values> = {
  rules,
  setUp,
  checkOptions,
  controller: (host) => new MazeController(host),
  help: [
    "Eat every dot to clear a level and earn its bonus. You keep moving, and a turn pressed early is taken at the next opening. A gap in the outer wall is a tunnel. You have three lives, and win another at 5,000 points.",
    "The hunters scatter, then chase, in waves, and never turn back in a corridor. Hound makes for you, Stoat for the tiles ahead of you, and Fox for the side away from Hound. Crow closes in only from afar.",
    "A potion makes them run until it fades. Catch them for 200, 400, 800 and 1,600 points. A coin comes twice a level and does not stay.",
  ],
  lines,
  spoken,
  machines: [playerMachine, enemyMachine, potionMachine],
  inspect,
  saved: "on pause",
  records,
  bots,
  arena: {
    outcome: (_options, { outcome }) => outcome,
    scoring: {
      about: `the points of a whole game, up to ${grouped(tournamentTicks)} ticks`,
      options: ({ lastLevel: _, ...dealt }) => ({ ...dealt, lastTick: tournamentTicks }),
      score: ({ score }) => score,
    },
  },
  replayDelay,
};
