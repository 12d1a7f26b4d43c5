import { expect, test } from "vitest";
import { planOf, pupilOf } from "../../../test/support/homework.ts";
import { unpack } from "../../text/packed.ts";
import {
  assignmentFile,
  assignmentLink,
  idOf,
  packedInLink,
  pageWithAssignment,
  readAssignment,
} from "./assignment.ts";

const machine = 'machine --ask "Ends in abb" --key "regex:(a+b)*abb"';

test("a plan means the same as a word processor or a list has it", async () => {
  const clean = await planOf(`Week 12\ntyping --text "It's a cat" --target 15\n${machine}\n`);
  const pasted = await planOf(
    `# Week 12\n\n1. coinop typing –target=15 —text “It's a cat”  # easy\n# then\n- ${machine}`,
  );
  expect(pasted).toEqual(clean);
  expect(clean.tasks[0].flags).toEqual({ text: "It's a cat", target: "15" });
});

test.each([
  ["typing --lesson 1", "begins with a task"],
  ["Week 1", "has a title, but no tasks"],
  ["W\n\ntyping --leson 1", 'line 3: A task has no option "--leson". Did you mean lesson?'],
  ["W\ntyping --lesson 199", "--lesson takes a number from 1 to"],
  ["W\ntyping --learn", "would differ from pupil to pupil"],
  ["W\ntyping --mode learn", "would differ from pupil to pupil"],
  ["W\ntyping --text it's", "quotation mark is not closed"],
  ["W\nhangman animals", "belongs to no option"],
  ["W\nhangman --two-player", "The pupil would choose the word"],
  ["W\nhangman --as Ann", 'no option "--as"'],
  ["W\nmemory --players Ann,Bob", "must be one person"],
  ["W\nwalk", "It cannot be won"],
  ["W\nmachine --ask Why", "needs --key"],
  ["W\nmachine --key regex:a", "needs --ask"],
  [`W\n${"chase\n".repeat(51)}`, "limit of 50 tasks"],
])("plan %# is refused", async (text, message) => {
  await expect(planOf(text)).rejects.toThrow(message);
});

test("pupils get a key only to practise with, and it can be corrected afterwards", async () => {
  const files = { "secret.txt": "regex:ab*a" };
  const planWith = (flags) => planOf(`W\nmachine --ask Which ${flags}`, files);
  const given = (plan) => unpack(packedInLink(assignmentLink(plan)), "");
  const plan = await planWith("--key secret.txt");
  expect(given(plan)).not.toMatch(/secret|ab\*a/);
  expect(given(await planWith("--key secret.txt --practice"))).toContain("ab*a");
  expect(idOf(await planWith("--key regex:b"))).toBe(idOf(plan));
});

test("a link, a file and a page hold the same tasks, and none shows a quiz's words", async () => {
  const plan = await planOf("Week </script>\nhangman --words words.txt --quiz");
  const page = pageWithAssignment("<!doctype html><body></body>", plan);
  for (const text of [`https://a.example/b/${assignmentLink(plan)}`, assignmentFile(plan), page]) {
    expect(readAssignment(text, "it")).toEqual(plan);
    expect(text).not.toContain("friend");
  }
  expect(() => readAssignment(assignmentLink(plan).slice(0, -9), "It")).toThrow("damaged");
  expect(() => readAssignment('{"format":2,"kind":"assignment"}', "It")).toThrow("newer coinop");
});

test("a text is typed whole, and an assignment reaches no file of the pupil's", async () => {
  const tale = "One more sentence is here. ".repeat(60).trim();
  const plan = await planOf("W\ntyping ../own/tale.txt", { "../own/tale.txt": tale });
  expect(plan.tasks[0].flags.file).toBe("tale.txt");
  let dealt = "";
  await (await pupilOf(plan)).play(0, ({ options }) => {
    dealt = options.text;
    return [];
  });
  expect(dealt).toBe(tale);
  const prying = {
    title: "W",
    tasks: [{ command: "typing", flags: { file: "README.md" }, files: {} }],
  };
  await expect(pupilOf(prying)).rejects.toThrow("lacks its file");
});

test.each([
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
  ["a byte order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", " \r\n")}\r\n`],
  ["no last line break", (text) => text.trimEnd()],
  ["loose accents and soft hyphens", (text) => text.normalize("NFD").replace("caf", "ca\u00adf")],
  ...["“”", "‘’", "„“", "””", "«»", '“"'].map(([open, close]) => [
    `the quotes ${open}${close}`,
    (text) => text.replace(/"(.*?)"/g, `${open}$1${close}`),
  ]),
])("a plan and its list saved with %s give the same link", async (_, saved) => {
  const plan = `Week 12\ntyping --text "the cat’s café" --target 9\nhangman --words w.txt --spell\n${machine}\n`;
  const linkOf = async (save) =>
    assignmentLink(await planOf(save(plan), { "w.txt": save("café - a place\nice cream\n") }));
  expect(await linkOf(saved)).toBe(await linkOf((text) => text));
});

test("a text in curly quotes may hold a quotation", async () => {
  const { tasks } = await planOf("W\ntyping --text “He said “no” to me” --target 9");
  expect(tasks[0].flags).toEqual({ text: "He said “no” to me", target: "9" });
});
