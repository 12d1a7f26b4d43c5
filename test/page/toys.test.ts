import { expect, test } from "vitest";
import { describeInBrowser, openTab, sizes } from "../support/browser.ts";
import { expectToFitEverywhere, gauge, swipe } from "../support/fingers.ts";

describeInBrowser("the turnstile, walk and the inspector", () => {
  test("the turnstile and its diagram follow taps and keys", async () => {
    const tab = await openTab("#turnstile", sizes.small);
    const picture = (name) => tab.page.getByRole("img", { name }).waitFor();
    await tab.button("Push").tap();
    await tab.until("The bar does not move.");
    await tab.button("Coin").tap();
    await picture("The turnstile, unlocked");
    await picture("in the state unlocked");
    await expectToFitEverywhere(tab);
    await tab.press(["p"]);
    await tab.until("You pass, and it locks behind you.");
    await picture("in the state locked");
  });

  test("walk follows a finger, the pad and keys", async () => {
    const tab = await openTab("#walk", sizes.small);
    await tab.button("Up").tap();
    await tab.page.getByRole("img", { name: "in the state blocked" }).waitFor();
    await swipe(tab, "right");
    await gauge(tab, "x").toBe("2");
    await tab.press(["j", "ArrowDown"]);
    await tab.until("You are in row 3, column 2.");
    await expectToFitEverywhere(tab);
  });

  test("the inspector lights each machine's state, and lists what changed it", async () => {
    const tab = await openTab("#chase?rung=1&inspect", sizes.small);
    const inspector = tab.page.getByRole("complementary", { name: "State machines" });
    const lit = () => inspector.locator('[aria-current="true"]').allTextContents();
    await expect.poll(lit, { timeout: 60_000 }).toEqual(["vulnerable", "chasing", "available"]);
    await tab.press(["d", "d"]);
    await tab.until("enemy chasing → running on player reaches potion");
    expect(await lit()).toEqual(["invincible", "running", "using"]);
    expect(await inspector.textContent()).toMatch(/lasts for nine turns\.turns left 9/);
    await tab.button("Diagram of Chase enemy").tap();
    await inspector.getByRole("img", { name: "in the state running" }).waitFor();
    await expectToFitEverywhere(tab);
  });
});
