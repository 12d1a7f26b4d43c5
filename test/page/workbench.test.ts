import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeInBrowser, openTab, pageUrl, sizes } from "../support/browser.ts";
import { handOn } from "../support/drawing-hand.ts";

const tablet = { viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true };

const field = ({ page }, name) => page.getByRole("textbox", { name, exact: true });
const panel = ({ page }, name) => page.getByRole("radio", { name, exact: true }).check();
const press = (tab, name) => tab.button(name, { exact: true }).click();

async function enter(tab, name, text) {
  await field(tab, name).fill(text);
  await field(tab, name).press("Enter");
}

/** The table's rows, each as one line. */
function rowsOf({ page }) {
  return page
    .getByRole("table", { name: "Transitions" })
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll("[type=text]")].map(({ value }) => value).join("|"),
      ),
    );
}

const placesOf = ({ page }) =>
  page
    .locator(".canvas .diagram-state > text")
    .evaluateAll((names) =>
      names.map((name) => ["x", "y"].map((axis) => name.getAttribute(axis)).join()),
    );

async function expectEqualTo(tab, expression) {
  await panel(tab, "Compare");
  await enter(tab, "Compare with an expression", expression);
  await tab.until("Equal.");
}

async function downloaded(tab, form) {
  await panel(tab, form);
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.button(/^Download/).click(),
  ]);
  return readFileSync(await download.path());
}

describeInBrowser("the workbench", () => {
  test("a DFA is drawn with the mouse, found wrong, mended, and there after a reload", async () => {
    const tab = await openTab("#machine", sizes.desktop);
    const hand = await handOn(tab.page);
    await hand.addStates([0.2, 0.5], [0.5, 0.5], [0.8, 0.5]);
    for (const arrow of ["q0 q0 b", "q0 q1 a", "q1 q1 a", "q1 q2 b", "q2 q1 a"]) {
      await hand.arrow(...arrow.split(" "));
    }
    await hand.select("q2");
    await hand.press("Final");
    await tab.until("Incomplete: q2 has no arrow for b");

    await panel(tab, "Compare");
    await enter(tab, "Compare with an expression", "(a+b)*ab");
    await tab.until(/They differ on\s+abbab/);
    await hand.press("Keep as a test");
    await hand.press("Run it");
    await tab.press(["Space", "ArrowRight", "PageDown"]);
    await tab.until("q2 has no arrow for b, so no state is left.");
    await hand.arrow("q2", "q0", "b");
    await tab.until(/1 of 1 pass.*Equal\./s);
    await tab.until("On b, q2 goes to q0.");

    const places = await placesOf(tab);
    await tab.page.reload();
    await tab.until("1 of 1 pass");
    expect(await rowsOf(tab)).toEqual(["q0|q1|q0", "q1|q1|q2", "q2|q1|q0"]);
    expect(await placesOf(tab)).toEqual(places);
  });

  test("an NFA is drawn by touch, and fingers select, move and zoom", async () => {
    const tab = await openTab("#machine", tablet);
    const hand = await handOn(tab.page, true);
    await hand.addStates([0.25, 0.5], [0.6, 0.5]);
    await hand.arrow("q0", "q0", "0, 1");
    await hand.arrow("q0", "q1", "1");
    await hand.select("q1");
    await hand.press("Arrow");
    await hand.tap(await hand.spot(0.85, 0.5));
    for (const name of ["0", "1", "Done"]) await hand.press(name);
    await hand.select("q2");
    await hand.press("Final");
    await tab.until("Nondeterministic: q0 has 2 arrows for 1");
    expect(await field(tab, "Name").getAttribute("autocorrect")).toBe("off");

    await hand.tap(await hand.spot(0.5, 0.25));
    await hand.press("Select several");
    await hand.drag(await hand.spot(0.45, 0.3), await hand.spot(0.95, 0.65));
    await tab.until("2 states");
    const before = await placesOf(tab);
    await hand.drag(await hand.centre("q1"), await hand.spot(0.6, 0.3));
    const isUnmoved = async () => (await placesOf(tab)).map((place, at) => place === before[at]);
    await expect.poll(isUnmoved).toEqual([true, false, false]);

    const widthOf = async () => (await hand.state("q0").boundingBox()).width;
    const [width, { x, y }] = [await widthOf(), await hand.spot(0.5, 0.7)];
    await hand.fingers("touchStart", { x: x - 40, y, id: 1 }, { x: x + 40, y, id: 2 });
    await hand.fingers("touchMove", { x: x - 80, y, id: 1 }, { x: x + 80, y, id: 2 });
    await hand.fingers("touchEnd");
    await expect.poll(widthOf).toBeCloseTo(2 * width, 0);
    await expectEqualTo(tab, "(0+1)*1(0+1)");
  });

  test("a Mealy machine is drawn with the keyboard alone, and its table edits it too", async () => {
    const tab = await openTab("#machine", sizes.desktop);
    const type = async (text) => {
      await tab.page.locator("input:focus").waitFor();
      await tab.page.keyboard.type(`${text}\n`);
      await tab.page.locator(".diagram-state:focus").waitFor();
    };
    await tab.page.getByRole("application").focus();
    await tab.press(["n", "Enter"]);
    await type("even");
    await tab.press(["n", "Enter"]);
    await type("odd");
    await tab.press(["l"]);
    await type("0/1");
    await tab.press(["a", "Shift+Tab", "Enter"]);
    await type("1 / 0");
    await enter(tab, "even on 0", "even / 0");
    await enter(tab, "even on 1", "odd/1");
    await enter(tab, "Test strings to add", "1011");
    await tab.until("outputs 1101");

    await enter(tab, "Name of odd", "even");
    await tab.until('Another state is called "even".');
    await tab.press(["Escape", "Control+z"]);
    await expect.poll(() => rowsOf(tab)).toEqual(["even|even / 0|", "odd|odd / 1|even / 0"]);
    await tab.press(["Control+Shift+z"]);
    await tab.until("outputs 1101");
  });

  test("a pasted expression is converted, kept, saved as files and shared", async () => {
    const tab = await openTab("#machine", sizes.desktop);
    await press(tab, "Paste one");
    await tab.page.getByRole("dialog").getByRole("textbox").fill("(a+b)*abb");
    await press(tab, "Open as a new machine");
    await tab.until("5 states");
    await panel(tab, "Convert");
    await tab.button(/^Minimising/).click();
    await press(tab, "To the end");
    await tab.until("The smallest machine has 4 states.");
    await press(tab, "Keep as a new machine");
    await tab.until(/, minimal.*Deterministic/s);
    await field(tab, "Test strings to add").fill("abb, babb");
    await press(tab, "Must accept");

    await press(tab, "Save as");
    const jff = await downloaded(tab, "JFLAP");
    expect((await downloaded(tab, "PNG")).subarray(1, 4).toString()).toBe("PNG");
    await press(tab, "Close");
    await press(tab, "Share");
    const link = await field(tab, "The link").inputValue();

    const other = await openTab(link.slice(link.indexOf("#")), sizes.desktop);
    await other.until("2 of 2 pass");
    expect(await placesOf(other)).toEqual(await placesOf(tab));
    await other.drop("homework.jff", jff);
    await other.until(/homework\s+Saved/);
    expect(await placesOf(other)).toEqual(await placesOf(tab));
    await other.drop("stack.jff", "<structure><type>pda</type></structure>");
    await other.until(/pushdown/);
  });

  test("links of every form open their machine, in lines too", async () => {
    const tab = await openTab("#machine/parity?input=12", sizes.desktop);
    await tab.until("It starts in even.");
    const table = encodeURIComponent("State,a\n->p,q\n*q,");
    for (const [link, shown] of [
      ["/regex:(a+b)*abb?minimal", "4 states"],
      [`?file.csv.text=${table}&missing=stay&input=aa&plain`, /read a.*read a.*accepted/s],
      [`/regex:${"a".repeat(400)}`, /too large to draw.*Rows 1 to 50 of 401/s],
      ["?plain", "To step through one"],
      ["?saved=nothing", "None of your machines"],
    ]) {
      await tab.page.goto(`${pageUrl}#machine${link}`);
      await tab.until(shown);
    }
  });

  test.each(Object.keys(sizes))("its screens have no faults at the size %s", async (size) => {
    const tab = await openTab("#machine", sizes[size]);
    await tab.until("anywhere to add a state");
    const faults = await tab.faults();
    await tab.page.getByRole("link", { name: "See an example" }).click();
    await press(tab, "Step");
    await enter(tab, "Test strings to add", "abb");
    await (await handOn(tab.page)).state("q1").press("Enter");
    faults.push(...(await tab.faults()));
    await panel(tab, "Code");
    await tab.page.locator(".switch-code .current").waitFor();
    await (await handOn(tab.page)).state("q1").press("l");
    faults.push(...(await tab.faults()));
    await panel(tab, "Convert");
    await tab.button(/^Subset/).click();
    await press(tab, "To the end");
    faults.push(...(await tab.faults()));
    await press(tab, "My machines");
    await tab.until("turnstile");
    expect([...faults, ...(await tab.faults())]).toEqual([]);
  });
});
