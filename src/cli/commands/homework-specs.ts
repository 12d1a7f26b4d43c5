import { commonFlags, lookFlags, playerFlag } from "../../contract/common-flags.ts";
import type { CommandSpec } from "../command.ts";

const { encoding, json } = commonFlags;

const assign: CommandSpec = {
  name: "assign",
  about: "Make a link or a file of homework from a plan",
  flags: {
    plan: {
      kind: "argument",
      value: "PLAN",
      path: true,
      about: "a text file with a title, and then a task on each line, written as a command",
    },
    url: { kind: "text", value: "PAGE", about: "the address of the page, to print a whole link" },
    out: {
      kind: "path",
      value: "FILE",
      about: "write the tasks as one file; one that ends in .html is the page, opening on them",
    },
    encoding,
  },
  required: ["plan"],
  examples: [
    ["week-12.txt --url https://example.org/coinop/", "print a link for the class"],
    ["week-12.txt --out week-12.html", "write one file that opens in any browser"],
  ],
  load: async () => (await import("./assign.ts")).assignCommand,
};

const homework: CommandSpec = {
  name: "homework",
  about: "Do the tasks that a teacher has set, and hand them in",
  flags: {
    file: { kind: "argument", value: "FILE|LINK", path: true, about: "what the teacher gave out" },
    task: { kind: "integer", value: "N", least: 1, most: 999, about: "play this task" },
    answer: { kind: "path", value: "FILE", about: "give this machine as a task's answer" },
    "hand-in": {
      kind: "path",
      value: "OUT",
      about: "write your tries as one file, for the teacher",
      excludes: ["task", "answer"],
    },
    name: { kind: "text", value: "NAME", about: "the name to hand in under, if not the player's" },
    json: { ...json, about: "print the tasks as JSON lines, or play one as a program does" },
    ...playerFlag,
    ...lookFlags,
    encoding,
  },
  required: ["file"],
  examples: [
    ["week-12.html", "see the tasks, and play them"],
    ["week-12.html --task 3 --answer abb.jff", "answer with a machine"],
    ["week-12.html --hand-in ann.json --name Ann", "write the file to hand in"],
  ],
  load: async () => (await import("./homework.ts")).homeworkCommand,
};

export const homeworkCommands: readonly CommandSpec[] = [assign, homework];
