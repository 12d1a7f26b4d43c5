import { expect, test } from "vitest";
import { Match } from "../../src/engine/match.ts";
import { placeAt } from "../../src/games/memory/rules/board.ts";
import { rules } from "../../src/games/memory/rules/rules.ts";
import { describeInBrowser, openTab, sizes } from "../support/browser.ts";
import { jsonLines, run, runJson } from "../support/run.ts";

/** The places of the board that the seed `otter` deals, pair by pair. */
function pairsOn(columns, rows) {
  const { images, view } = new Match(rules, { columns, rows }, "otter").state;
  return [...images.keys()]
    .sort((one, other) => images[one] - images[other])
    .map((index) => placeAt(view, index));
}

const card = (tab, place) => tab.button(new RegExp(`^${place}\\b`));
const log = (tab) => tab.page.getByRole("log").textContent();

describeInBrowser("memory", () => {
  test("a family types its names, plays by touch, and gets what the terminal records", async () => {
    const tab = await openTab("#memory?seed=otter&size=3x2", sizes.small);
    const { page } = tab;
    await page.getByRole("textbox", { name: "Player 1" }).fill("Ann");
    await tab.button("Remove player 2").tap();
    await tab.button("Add a person").tap();
    await page.getByRole("textbox", { name: "Player 2" }).fill("ann");
    expect(await page.getByRole("alert").textContent()).toContain("is repeated");
    await page.getByRole("textbox", { name: "Player 2" }).fill("<b>Bo");
    expect(await tab.faults()).toEqual([]);
    await tab.button("Play", { exact: true }).tap();

    const pairs = pairsOn(3, 2);
    const moves = [pairs[0], pairs[2], ...pairs];
    for (const place of moves.slice(0, 2)) await card(tab, place).tap();
    await expect.poll(() => log(tab)).toMatch(/[a-c]\d: apple\. No match\. <b>Bo's turn\./);
    for (const place of moves.slice(2)) await card(tab, place).tap();
    await page.getByRole("heading", { name: "<b>Bo wins!" }).waitFor();
    await tab.until("Games won: Ann 0, <b>Bo 1.");
    expect(await tab.faults()).toEqual([]);

    await page.reload();
    await tab.button("Watch the replay").tap();
    await page.getByRole("slider", { name: "Move" }).fill("1");
    await tab.button(`${moves[0]}, fish`).waitFor();
    expect(await tab.faults()).toEqual([]);
    await page.goBack();
    await page.getByRole("heading", { name: "<b>Bo wins!" }).waitFor();

    const flags = ["--seed", "otter", "--size", "3x2", "--players", "Ann,<b>Bo"];
    const { home } = run(["memory", ...flags], { input: moves });
    const played = ({ id, at, format, ...result }) => result;
    expect(jsonLines(await tab.stored("history.jsonl")).map(played)).toEqual(
      runJson(["export"], [], { home }).map(played),
    );
  });

  test("it plays by keyboard alone, goes on after a reload, and shares its deal", async () => {
    const tab = await openTab("#memory?seed=otter&size=2x2&players=Ann", sizes.desktop);
    const [first, ...rest] = pairsOn(2, 2);
    await tab.until("pick a card");
    await tab.press([...first, "Enter"]);
    await tab.button(`${first}, fish`).waitFor();
    await tab.press(["?"]);
    await tab.until("Hint: ");
    await expect.poll(() => tab.stored("saves/memory.jsonl")).toContain("hint");
    await tab.page.reload();
    await tab.until("Find its pair: fish.");

    await tab.button("Share").click();
    const link = await tab.page.getByRole("textbox", { name: "The link" }).inputValue();
    await tab.press(["Escape"]);
    await tab.page.getByRole("dialog").waitFor({ state: "detached" });
    for (const place of rest) {
      const across = place[0] === "a" ? "ArrowLeft" : "ArrowRight";
      await tab.press([across, place[1] === "1" ? "ArrowUp" : "ArrowDown", "Space"]);
    }
    await tab.until("No record: played with help");

    const friend = await openTab(new URL(link).hash.replace("seed=otter", ""));
    await card(friend, first).click();
    await friend.button(`${first}, fish`).waitFor();
  });

  test.each(Object.keys(sizes))("8×8 with four players fits a %s screen", async (size) => {
    const tab = await openTab("#memory?size=8x8&players=Ann,Bob,Cy,cpu:fair", sizes[size]);
    const { width, y, height } = await card(tab, "h8").boundingBox();
    expect(width).toBeGreaterThanOrEqual(32);
    expect(y + height).toBeLessThanOrEqual(sizes[size].viewport.height);
    expect(await tab.faults()).toEqual([]);
  });

  test("the board's size is chosen with the players, and both outlast Continue", async () => {
    const tab = await openTab("", sizes.small);
    const cards = tab.page.getByRole("group", { name: "Cards", exact: true }).getByRole("button");
    await tab.page.getByRole("link", { name: /^Memory/ }).tap();
    await tab.page.getByRole("radio", { name: "16", checked: true }).waitFor();
    await tab.page.getByRole("radio", { name: "12" }).tap();
    expect(await tab.faults()).toEqual([]);
    await tab.button("Play", { exact: true }).tap();
    await cards.first().waitFor();
    expect(await cards.count()).toBe(12);
    await tab.page.goBack();
    await tab.page.getByRole("link", { name: /^Memory/ }).tap();
    await tab.page.getByRole("radio", { name: "12", checked: true }).waitFor();

    await tab.page.getByRole("textbox", { name: "Player 1" }).fill("Ann");
    await tab.button("Play", { exact: true }).tap();
    await card(tab, "a1").tap();
    await tab.page.goBack();
    await tab.button(/^Continue/).tap();
    await tab.button("New game").tap();
    await tab.button("Start a new game").tap();
    await tab.until("Ann's turn: pick a card");
    expect(await cards.count()).toBe(12);
  });

  test("other options keep the players, and a computer takes its turn", async () => {
    const tab = await openTab("#memory?players=cpu:easy,Kim&seed=otter");
    await tab.until(/Doodle turns [a-f]\d/);
    await tab.button("Options").click();
    await tab.page.getByRole("radio", { name: "12" }).check();
    expect(await tab.faults()).toEqual([]);
    await tab.button("Play", { exact: true }).click();
    await tab.button("Start a new game").click();
    await expect.poll(() => tab.page.getByRole("group").getByRole("button").count()).toBe(12);
    await expect.poll(() => tab.page.url()).toMatch(/size=4x3/);
    await tab.until("Kim");
  });
});
