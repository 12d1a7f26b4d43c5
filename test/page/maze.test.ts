import { expect, test } from "vitest";
import { describeInBrowser, openTab, sizes } from "../support/browser.ts";
import { expectToFitEverywhere, gauge, swipe } from "../support/fingers.ts";

/** Whoever goes right eats one dot, and is then caught again and again. */
const ambush = "########\n#.P.  E#\n########";
const onAmbush = `#maze?map.text=${encodeURIComponent(ambush)}`;

describeInBrowser("the maze", () => {
  test("is played to its end by touch alone, and takes initials in a text field", async () => {
    const tab = await openTab(onAmbush, sizes.small);
    const { page, button, until } = tab;
    await button("Fast").tap();
    await button("Fast", { pressed: true }).waitFor();
    await swipe(tab, "right");
    await until("Game over");
    await page.getByLabel("Number 1! Your initials").tap();
    await page.keyboard.insertText("é!a");
    await until("Only letters and digits are kept.");
    await page.getByRole("row", { name: "1 ÉA 10 1" }).waitFor();
    await page.getByLabel("Your initials").fill("éva");
    await expectToFitEverywhere(tab);
    await page.reload();
    await page.getByRole("row", { name: "1 ÉVA 10 1" }).waitFor();
    await button("Play again").tap();
    await until("Best 10");
    await button("Left").tap();
    await gauge(tab, "Score").toBe("10");
  });

  test("is played step by step by keyboard alone, told to a screen reader, and watched", async () => {
    const tab = await openTab(onAmbush, sizes.desktop);
    const { page, button, until, press } = tab;
    await until("To play with a screen reader, choose Step by step.");
    await button("Step by step").press("Enter");
    await until(/Danger, Hound: 4 steps, going right\..* You can go left or right\./);
    await press(["d"]);
    await gauge(tab, "Score").toBe("10");
    const results = page.getByRole("region", { name: "Results" });
    while ((await results.count()) === 0) await press(["Space"]);
    await button("Play again").click({ trial: true });
    await page.keyboard.type("bo\n");
    await page.getByRole("row", { name: "1 BO 10 1" }).waitFor();

    await button("Watch the replay").press("Enter");
    await page.getByRole("slider", { name: "Move" }).fill("1");
    await gauge(tab, "Score").toBe("10");
    expect(await button("Up").count()).toBe(0);
    await expectToFitEverywhere(tab);
  });

  test("fits every window, pauses and saves, and has a control for each flag", async () => {
    const tab = await openTab("#maze?seed=1&speed=slow", sizes.sideways);
    const { page, button, until } = tab;
    await until("Swipe or tap an arrow to start");
    await expectToFitEverywhere(tab);
    await button("Left").tap();
    await gauge(tab, "Score").toBe("30");
    await page.getByRole("main").getByRole("button", { name: "Pause" }).tap();
    await until("Swipe or tap an arrow to go on");
    await page.reload();
    await until("Paused");
    await gauge(tab, "Score").toBe("30");

    await button("Options").tap();
    await page.getByLabel("Start at").selectOption({ label: "Level 3" });
    await page.getByLabel("Watch the computer play").tap();
    await page.getByText("A map of your own").tap();
    async function pick(name, text) {
      const picker = page.waitForEvent("filechooser");
      await button("Choose a file").tap();
      await (await picker).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    }
    await pick("bad.txt", "####\n#P?#");
    await until("bad.txt, line 2, column 3: unknown character");
    expect(await tab.faults()).toEqual([]);
    await pick("cellar.txt", `\ufeff${ambush.replaceAll("\n", "\r\n")}`);
    await button("cellar.txt").waitFor();
    await button("Play", { exact: true }).tap();
    await button("Start a new game").tap();
    await button("Play it yourself").tap();
    await until("cellar: 2 dots left");
    await gauge(tab, "Level").toBe("3");
  });
});
