import { defineMachine } from "../../../engine/machine.ts";

export const playerMachine = defineMachine({
  name: "maze.player",
  states: ["vulnerable", "invincible", "dead"],
  events: ["drink", "expire", "caught", "restart"],
  table: {
    vulnerable: { drink: "invincible", caught: "dead" },
    invincible: { expire: "vulnerable", restart: "vulnerable" },
    dead: { restart: "vulnerable" },
  },
});

export const enemyMachine = defineMachine({
  name: "maze.enemy",
  states: ["scattering", "chasing", "running", "defeated"],
  // When a potion expires or a rest ends, the enemy joins the wave: that is "scatter" or "chase".
  events: ["scatter", "chase", "drink", "caught", "restart"],
  table: {
    scattering: { chase: "chasing", drink: "running" },
    chasing: { scatter: "scattering", drink: "running", restart: "scattering" },
    running: { scatter: "scattering", chase: "chasing", caught: "defeated", restart: "scattering" },
    defeated: { scatter: "scattering", chase: "chasing", restart: "scattering" },
  },
});

/** A level's potions together: `done` once none is left to drink. */
export const potionMachine = defineMachine({
  name: "maze.potion",
  states: ["available", "using", "done"],
  events: ["drink", "expire", "run out", "refill"],
  table: {
    available: { drink: "using", "run out": "done" },
    using: { drink: "using", expire: "available", "run out": "done", refill: "available" },
    done: { refill: "available" },
  },
});
