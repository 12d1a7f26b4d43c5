import { expect, test } from "vitest";
import { memoryFiles } from "../../../test/support/memory-files.ts";
import { Frame } from "../../ui/terminal/frame.ts";
import { keyNamed } from "../../ui/terminal/input.ts";
import { FilePicker } from "./file-picker.ts";

const files = memoryFiles({
  "home/Émile at sea.txt": "x".repeat(2500),
  "home/emma.epub": "x",
  "home/photo.png": "x",
  "home/.hidden.txt": "x",
  "home/lists/pets.txt": "x",
  "other/\x1b[2Jodd.txt": "x",
});

function opened(wanted = {}, folder = "/home") {
  const picked = [];
  const picker = new FilePicker(files, { title: "Open", ...wanted }, folder, (path) =>
    picked.push(path),
  );
  return {
    picked,
    names: () => picker.browser.rows.map(({ name }) => name),
    press(names) {
      for (const name of names.split(" ")) picker.input(keyNamed(name));
    },
    paste: (text) => picker.input({ kind: "paste", text }),
    text(size = { width: 80, height: 24 }) {
      const frame = Frame.blank(size, false, true);
      picker.draw(frame);
      return frame.cells.rows().join("\n");
    },
  };
}

test("folders come first, and hidden files and other endings are left out", () => {
  const picker = opened({ endings: [".txt", ".epub"] });
  expect(picker.names()).toEqual(["..", "lists", "Émile at sea.txt", "emma.epub"]);
  expect(picker.text()).toMatch(/Émile at sea\.txt +3 kB/);
});

test("typing narrows the list, whatever the case and the accents", () => {
  const picker = opened();
  picker.press("s e a space e m i");
  expect(picker.names()).toEqual(["Émile at sea.txt"]);
  picker.press("enter");
  expect(picker.picked).toEqual(["/home/Émile at sea.txt"]);
});

test("Enter goes into a folder, and going up selects it again", () => {
  const picker = opened();
  picker.press("enter");
  expect(picker.names()).toEqual(["..", "pets.txt"]);
  picker.press("left left");
  expect(picker.text()).toContain("▸ home/");
});

test.each([
  ["~/lists/pe", "/home/lists/pets.txt"],
  ["../home/photo.png", "/home/photo.png"],
  ["'/home/Émile at sea.txt' ", "/home/Émile at sea.txt"],
  ["/home/Émile\\ at\\ sea.txt", "/home/Émile at sea.txt"],
])("the path %s opens its file", (path, file) => {
  const picker = opened({ endings: [".txt"] }, "/other");
  picker.paste(path);
  picker.press("enter");
  expect(picker.picked).toEqual([file]);
});

test("a whole folder may be chosen where that is allowed", () => {
  const picker = opened({ folders: true }, "/home/lists");
  picker.press("home enter");
  expect(picker.picked).toEqual(["/home/lists"]);
});

test("a folder that cannot be read says why, and a name cannot control the terminal", () => {
  const picker = opened({}, "/other");
  expect(picker.text({ width: 30, height: 11 })).toContain("odd.txt");
  expect(picker.text()).not.toContain("\x1b");
  picker.paste("/nowhere/a");
  expect(picker.text()).toContain("Cannot read /nowhere");
  picker.press("down enter escape");
  expect(picker.picked).toEqual([undefined]);
});
