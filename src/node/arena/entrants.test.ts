import { expect, test } from "vitest";
import { parseEntrants } from "./entrants.ts";

const parse = (text) =>
  parseEntrants(text, "class.csv", (command) => (command === "best" ? command : undefined));

test.each([
  ["commas", 'name,command\nAnn,"./bot --keys a,b"\nThe house,best\n'],
  ["an unquoted comma", "name,command\nAnn,./bot --keys a,b\nThe house,best,,\n"],
  [
    "a title and more columns",
    "Class 7b;;\n\nCommand ; Year; NAME\n./bot --keys a,b;7; Ann\n;;\nbest;;The house",
  ],
  ["tabs", "name\tcommand\nAnn\t./bot --keys a,b\nThe house\tbest\n"],
  [
    "Markdown",
    "| Name | Command |\n|:--|--|\n| Ann | `./bot --keys a,b` |\n| The house | best |\n",
  ],
])("a table with %s is read", (_, text) => {
  expect(parse(text)).toEqual([
    { name: "Ann", command: "./bot --keys a,b", bot: undefined, stem: "Ann" },
    { name: "The house", command: "best", bot: "best", stem: "The_house" },
  ]);
});

test("names that a file system would confuse get files of their own", () => {
  const entrants = parse("name,command\na/b,x\nA b,x\na_b_2,x\n");
  expect(entrants.map(({ stem }) => stem)).toEqual(["a_b", "A_b_2", "a_b_2_2"]);
});

const crowd = Array.from({ length: 501 }, (_, index) => `n${index},best\n`).join("");

test.each([
  ["has no table of entrants", "Ann,./bot\n"],
  ["lists no entrants", "name,command\n"],
  ['line 3: "Ann" is entered twice.', "name,command\nAnn,a\nAnn,b\n"],
  ['line 2: "Ann" has no command.', "name,command\nAnn,\n"],
  ["line 2: the name is empty.", "name,command\n,./bot\n"],
  ["Is a quote left open?", 'name,command\nAnn,"./a\nBob,./b\n'],
  ["line 502: that is over the limit of 500 entrants.", `name,command\n${crowd}`],
])("a table is refused: %s", (cause, text) => {
  expect(() => parse(text)).toThrow(cause);
});
