import { defineMachine, type StateOf } from "../engine/machine.ts";

export const roomMachine = defineMachine({
  name: "room",
  states: ["lobby", "countdown", "playing", "results", "closed"],
  events: ["start", "go", "finish", "change", "close"],
  final: ["closed"],
  about: {
    lobby: "People join, and the host chooses the game.",
    countdown: "The round is dealt, and starts in three seconds.",
    playing: "Moves are taken. Whoever arrives now watches.",
    results: "The podium and the running score are on show.",
    closed: "Everyone has been told, and nothing listens any more.",
  },
  table: {
    lobby: { start: "countdown", change: "lobby", close: "closed" },
    countdown: { go: "playing", close: "closed" },
    playing: { finish: "results", close: "closed" },
    results: { start: "countdown", change: "lobby", close: "closed" },
    closed: {},
  },
});

export type RoomState = StateOf<typeof roomMachine>;
