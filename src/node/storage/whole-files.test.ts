import fs, { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";

test("on Windows, a file that another program has open for a moment is replaced after it", async () => {
  const folder = mkdtempSync(join(tmpdir(), "coinop-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const refuse = () => {
    throw Object.assign(new Error("operation not permitted"), { code: "EPERM" });
  };
  const rename = vi
    .spyOn(fs, "renameSync")
    .mockImplementationOnce(refuse)
    .mockImplementationOnce(refuse);
  vi.stubGlobal("process", Object.create(process, { platform: { value: "win32" } }));
  const { replaceFile } = await import("./whole-files.ts");
  vi.unstubAllGlobals();

  replaceFile(join(folder, "profile.json"), "new");
  expect(rename).toHaveBeenCalledTimes(3);
  expect(readFileSync(join(folder, "profile.json"), "utf8")).toBe("new");
  expect(readdirSync(folder)).toEqual(["profile.json"]);
});
