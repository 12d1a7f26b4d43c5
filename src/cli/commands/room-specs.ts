import { catalogue } from "../../games/catalogue.ts";
import type { CommandSpec } from "../command.ts";
import { hostFlags, playerFlags, port } from "./room-flags.ts";

const roomGames = catalogue.filter(({ loadRoom }) => loadRoom);

const web: CommandSpec = {
  name: "web",
  about: "Serve the arcade to your browser, or write it as one file",
  flags: {
    out: {
      kind: "path",
      value: "FILE|FOLDER/",
      about: "write the page as one file, or as a site",
      excludes: ["port"],
    },
    port,
  },
  examples: [
    ["", "print an address to open"],
    ["--out coinop.html", "a file to open or send"],
    ["--out site/", "a folder to put on a static site"],
  ],
  load: async () => (await import("./web.ts")).webCommand,
};

const { seats, rounds, seed, watch, name, ...servingFlags } = hostFlags;

const hostHomework: CommandSpec = {
  name: "homework",
  about: "Open a room in which a class works through a plan, and see the marks come in",
  flags: {
    plan: { kind: "argument", value: "PLAN", path: true, about: "the tasks, as for coinop assign" },
    ...servingFlags,
    results: { ...hostFlags.results, about: "keep the grade book in a new CSV file" },
    json: { ...hostFlags.json, about: "print the links and each new mark as JSON" },
  },
  required: ["plan"],
  examples: [["week-12.txt --results week-12.csv", "set a class to work, and keep its marks"]],
  load: async () => (await import("./host-homework.ts")).hostHomeworkCommand,
};

const host: CommandSpec = {
  name: "host",
  about: "Open a room that others join from a browser or a terminal",
  flags: hostFlags,
  examples: [
    ["", "open a room, and run it from a browser"],
    ...roomGames.map(({ name }) => [name, `play ${name} together`] as const),
    ["homework week-12.txt", "set a class to work at its own pace"],
  ],
  load: async () => (await import("./host.ts")).hostAnyCommand,
  commands: [
    ...catalogue.map(
      (manifest): CommandSpec => ({
        name: manifest.name,
        about: `Open a room for ${manifest.name}`,
        hidden: !roomGames.includes(manifest),
        flags: { ...manifest.flags, ...hostFlags },
        examples: [
          ["--name Ann", "play, and start each round with Enter"],
          ["--watch --results class.csv", "show a class's rounds on a projector"],
        ],
        load: async () => (await import("./host.ts")).hostCommand.bind(undefined, manifest),
      }),
    ),
    hostHomework,
  ],
};

const join: CommandSpec = {
  name: "join",
  about: "Join a room that someone is hosting",
  flags: {
    url: { kind: "argument", value: "URL", about: "the link that the host shows" },
    ...playerFlags,
  },
  required: ["url"],
  examples: [["'http://192.168.1.5:7421/#K7QFM2XD' --name Ben", "take a seat"]],
  load: async () => (await import("./join.ts")).joinCommand,
};

export const roomCommands: readonly CommandSpec[] = [web, host, join];
