import { defineMachine } from "../../../engine/machine.ts";

export const playerMachine = defineMachine({
  name: "chase.player",
  states: ["vulnerable", "invincible", "dead"],
  events: [
    "enemy reaches player",
    "player reaches potion",
    "player reaches enemy",
    "potion expires",
  ],
  final: ["dead"],
  about: {
    vulnerable: "Moves two cells a turn, and must keep out of the enemy's reach.",
    invincible: "Has drunk the potion, and wins by landing beside the enemy.",
    dead: "Has been caught, so the game is lost.",
  },
  table: {
    vulnerable: { "enemy reaches player": "dead", "player reaches potion": "invincible" },
    invincible: { "player reaches enemy": "vulnerable", "potion expires": "vulnerable" },
    dead: {},
  },
});

export const enemyMachine = defineMachine({
  name: "chase.enemy",
  states: ["chasing", "running", "defeated"],
  events: ["player reaches potion", "player reaches enemy", "potion expires"],
  final: ["defeated"],
  about: {
    chasing: "Moves one cell toward the player each turn, diagonally too.",
    running: "Moves one cell away from the player each turn.",
    defeated: "Has been caught, so the game is won.",
  },
  table: {
    chasing: { "player reaches potion": "running" },
    running: { "player reaches enemy": "defeated", "potion expires": "chasing" },
    defeated: {},
  },
});

export const potionMachine = defineMachine({
  name: "chase.potion",
  states: ["available", "using", "done"],
  events: ["player reaches potion", "player reaches enemy", "potion expires"],
  final: ["done"],
  about: {
    available: "Lies on the field, waiting to be stepped on.",
    using: "Has been drunk, and lasts for nine turns.",
    done: "Has done its work: the enemy is caught.",
  },
  table: {
    available: { "player reaches potion": "using" },
    using: { "player reaches enemy": "done", "potion expires": "available" },
    done: {},
  },
});
