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
  table: {
    available: { "player reaches potion": "using" },
    using: { "player reaches enemy": "done", "potion expires": "available" },
    done: {},
  },
});
