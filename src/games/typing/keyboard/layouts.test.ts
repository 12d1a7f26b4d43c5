import { expect, test } from "vitest";
import { memoryFiles } from "../../../../test/support/memory-files.ts";
import { courseFor } from "../course/lessons.ts";
import { chooseLayout } from "./choose-layout.ts";
import { Emulation } from "./emulation.ts";
import { describePresses } from "./fingers.ts";
import { pressesFor, rows } from "./layout.ts";
import { readLayout } from "./layout-file.ts";
import { builtInLayout, layoutOf } from "./layouts.ts";

const how = (layout, character) => describePresses(pressesFor(layout, character));

test("a capital on AltGr takes Shift as well, also under emulation", async () => {
  const polish = layoutOf(await chooseLayout(memoryFiles({}), "qwerty", "pl"));
  expect(how(polish, "Ł")).toBe("right ring finger with Shift and AltGr");
  expect(new Emulation(polish).withAlt("L")).toBe("Ł");
});

test.each(["qwertyuıopğü\nasdfghjklşi\nzxcvbnmöç.", "QWERTYUIOPĞÜ\nASDFGHJKLŞİ\nZXCVBNMÖÇ."])(
  "a Turkish layout has both of its capital i's: %j",
  (text) => {
    const layout = readLayout(text, "tr");
    expect([..."İI"].map((capital) => pressesFor(layout, capital)[0].key.plain)).toEqual([
      "i",
      "ı",
    ]);
  },
);

test.each([
  "qwerty",
  "uk",
  "qwertz",
  "azerty",
  "spanish",
  "czech",
  "dvorak",
  "colemak",
  "colemak-dh",
  "workman",
])("%s types all of ASCII", (name) => {
  const ascii = Array.from({ length: 95 }, (_, n) => String.fromCharCode(32 + n));
  const layout = builtInLayout(name);
  expect(ascii.filter((character) => pressesFor(layout, character).length === 0)).toEqual([]);
});

test("Colemak-DH has the bottom row of a US keyboard", () => {
  const bottom = builtInLayout("colemak-dh").keys.filter(({ row }) => row === rows.bottom);
  expect(bottom.map(({ plain }) => plain).join("")).toBe("xcdvzkh,./");
});

test("an emulated course teaches no key that a US keyboard lacks", () => {
  const layout = readLayout("qwertzuiopőú\nasdfghjkléáű\níyxcvbnm,.-", "hu");
  const taught = (emulated) =>
    courseFor(layout, [..."asdfíű"], emulated)
      .at(-1)
      .taught.join("");
  expect(taught(false)).toMatch(/í.*Í/);
  expect(taught(true)).not.toMatch(/í/i);
  expect(taught(true)).toContain("ű");
});
