import fc from "fast-check";
import { expect, test } from "vitest";
import { roundFigure } from "../../../engine/numbers.ts";
import { Cells } from "./cells.ts";

test("digits and points are read as Number reads them, or refused", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."0123456789."), maxLength: 18 });
  fc.assert(
    fc.property(cell, (text) => {
      const cells = new Cells(() => text);
      const read = cells.number("wpm", Infinity);
      if (/^\d+(\.\d+)?$/.test(text)) expect(read).toBe(roundFigure(Number(text)));
      else expect(cells.fault).toBeDefined();
    }),
    { numRuns: 2000 },
  );
});
