import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readLines } from "./lines.ts";

async function linesOf(chunks) {
  const lines = [];
  for await (const line of readLines(Readable.from(chunks))) lines.push(line);
  return lines;
}

test("lines are the same however the reads divide them", async () => {
  const bytes = Buffer.from("\ufeffone\r\n\r\né日\rthree\nlast");
  await fc.assert(
    fc.asyncProperty(
      fc.uniqueArray(fc.integer({ min: 1, max: bytes.length - 1 })),
      async (cuts) => {
        const edges = [0, ...cuts.sort((one, other) => one - other)];
        const chunks = edges.map((start, index) => bytes.subarray(start, edges[index + 1]));
        expect(await linesOf(chunks)).toEqual(["one", "", "é日", "three", "last"]);
      },
    ),
  );
});

test("an endless line is refused at its limit", async () => {
  function* endless() {
    for (;;) yield Buffer.alloc(4096, "y");
  }
  await expect(linesOf(endless())).rejects.toThrow("limit of 64 KiB");
});
