import { expect, test } from "vitest";
import { arcadeKeys, parseDirection } from "./grid.ts";
import { latinKey } from "./keyboard.ts";

test.each([
  ["Russian", "цфывшолд"],
  ["Russian with Caps Lock", "ЦФЫВШОЛД"],
  ["Ukrainian", "цфівшолд"],
  ["Greek", "ςασδιξκλ"],
  ["Hebrew", "'שדגןחלך"],
  ["Arabic", "صشسيهتنم"],
  ["Persian", "صشسیهتنم"],
  ["Korean", "ㅈㅁㄴㅇㅑㅓㅏㅣ"],
  ["Thai", "ไฟหกร\u0e48าส"],
  ["Turkish", "wasdıjkl"],
])("wasd and ijkl steer on a %s keyboard", (_layout, typed) => {
  const steered = [...typed].map((key) => parseDirection(key, arcadeKeys));
  expect(steered.join(" ")).toBe("up left down right up left down right");
});

test("other keys keep their names", () => {
  expect(["X", "ж", "ctrl+r", "", "цф"].map(latinKey)).toEqual(["x", "ж", "ctrl+r", "", "цф"]);
});
