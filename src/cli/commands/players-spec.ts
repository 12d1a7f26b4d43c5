import type { Flags } from "../../contract/flags.ts";
import { playerColours, playerPictures } from "../../session/formats/roster.ts";
import type { CommandSpec } from "../command.ts";

const name = { kind: "argument", value: "NAME", about: "the player's name" } as const;

const look: Flags = {
  colour: { kind: "choice", value: "NAME", choices: playerColours, about: "their colour" },
  picture: { kind: "choice", value: "NAME", choices: playerPictures, about: "their picture" },
};

const commands = () => import("./players.ts");

export const playersSpec: CommandSpec = {
  name: "players",
  about: "List, add or choose the players, who each have their own records",
  flags: { json: { kind: "switch", about: "print a JSON object for each player" } },
  examples: [
    ["", "list the players"],
    ["add Ann", "give Ann records of her own"],
  ],
  load: async () => (await commands()).listCommand,
  commands: [
    {
      name: "add",
      about: "Add a player",
      flags: { name, ...look },
      required: ["name"],
      examples: [["Ann --colour green", "then play with --as Ann"]],
      load: async () => (await commands()).addCommand,
    },
    {
      name: "rename",
      about: "Change a player's name",
      flags: {
        old: { ...name, value: "OLD" },
        name: { ...name, value: "NEW", about: "their new name" },
        ...look,
      },
      required: ["old", "name"],
      examples: [["me Dad", "name the first player"]],
      load: async () => (await commands()).renameCommand,
    },
    {
      name: "use",
      about: "Choose who plays from now on",
      flags: { name },
      required: ["name"],
      examples: [["Ann", "games are Ann's, unless --as names another"]],
      load: async () => (await commands()).useCommand,
    },
    {
      name: "remove",
      about: "Write a backup of a player, and then remove them",
      flags: { name },
      required: ["name"],
      examples: [["Ann", "coinop import brings her back"]],
      load: async () => (await commands()).removeCommand,
    },
    {
      name: "week",
      about: "Show everyone's last seven days side by side",
      flags: {},
      examples: [["", "games on each day, typing speed and daily streak"]],
      load: async () => (await commands()).weekCommand,
    },
  ],
};
