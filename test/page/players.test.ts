import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { bundleForBrowser } from "../../scripts/build/page.js";
import { describeInBrowser, newProfile, openTab, sizes } from "../support/browser.ts";
import { jsonLines, scratchFile } from "../support/run.ts";

async function downloaded({ page, button }, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
  return readFileSync(await download.path(), "utf8");
}

async function resultsIn(tab) {
  await tab.page.evaluate(() => location.assign("#files"));
  return jsonLines(await downloaded(tab, "JSON lines"));
}

async function addPlayer({ page, button }, name, firstName) {
  await button("Add a player").click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Who has played here until now?").fill(firstName);
  await button("Add", { exact: true }).click();
  await page.getByRole("heading", { name }).waitFor();
}

describeInBrowser("players in the page", () => {
  test("an earlier database is the first player's, and two tabs play as two players", async () => {
    const profile = await newProfile();
    const url = pathToFileURL(scratchFile("blank.html", "<p>")).href;
    const { page: blank } = await openTab("", { profile, url });
    const { code } = await bundleForBrowser("test/support/browser-records.ts", "records");
    await blank.addScriptTag({ content: code });
    const sample = JSON.parse(readFileSync("test/samples/format-2/browser-database.json", "utf8"));
    await blank.evaluate((dump) => records.restore(dump), sample);
    await blank.close();

    const dad = await openTab("#players", { profile });
    await addPlayer(dad, "<b>../x", "Dad");
    const child = await openTab("#hangman?word=ab", { profile });
    await child.button("<b>../x").click();
    await child.button("a", { exact: true }).click();
    await child.page.reload();
    await child.button("<b>../x is playing").waitFor();
    await child.button("b", { exact: true }).click();
    await child.until("You won!");
    expect(await resultsIn(child)).toMatchObject([{ game: "hangman", details: { word: "ab" } }]);

    await dad.page.reload();
    await dad.button("Dad is playing").waitFor();
    await dad.until(/<b>\.\.\/x[\s\S]*1 game, 1 won/);
    const kept = await resultsIn(dad);
    expect(kept).toHaveLength(2);
    await child.page.evaluate(() => location.assign("#"));
    await child.button("Dad", { exact: true }).click();
    await child.button("Continue").waitFor();
    expect(await resultsIn(child)).toEqual(kept);
  });

  test("on a small phone, a player is removed after their backup, and comes back with it", async () => {
    const tab = await openTab("", { ...sizes.small });
    const { page, button, faults } = tab;
    await tab.until("What shall we play?");
    expect(await button(/is playing/).count()).toBe(0);
    await tab.drop("backup.jsonl", readFileSync("test/samples/players-1/backup.jsonl"));
    await button("OK", { exact: true }).tap();
    await button("🦊 Zoë").tap();
    await button("Zoë is playing").waitFor();
    expect(await faults()).toEqual([]);

    await page.getByRole("link", { name: "Players" }).tap();
    await button("Change 🦊 Zoë").waitFor();
    expect(await faults()).toEqual([]);
    await button("Change 🦊 Zoë").tap();
    expect(await faults()).toEqual([]);
    await button("Remove this player").tap();
    expect(await button("Remove them").isDisabled()).toBe(true);
    const backup = await downloaded(tab, "Save their backup");
    await button("Remove them").tap();
    await tab.until("Does someone else play here?");
    await tab.drop("zoe.jsonl", backup);
    await tab.until("🦊 Zoë: Added 2 results.");
  });
});
