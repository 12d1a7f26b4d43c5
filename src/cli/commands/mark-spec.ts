import { settableFlags } from "../../contract/common-flags.ts";
import type { CommandSpec } from "../command.ts";
import { execCompanions, missingFlag } from "./machine-flags.ts";

export const markSpec: CommandSpec = {
  name: "mark",
  about: "Mark students' machines, programs or homework",
  list: {
    value: "PATH",
    about: "the zip from Canvas or Moodle, a folder of answers, or an answer",
  },
  flags: {
    tests: {
      kind: "text",
      value: "FILE",
      about: "a string and a verdict on each line, or a folder with such a file for each question",
      excludes: ["key"],
    },
    key: {
      kind: "text",
      value: "MACHINE",
      about: "a right answer, or a folder with one for each question",
    },
    assignment: {
      kind: "path",
      value: "PLAN",
      about: "mark hand-ins of the homework that this plan set",
      excludes: ["tests", "key", "must", "missing", "exec"],
    },
    replays: {
      kind: "path",
      value: "FOLDER",
      about: "with --assignment, write each try there as a replay",
    },
    must: {
      kind: "choice",
      value: "FORM",
      choices: ["dfa", "complete", "minimal"],
      about: "give no points to an answer that is not a DFA of this form",
      excludes: ["exec"],
    },
    csv: { kind: "switch", about: "print a grade book for a spreadsheet", excludes: ["json"] },
    json: { kind: "switch", about: "print a JSON object for each file" },
    gradebook: {
      kind: "path",
      value: "FILE",
      about: "print Canvas's grade book or Moodle's grading worksheet with the totals filled in",
      excludes: ["csv", "json"],
    },
    column: { kind: "text", value: "NAME", about: "the assignment in Canvas's grade book" },
    exec: {
      kind: "text",
      value: "COMMAND",
      about: "mark programs, each run by this command with your own rights; {} is the file",
    },
    build: { kind: "text", value: "COMMAND", about: "with --exec, build each program first" },
    ...execCompanions,
    missing: missingFlag,
    encoding: settableFlags.encoding,
  },
  examples: [
    ['answers --key "regex:(a+b)*abb" --must dfa', "mark one question"],
    ["answers --tests tests --csv > grades.csv", "mark a whole homework"],
    [
      "submissions.zip --key key --gradebook export.csv > import.csv",
      "fill in a site's grade book",
    ],
    ['answers --key turnstile --build "cc {} -o prog" --exec ./prog', "mark programs"],
    ["hand-ins --assignment week-12.txt", "mark what coinop homework handed in"],
  ],
  load: async (paths) => (await import("./mark.ts")).markCommand.bind(undefined, paths),
};
