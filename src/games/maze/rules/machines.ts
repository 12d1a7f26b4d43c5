import { defineMachine } from "../../../engine/machine.ts";

export const playerMachine = defineMachine({
  name: "maze.player",
  states: ["vulnerable", "invincible", "dead"],
  events: ["drink", "expire", "caught", "restart"],
  about: {
    vulnerable: "Eats dots, and loses a life on meeting a hunter.",
    invincible: "Has drunk a potion, and defeats any running enemy that it meets.",
    dead: "Has been caught, and waits for the next life.",
  },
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
  about: {
    scattering: "Heads for its own corner, and catches a player in its way.",
    chasing: "Hunts the player, each enemy in its own manner.",
    running: "Flees at half the player's speed while a potion lasts.",
    defeated: "Goes home harmlessly, and rests before it comes out again.",
  },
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
  about: {
    available: "At least one potion lies in the maze.",
    using: "A potion has been drunk, and its time is counting down.",
    done: "None is left until the next level.",
  },
  table: {
    available: { drink: "using", "run out": "done" },
    using: { drink: "using", expire: "available", "run out": "done", refill: "available" },
    done: { refill: "available" },
  },
});
