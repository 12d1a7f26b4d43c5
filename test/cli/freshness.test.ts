// What `npm start` goes by to decide whether it must build.
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/run.ts";

test("a build is stale after any change to what it reads, and after nothing else", () => {
  const cwd = scratchFolder();
  for (const folder of ["src", "data", "scripts", "dist"]) mkdirSync(join(cwd, folder));
  const module = pathToFileURL(resolve("scripts/build/freshness.js"));
  const script = `const { isFresh, markBuilt, sourceStamp } = await import("${module}");
    console.log(isFresh());
    markBuilt(sourceStamp());`;
  const wasFresh = () =>
    JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd }));

  expect([wasFresh(), wasFresh()]).toEqual([false, true]);
  writeFileSync(join(cwd, "src/rules.test.ts"), "");
  expect(wasFresh()).toBe(true);
  writeFileSync(join(cwd, "data/words.txt"), "one");
  expect(wasFresh()).toBe(false);
  writeFileSync(join(cwd, "data/words.txt"), "two");
  expect(wasFresh()).toBe(false);
  rmSync(join(cwd, "data/words.txt"));
  expect([wasFresh(), wasFresh()]).toEqual([false, true]);
});
