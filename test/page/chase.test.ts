import { expect, test } from "vitest";
import { describeInBrowser, openTab, sizes } from "../support/browser.ts";
import { expectToFitEverywhere, gauge, swipe } from "../support/fingers.ts";

describeInBrowser("chase", () => {
  test("is won by touch alone, with swipes, the rings and the pad", async () => {
    const tab = await openTab("#chase?layout=ladder", sizes.small);
    const { page, button, until } = tab;
    await until("Swipe to move");
    await expectToFitEverywhere(tab);
    // However far the finger wanders, one touch is one move.
    await swipe(tab, "right", "up", "up");
    await gauge(tab, "Moves").toBe("1");
    await page.locator('[data-way="right"]').tap();
    await until("Land in the shade: 9 turns left");
    await button("Right").tap();
    await button("Right").tap();
    await until("4 moves: par, a perfect chase.");
    await page.getByRole("img", { name: "3 stars" }).waitFor();
    await expectToFitEverywhere(tab);

    await button("Next rung").tap();
    await gauge(tab, "Rung").toBe("2");
    await button("Layouts").tap();
    await button("Rung 1 3 stars").waitFor();
    expect(await tab.faults()).toEqual([]);
    await button("Rung 3 0 stars").tap();
    await gauge(tab, "Rung").toBe("3");
    await button("Up").tap();
    await button("Undo").tap();
    await gauge(tab, "Moves").toBe("0");
    await button("Hint").tap();
    await until("A win in 8 moves.");
  });

  test("is played by keyboard alone, told to a screen reader, reloaded and watched", async () => {
    const tab = await openTab("#chase?rung=1", sizes.desktop);
    const { page, button, until, press } = tab;
    await until("The enemy is 10 right.");
    await press(["ArrowUp", "u", "?"]);
    await until(/Move undone[\s\S]*Hint: right\. A win in 4 moves\./);
    await press(["d", "l"]);
    await until("You drink the potion. The enemy runs!");
    await page.reload();
    await gauge(tab, "Moves").toBe("2");
    await press(["ArrowRight", "ArrowRight"]);
    await page.getByRole("img", { name: "1 star" }).waitFor();

    await press(["r"]);
    await gauge(tab, "Moves").toBe("0");
    await press(["w", "d", "d", "d"]);
    await until("Caught after 4 moves.");
    await button("Watch the replay").click();
    await page.getByRole("slider", { name: "Move" }).fill("2");
    await press(["w"]);
    await gauge(tab, "Moves").toBe("2");
    expect(await button("Up").count()).toBe(0);
    await expectToFitEverywhere(tab);
  });

  test("has a control for each flag", async () => {
    const tab = await openTab("#chase", sizes.small);
    await gauge(tab, "Par").toBe("27");
    // The pieces lie far apart here, yet a ring is large enough for a finger.
    const ring = await tab.page.locator('[data-way="right"] .chase-target').boundingBox();
    expect(ring.width).toBeGreaterThanOrEqual(32);
    await tab.button("Options").tap();
    await tab.page.getByRole("radio", { name: "Ladder" }).tap();
    await tab.page.getByLabel("Start at").selectOption({ label: "Rung 12, par 28" });
    expect(await tab.faults()).toEqual([]);
    await tab.button("Play", { exact: true }).tap();
    await gauge(tab, "Par").toBe("28");
  });
});
