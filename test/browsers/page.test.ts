// A short pass through the page in the browsers that are not Chromium.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hostRoom } from "../support/room-programs.ts";
import { drivers } from "./drivers.ts";
import { personAt } from "./person.ts";

describe.each(Object.keys(drivers))("in %s", (name) => {
  let person: ReturnType<typeof personAt>;
  beforeAll(async () => {
    person = personAt(await drivers[name]());
  });
  afterAll(() => person?.close());

  test("hangman is won, with a reload on the way", async () => {
    await person.open("#hangman?word=otter", "5 letters");
    await person.type("oz");
    await person.until("No z.");
    await person.run(() => new Promise((done) => setTimeout(done, 500)));
    await person.reload();
    await person.until("5 letters");
    await person.type("te");
    await person.click("r");
    await person.until("You found otter with 1 miss.");
  });

  test("memory turns a card, and chase, the maze and the toys follow their keys", async () => {
    await person.open("#memory?seed=otter&size=2x2&players=Ann", "pick a card");
    await person.click("a1");
    await person.until("Find its pair");
    await person.open("#chase", "Moves");
    await person.type("iiilllllllllkkkkjjjjjjjjjjj");
    await person.until("27 moves");
    await person.open(
      `#maze?map.text=${encodeURIComponent("########\n#.P.  E#\n########")}`,
      "Score",
    );
    await person.type("d");
    await person.until(/Score\s+10/);
    await person.open("#turnstile", "Push");
    await person.click("Coin");
    await person.until("The bar is free");
    await person.open("#walk", "Walk");
    await person.type("l");
    await person.until("row 1, column 2");
  });

  test("typing counts a dead key as one right character", async () => {
    await person.open(`#typing?text=${encodeURIComponent("né ici")}`, "ici");
    person.pressRealKeys("n", "dead_acute", "e", "space", "i", "c", "i");
    await person.until(/words a minute, 100% right/);
  });

  test("the workbench takes a state, and runs a string", async () => {
    await person.open("#machine/regex:(a+b)*abb?minimal", "4 states");
    await person.click("Add state");
    await person.until("5 states");
    await person.open("#machine/regex:ab?minimal&input=ab", "states");
    await person.click("To the end");
    await person.until(/accepted/i);
  });

  test("a dropped book is there after a reload", async () => {
    await person.open("", "What shall we play?");
    await person.drop(
      "tale.html",
      "<h1>A Tale</h1><p>Once there was a <em>patient</em> heron.</p>",
    );
    await person.until("heron");
    await person.run(() => new Promise((done) => setTimeout(done, 500)));
    await person.reload();
    await person.until("heron");
  });

  test("a link is copied, and opens the same game", async () => {
    await person.open("#hangman?word=quiz", "4 letters");
    await person.click("Share");
    await person.click("Copy");
    await person.until("Copied");
    const link = await person.run(() => document.querySelector("dialog textarea").value);
    expect(link).not.toContain("quiz");
    await person.open("", "4 letters", link);
    await person.type("quiz");
    await person.until("You found quiz");
  });

  test("a room is joined, and its round is won", async () => {
    const room = await hostRoom("hangman", "--word", "ox", "--seats", "1");
    await person.open("", "Your name", room.url);
    await person.click("Your name");
    await person.type("ann\n");
    await person.until("2 letters");
    await person.type("ox");
    await person.until("You came 1st");
  });
});
