import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { readAssignment } from "../../src/classroom/homework/assignment.ts";
import { describeInBrowser, openTab, pageUrl, sizes } from "../support/browser.ts";
import { zipOf } from "../support/classroom.ts";
import { handOn } from "../support/drawing-hand.ts";
import { run, scratchFolder } from "../support/run.ts";

const phone = { ...sizes.small, viewport: { width: 390, height: 780 } };
const text = "the tide is in";
const field = ({ page }, name) => page.getByRole("textbox", { name });
const press = (tab, name) => tab.button(name).first().click();

const checked = new Set();

/** A screen that is named is checked only the first time, since each check takes a second. */
async function expectSound(tab, name = {}) {
  if (checked.has(name)) return;
  checked.add(name);
  expect(await tab.faults()).toEqual([]);
}

/** The path of what a button downloads. */
async function downloaded(tab, name) {
  const [file] = await Promise.all([tab.page.waitForEvent("download"), press(tab, name)]);
  const path = join(scratchFolder(), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function addTask(tab, kind, fields) {
  await press(tab, kind);
  for (const [name, value] of Object.entries(fields)) await field(tab, name).fill(value);
  await expectSound(tab);
  await press(tab, "Add the task");
  await tab.page.getByRole("dialog").waitFor({ state: "detached" });
}

async function linkGivenOut(tab) {
  await press(tab, "Give it out");
  await tab.page.getByRole("radio", { name: "A link" }).check();
  return new URL(await field(tab, "The link").inputValue()).hash;
}

/** The buttons of a result wake a moment after it. */
async function goOn(tab, name) {
  await tab.page.locator(".results .row:not([inert])").getByRole("button", { name }).click();
  await tab.page.getByRole("region", { name: "Results" }).waitFor({ state: "detached" });
}

async function giveName(tab, name) {
  await field(tab, /name/i).fill(name);
  await tab.page.keyboard.press("Enter");
  await tab.until("of 3 done");
}

/** The keys come evenly by their own timestamps, however busy the machine is. */
async function typeText(tab, typed, wpm) {
  await press(tab, /Type “the tide/);
  await field(tab, "Type the text").focus();
  await expectSound(tab, "typing");
  const device = await tab.page.context().newCDPSession(tab.page);
  const start = Date.now() / 1000;
  for (const [at, key] of [...typed].entries()) {
    const timestamp = start + (at * 12) / wpm;
    await device.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key, timestamp });
  }
  await tab.until("words a minute,");
  await expectSound(tab, "results");
  await goOn(tab, /my tasks/i);
}

async function spell(tab, friend) {
  await press(tab, /Spelling test/);
  for (const number of [1, 2]) {
    await tab.until(new RegExp(`Word ${number} of 2`, "i"));
    await field(tab, "Your spelling").fill((await tab.text()).includes("pal") ? friend : "ox");
    await tab.page.keyboard.press("Enter");
    await tab.until("The word is");
    await expectSound(tab, "spelling");
    if (number === 1) await tab.page.reload();
  }
  await press(tab, /my tasks/i);
}

async function draw(tab) {
  await press(tab, /Any number of a/);
  const hand = await handOn(tab.page, true);
  await hand.addStates([0.5, 0.6]);
  await hand.select("q0");
  await hand.press("Arrow");
  await hand.select("q0");
  await field(tab, "From q0 to q0").fill("a");
  await tab.page.keyboard.press("Enter");
  await hand.select("q0");
  await hand.press("Final");
  await tab.page.reload();
  await tab.until("Kept as your answer.");
  await expectSound(tab);
  await tab.page.goBack();
}

async function handIn(tab) {
  await tab.button(/^Hand in/).waitFor();
  await expectSound(tab, "tasks");
  const path = await downloaded(tab, /^Hand in/);
  await press(tab, "OK");
  return readFileSync(path, "utf8");
}

describeInBrowser("homework", () => {
  test("goes from a teacher to three pupils on phones, and back", {
    timeout: 300_000,
  }, async () => {
    const teacher = await openTab("#teachers", sizes.desktop);
    await teacher.page.getByRole("link", { name: /Set homework/ }).click();
    await field(teacher, "Title").fill("Week 1");
    await addTask(teacher, /A text to type/, { "The text": text });
    await addTask(teacher, /A spelling list/, {
      "The words": "1. ox - it pulls\n2. friend - a pal",
    });
    await addTask(teacher, /A machine/, {
      "The question": "Any number of a",
      "right answer": "a*",
    });
    for (const way of ["1 down", "2 up"]) await press(teacher, `Move task ${way}`);
    await teacher.page.reload();
    await press(teacher, "Try it as a pupil");
    await teacher.until("0 of 3 done");
    await teacher.page.goBack();
    await teacher.until("Spelling test of 2 words");
    await expectSound(teacher);
    const link = await linkGivenOut(teacher);
    expect(link).not.toMatch(/friend|a\*/);
    expect(readAssignment(link, "link").tasks[2].flags).toEqual({ ask: "Any number of a" });
    await teacher.page.getByRole("radio", { name: "A QR code" }).check();
    await expectSound(teacher);
    await teacher.page.getByRole("radio", { name: "A file" }).check();
    await expectSound(teacher);
    const ownPage = await downloaded(teacher, /A page that opens/);
    await press(teacher, "Close");
    const plan = await downloaded(teacher, "Save the plan");
    await field(teacher, "Title").fill("Week 2");
    await teacher.until("The earlier one is kept");
    const nextLink = await linkGivenOut(teacher);

    const ann = await openTab("", { ...phone, url: pathToFileURL(ownPage).href });
    await ann.until("Your teacher has set 3 tasks.");
    await press(ann, "See my tasks");
    await ann.until("A hand-in needs a name.");
    await expectSound(ann);
    await giveName(ann, "Ann");
    await typeText(ann, text, 20);
    await spell(ann, "friend");
    await draw(ann);
    await ann.until("All done!");
    const files = { "ann.json": await handIn(ann) };
    await ann.page.goto(pathToFileURL(ownPage).href + nextLink);
    expect(await field(ann, /name/).inputValue()).toBe("Ann");
    await giveName(ann, "Ann");
    await typeText(ann, text, 30);
    const later = await handIn(ann);
    await ann.page.goto(`${pathToFileURL(ownPage).href}#replays`);
    await ann.until(/Typing/);

    const shared = await openTab(link, phone);
    await giveName(shared, "Bao");
    await spell(shared, "freind");
    files["bao.json"] = await handIn(shared);
    await press(shared, "Bao");
    await press(shared, "I am someone else");
    await giveName(shared, "Cy");
    await shared.until("0 of 3 done");
    await typeText(shared, "tje tode is in", 30);
    files["cy.json"] = await handIn(shared);
    files["dee.json"] = files["cy.json"].replace('"Cy"', '"Dee"').slice(0, 200);

    await teacher.page.goto(`${pageUrl}#teachers`);
    await teacher.until("Week 1");
    await expectSound(teacher);
    await teacher.drop("week-1.zip", zipOf(files));
    await teacher.until(/The hardest words.*friend written as freind\s+1 of 2 pupils/s);
    await expectSound(teacher);
    const book = readFileSync(await downloaded(teacher, "Grade book with notes"), "utf8");
    expect(book.split("\n").map((row) => row.split(",").slice(0, 5).join())).toEqual([
      "\ufeffstudent,1,2,3,total",
      "Ann,1,2,1,4",
      "Bao,0,1,0,1",
      "Cy,0,0,0,0",
      "Dee,,,,",
      "",
    ]);
    await press(teacher, /^Ann, 3: right/);
    await teacher.until("Their machine");
    await expectSound(teacher);
    await press(teacher, "Close");
    await press(teacher, /^Cy, 1: wrong/);
    await expectSound(teacher);
    await press(teacher, "Watch Try 1");
    await teacher.until(/Move \d+ of 14/);
    await expectSound(teacher);
    await press(teacher, "The marks");
    await teacher.until("The hardest keys");
    await teacher.drop("ann.json", later);
    await teacher.until(/Ann\s+100%.*25%.*\+\d+ wpm/s);
    await expectSound(teacher);

    const folder = scratchFolder();
    run(["homework", ownPage, "--name", "Eve", "--hand-in", join(folder, "eve.json")]);
    expect(run(["mark", folder, "--assignment", plan, "--csv"]).stdout).toContain("Eve,0,0,0,0");
  });
});
