import { expect, test } from "vitest";
import { arcadeContext, march, typedLines } from "../../../test/support/arcade.ts";
import { manifestNamed } from "../../games/catalogue.ts";
import { playPlain } from "../plain.ts";
import { Session } from "../session.ts";
import { backUp } from "./backing-up.ts";
import { importText } from "./importing.ts";

const hangman = manifestNamed("hangman");
const quiz = { category: "animals", quiz: true, tries: 8 };

async function open(context, given, save) {
  const resumed = save && context.store.resume(save, await hangman.load());
  return Session.open(context, hangman, { given, resumed, byHand: true });
}

async function play(context, given, letters, save) {
  const session = await open(context, given, save);
  await playPlain(session, typedLines(...letters));
  session.close();
}

function win(round) {
  for (const letter of new Set(round.match.options.word.toLowerCase().replace(/\W/g, ""))) {
    round.match.apply(letter);
    round.changed();
  }
}

const screen = { face: "screen" };
const backupOf = async (context) => [...(await backUp(context))].join("");

test("a resumed game's next round has its options", async () => {
  const context = await arcadeContext();
  await play(context, { language: "es", tries: 8 }, "e");
  const session = await open(context, {}, context.store.lastSave([hangman]));
  win(await session.deal(screen));
  expect((await session.deal(screen)).match.options).toMatchObject({ tries: 8, ownLetters: "ñ" });
  expect(session.chosen).toEqual({ language: "es", tries: 8 });
});

test("a quiz goes on after a reload between its words, before a word's first guess, and at its summary", async () => {
  const context = await arcadeContext();
  const { store } = context;
  const reloaded = () => open(context, {}, store.lastSave([hangman]));
  const first = await (await open(context, quiz)).deal(screen);
  win(first);

  let session = await reloaded();
  expect((await session.deal(screen)).match.result.outcome).toBe("won");
  await session.deal(screen);
  session = await reloaded();
  let round = await session.deal(screen);
  expect(round.match.options.quiz).toMatchObject({ number: 2, missed: [] });

  for (win(round); !round.match.result.quiz; win(round)) round = await session.deal(screen);
  session = await reloaded();
  const { of } = first.match.options.quiz;
  expect((await session.deal(screen)).match.result.quiz).toMatchObject({ right: of });
  session.close();
  expect([store.saves(), (await store.history()).length]).toEqual([[], of]);
});

test("a game in plain lines leaves a saved quiz alone", async () => {
  const context = await arcadeContext();
  await play(context, quiz, "e");
  const saved = context.store.storage.read("saves/hangman.jsonl");
  await play(context, { word: "ox" }, "ox");
  await play(context, { word: "cat" }, "c");
  expect(context.store.storage.read("saves/hangman.jsonl")).toBe(saved);
  expect(context.store.saves()).toHaveLength(2);
});

test.each([
  ["with an id", (backup) => backup],
  ["of format 1", (backup) => backup.replace(/\\"id\\":\\"\w+\\",/, "")],
])("an imported save %s stays finished", async (_, edit) => {
  const [source, context] = [await arcadeContext(), await arcadeContext()];
  await play(source, { word: "ox" }, "o");
  const backup = edit(await backupOf(source));
  await importText(context, backup, "backup");
  await play(context, {}, "x", context.store.lastSave([hangman]));
  await importText(context, backup, "backup");
  expect(context.store.saves()).toEqual([]);
});

test("after a clock was wrong, the last replay and the last save are those played last", async () => {
  const context = await arcadeContext();
  const { store, platform } = context;
  for (const [day, word] of [
    [900, "ox"],
    [9, "ax"],
  ]) {
    platform.clock.date = () => march(day);
    await play(context, { word }, word);
    await play(context, { word }, "x");
  }
  for (const { name } of [store.replay(), store.lastSave([hangman])]) {
    expect(store.storage.read(name)).toContain('"word":"ax"');
  }
});

test("members that this version does not know are kept, and a damaged profile costs nothing", async () => {
  const context = await arcadeContext();
  const { storage, progress } = context.store;
  context.store.warn = () => {};
  const stored = { format: 1, flags: { later: "on" }, learned: { later: 1 }, later: 2 };
  storage.write("progress/hangman.json", JSON.stringify(stored));
  storage.write("profiles/hangman.json", '{"format":1,"bests":[],"later":3}');
  progress.choose(hangman, { tries: 9 });
  progress.remember("hangman", { readLearned: () => ({}) }, () => ({ known: 4 }));
  await play(context, { word: "ox" }, "ox");
  expect(JSON.parse(storage.read("profiles/hangman.json")).later).toBe(3);
  storage.write("profiles/hangman.json", "{");
  await play(context, { word: "ox" }, "ox");
  expect(progress.read("hangman")).toEqual({
    ...stored,
    flags: { later: "on", tries: "9" },
    learned: { later: 1, known: 4 },
  });
});

test.each(["../x", "CON", "Chapter 1: Start", ".hidden", "(a+b)*abb?", "🦊 Zoë"])(
  "a document called %s keeps its name, in a file that every system allows",
  async (name) => {
    const { store } = await arcadeContext();
    const machines = store.documents("machine");
    expect(machines.write(name, "one")).toBe(name);
    expect(await machines.read(name.toLowerCase())).toBe("one");
    expect(store.storage.list("machines")).toEqual([
      expect.stringMatching(/^(?!con\.|\.)[^<>:"/\\|?*]+$/i),
    ]);
    machines.remove(name);
    expect(machines.list()).toEqual([]);
  },
);

test("documents of one name from two homes are both kept, once", async () => {
  const [source, context] = [await arcadeContext(), await arcadeContext()];
  const long = "語".repeat(300);
  for (const name of ["Week 3", long]) {
    source.store.documents("word list").write(name, "theirs");
    context.store.documents("word list").write(name, "ours");
  }
  source.store.storage.write("texts/Chapter 1: Start.txt", "It begins.");
  const backup = await backupOf(source);
  for (const _ of [1, 2]) await importText(context, backup, "backup");
  const lists = context.store.documents("word list");
  expect(lists.list()).toHaveLength(4);
  expect([await lists.read("Week 3"), await lists.read("Week 3 (2)")]).toEqual(["ours", "theirs"]);
  expect(context.store.storage.list("texts")).toEqual(["Chapter 1： Start.txt"]);
});
