import { resolve } from "node:path";
import { expect, test } from "vitest";
import { describeInBrowser, openTab, sizes } from "../support/browser.ts";
import { right, wrong, zipOf } from "../support/classroom.ts";

const download = zipOf({
  "Ann Lee_1_assignsubmission_file/q1.txt": right,
  "<b>Bao_2_assignsubmission_file/work.zip": zipOf({ "q1.txt": wrong }),
  "Cy Ng_3_assignsubmission_file/old_q1.txt": wrong,
  "Cy Ng_3_assignsubmission_file/final_q1.txt": right,
});

const worksheet = (ann, bao, cy) =>
  `Identifier,"Full name",Grade,"Maximum Grade"\r\n"Participant 1","Ann Lee",${ann},10.00\r\n"Participant 2",Bao,${bao},10.00\r\n"Participant 3","Cy Ng",${cy},10.00\r\n`;

async function saved({ page, button }, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
  return Buffer.concat(await (await file.createReadStream()).toArray()).toString();
}

async function expectFitsEverywhere({ page, faults }) {
  for (const { viewport } of Object.values(sizes)) {
    await page.setViewportSize(viewport);
    expect(await faults()).toEqual([]);
  }
}

describeInBrowser("marking in the page", () => {
  test("goes from Moodle's download to its worksheet, and sends nothing", async () => {
    const tab = await openTab("#teachers", sizes.desktop);
    const { page, button } = tab;
    await tab.until("Show a machine");
    await expectFitsEverywhere(tab);
    await page.getByRole("link", { name: /Mark machines/ }).click();
    await tab.until("The answers");
    await tab.drop("CS1-HW3-77.zip", download);
    await tab.until("CS1-HW3-77.zip");
    const [picker] = await Promise.all([
      page.waitForEvent("filechooser"),
      button("A folder").click(),
    ]);
    await picker.setFiles(resolve("examples/homework/key"));
    await tab.drop("Grades.csv", worksheet("", "", ""));
    await tab.until("2 grades are filled in for Moodle");
    await expectFitsEverywhere(tab);

    await button("<b>Bao, q1: wrong").click();
    await tab.until("Should reject bb.");
    await page
      .getByRole("dialog")
      .getByRole("img", { name: /diagram/ })
      .waitFor();
    await expectFitsEverywhere(tab);
    await button("Close").click();

    await button("Cy Ng, q1: two answers differ").click();
    await page
      .getByRole("region", { name: /final_q1/ })
      .getByRole("button", { name: "Count this one" })
      .click();
    await tab.until("3 grades are filled in");
    expect(await saved(tab, "Grade book for Moodle")).toBe(worksheet(5, 0, 5));
    expect(await saved(tab, "Grade book with notes")).toContain(
      "\n<b>Bao,0,,0,q1: should reject bb\n",
    );
    expect(tab.requests.filter((url) => !/^(file|data|blob):/.test(url))).toEqual([]);
  });

  test("takes an expression or tests, and says what is wrong beside its cause", async () => {
    const tab = await openTab("#mark", sizes.small);
    const { page, button } = tab;
    const card = (name) => page.getByRole("region", { name });
    await page.getByLabel("Or an expression").fill("(a+b)*abb");
    await button("Use it").click();
    await tab.drop("broken.zip", download.subarray(0, 99));
    await card("The answers").getByText("broken.zip is cut off").waitFor();
    expect(await tab.faults()).toEqual([]);
    await tab.drop("class.zip", download);
    await button("Ann Lee, Answer: right").waitFor();
    await page.getByLabel("An answer must be").selectOption({ label: "A DFA" });
    await button("Ann Lee, Answer: wrong").waitFor();
    await page.getByLabel("An answer must be").selectOption({ index: 0 });
    await tab.drop("q1.txt", "abb,acept\nbb,reject");
    await card("The key").getByText('"abb,acept" is not a string and a verdict').waitFor();
    await tab.drop("q1.txt", "abb,accept\nbb,reject");
    await button("<b>Bao, q1: 1 of 2").waitFor();
  });
});
