import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { files } from "../../../../test/support/games.ts";
import { InputError } from "../../../engine/input-error.ts";
import { layoutNames } from "../layout-names.ts";
import { chooseLayout } from "./choose-layout.ts";
import { Emulation } from "./emulation.ts";
import { describePresses } from "./fingers.ts";
import { pressesFor } from "./layout.ts";
import { readLayout } from "./layout-file.ts";
import { builtInLayout } from "./layouts.ts";

const read = (text) => readLayout(text, "mine", "mine.txt");
const rows = ["1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./"];
const shifted = ["!@#$%^&*()_+", "QWERTYUIOP{}", 'ASDFGHJKL:"', "ZXCVBNM<>?"];
const spaced = (row) => [...row].join(" ");

test.each(layoutNames)("%s types its alphabet in both cases, the digits and the stops", (name) => {
  const small =
    name === "russian" ? "абвгдеёжзийклмнопрстуфхцчшщъыьэюя" : "abcdefghijklmnopqrstuvwxyz";
  const wanted = [...small, ...small.toUpperCase(), ...'0123456789.,?!:;-()"'];
  expect(wanted.filter((one) => pressesFor(builtInLayout(name), one).length !== 1)).toEqual([]);
});

test.each([
  ["qwerty", "b", "left index finger"],
  ["qwerty", "?", "right little finger with the left Shift"],
  ["qwerty", "é", "not on this keyboard"],
  ["uk", "£", "left middle finger with the right Shift"],
  ["qwertz", "y", "left little finger"],
  ["qwertz", "@", "left little finger with AltGr"],
  ["azerty", "ê", "^ (right little finger), then e"],
  ["spanish", "ü", "Shift and ¨ (right little finger), then u"],
  ["czech", "ř", "left index finger"],
  ["russian", "ё", "left little finger"],
  ["colemak-dh", "m", "right index finger"],
  ["workman", "s", "left ring finger"],
])("on %s, %s is: %s", (name, character, how) => {
  expect(describePresses(pressesFor(builtInLayout(name), character))).toBe(how);
});

describe("a layout file", () => {
  test.each([
    ["spaced and indented", rows.map((row, index) => " ".repeat(index) + spaced(row))],
    ["with tabs", rows.map((row) => [...row].join("\t"))],
    ["in capitals", rows.map((row) => row.toUpperCase())],
    ["in two halves", rows.map((row) => `${row.slice(0, 5)}  ${row.slice(5)}`)],
    ["with comments and a name", ["# my own", "name: Mine", "", ...rows, "// the end"]],
    ["with the shifted rows after", [...rows, "", ...shifted]],
    ["with each shifted row beneath", rows.flatMap((row, index) => [row, shifted[index]])],
  ])("%s is the same layout", (_, lines) => {
    expect(read(lines.join("\n"))).toEqual(read(rows.join("\n")));
  });

  test("may leave out the digits, and a row may begin with the key #", () => {
    const letters = read(rows.slice(1).join("\n"));
    expect(pressesFor(letters, "F")).toMatchObject([{ key: { row: 2, column: 3 }, held: "Shift" }]);
    const hashed = read([spaced(`#${rows[0]}`), ...rows.slice(1)].join("\n"));
    expect(pressesFor(hashed, "#")).toMatchObject([{ key: { row: 0, column: -1 } }]);
  });

  test("in the examples has dead keys and AltGr", () => {
    const swedish = read(readFileSync("examples/layout.txt", "utf8"));
    expect([..."åé@"].map((one) => pressesFor(swedish, one).length)).toEqual([1, 2, 1]);
  });

  test.each([
    [[...rows.slice(0, 3), "zxc"], "mine.txt, line 4: a row has 7 to 14 keys, and this one has 3."],
    [["", ...rows.slice(0, 3), "zxcvbnma"], 'line 5: "a" is already a key on line 4.'],
    [rows.slice(0, 2), "line 2: a layout has three rows"],
    [[...rows, "αβγδεζηθ"], "line 5: a layout has three rows"],
    [[...rows, "dead: x"], 'line 5: "x" is not one of the accents'],
    [[...rows, "altgr: é€"], 'line 5: "é€" is not a key and its character'],
    [[...rows, "shift: A"], 'line 5: a line is a row of keys, "dead:" or "altgr:"'],
    [[...rows, "!@#", ...shifted.slice(1)], "line 5: a shifted row needs as many keys as line 1."],
    [["a".repeat(20_000)], "mine.txt is no layout: it has over 10000 characters."],
  ])("with fault %# is refused with its line", (lines, message) => {
    expect(() => read(lines.join("\n"))).toThrow(message);
  });

  test("of any text is a layout or an InputError", () => {
    const line = fc.oneof(fc.constantFrom(...rows, "dead: ^"), fc.string({ unit: "grapheme" }));
    const property = fc.property(fc.array(line, { maxLength: 9 }), (lines) => {
      try {
        return read(lines.join("\n")).keys.length >= 21;
      } catch (error) {
        return error instanceof InputError;
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

test("a misspelt layout is told the nearest name", async () => {
  await expect(chooseLayout(files, "colmak", "en")).rejects.toThrow(/not "colmak".*colemak/);
});

test.each([
  ["colemak", "hkuu; W;sug!", "hello World!"],
  ["dvorak", "jdpps", "hello"],
  ["russian", "Ghbdtn", "Привет"],
  ["qwertz", "yu ;\\", "zu ö#"],
  ["spanish", "caf'e ' 'x", "café ´´x"],
])("emulating %s, %j types %j", (name, pressed, typed) => {
  const emulation = new Emulation(builtInLayout(name));
  expect([...pressed].flatMap((key) => emulation.type(key)).join("")).toBe(typed);
});
