import { mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { scratchFile, scratchFolder } from "../../../test/support/run.ts";
import { storageContract } from "../../../test/support/storage-contract.ts";
import { MemoryStorage } from "../../session/memory-storage.ts";
import { StorageError } from "../../session/storage.ts";
import { systemClock } from "../clock.ts";
import { DiskStorage } from "./disk-storage.ts";
import { findHome } from "./home.ts";

describe.each([
  ["on disk", () => new DiskStorage({ data: scratchFolder(), config: scratchFolder() })],
  ["in memory", () => new MemoryStorage(systemClock)],
])("a storage %s", (_, open) => {
  test.each(storageContract)("$name", async ({ run, expected }) => {
    expect(await run(open())).toEqual(expected);
  });
});

test("a failure is a StorageError that names its cause", () => {
  const storage = new DiskStorage(findHome(scratchFile("file", "")));
  expect(() => storage.append("saves/a", "x\n")).toThrow(new StorageError("not a directory"));
});

test("what a killed write left is swept up, but not another game's write in progress", () => {
  const home = scratchFolder();
  const [old, fresh] = ["a.json.tmp-8265000123abcdef", "b.json.tmp-8265000456abcdef"];
  mkdirSync(join(home, "profiles"));
  for (const name of [old, fresh]) writeFileSync(join(home, "profiles", name), "{");
  utimesSync(join(home, "profiles", old), 1, 1);
  const storage = new DiskStorage(findHome(home));
  storage.write("saves/chase.jsonl", "x");
  expect(readdirSync(join(home, "profiles"))).toEqual([fresh]);
  expect(storage.list("profiles")).toEqual([]);
});

test.runIf(process.platform === "linux")("a relative XDG folder is ignored", () => {
  vi.stubEnv("XDG_DATA_HOME", "rel");
  vi.stubEnv("XDG_CONFIG_HOME", "/elsewhere");
  expect(findHome("")).toMatchObject({
    data: expect.stringMatching(/^\/.*\.local\/share\/coinop$/),
    config: "/elsewhere/coinop",
  });
  vi.unstubAllEnvs();
});
