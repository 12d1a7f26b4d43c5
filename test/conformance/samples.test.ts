// What was stored in each format must open whole for ever. Never regenerate test/samples.
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { bookmarkIn } from "../../src/games/typing/books/bookmarks.ts";
import { bestRunIn, readLearned, skillIn } from "../../src/games/typing/records/profile.ts";
import { jsonLines, run, runJson, scratchFolder } from "../support/run.ts";

const formats = readdirSync("test/samples").filter((name) => name.startsWith("format-"));

describe.each(formats)("%s", (format) => {
  const folder = join("test/samples", format);
  const linesOf = (name) => jsonLines(readFileSync(join(folder, name), "utf8"));
  const endings = linesOf("endings.jsonl");
  const history = linesOf("home/history.jsonl").map(({ format: _, ...result }) => result);

  function storedHome() {
    const home = scratchFolder();
    cpSync(join(folder, "home"), home, { recursive: true });
    return home;
  }

  test.each(endings)("$file plays to the same end", ({ file, view, result }) => {
    expect(runJson(["replay", join(folder, file)]).at(-1)).toMatchObject({ view, result });
  });

  test.each(endings.filter(({ file }) => file.includes("saves")))(
    "$file resumes",
    ({ file, view }) => {
      // With no other save, it is the one that `resume` finds.
      const home = storedHome();
      rmSync(join(home, "saves"), { recursive: true });
      cpSync(join(folder, file), join(home, file.replace("home/", "")));
      expect(runJson(["resume"], [], { home })).toMatchObject([{ view }]);
    },
  );

  test("the history is read whole, and its CSV export imports as the same", () => {
    const imported = run(["import", join(folder, "export.csv")]).home;
    for (const home of [storedHome(), imported]) {
      expect(runJson(["export"], [], { home })).toMatchObject(history);
    }
  });

  test("the settings and profiles still hold", () => {
    const home = storedHome();
    expect(run(["stats"], { home })).toMatchObject({ status: 0, stderr: "" });
    expect(run(["config"], { home }).stdout).toContain('theme = "dark"\nhangman.tries = 8');
    const win = [..."iiilllllllllkkkkjjjjjjjjjjj"];
    expect(run(["chase"], { home, input: win }).stdout).toContain("Your best: 0");
  });
});

test.each([
  ["format-1", "passage short", 11],
  ["format-2", "passage short lazy", 8],
])(
  "typing's profile of %s keeps its bookmark, its best run and its key statistics",
  (format, mode, strides) => {
    const path = join("test/samples", format, "home/profiles/typing.json");
    const learned = readLearned(JSON.parse(readFileSync(path, "utf8")).learned);
    expect(bookmarkIn(learned, learned.bookmarks[0].id).place.words).toBe(2);
    expect(bestRunIn(learned, mode).times).toHaveLength(strides);
    expect(skillIn(learned).tallies.length).toBeGreaterThan(10);
  },
);

test("a backup of format 2 imports whole", () => {
  const { home, stdout } = run(["import", "test/samples/format-2/backup.jsonl"]);
  expect(stdout).not.toContain("Skipped");
  const contents = (root) => ["saves", "replays"].map((name) => readdirSync(join(root, name)));
  expect(contents(home)).toEqual(contents("test/samples/format-2/home"));
  expect(runJson(["export"], [], { home })).toEqual(
    jsonLines(readFileSync("test/samples/format-2/home/history.jsonl", "utf8")),
  );
});

describe("a reader's records of format 2", () => {
  const folder = "test/samples/format-2/reader";
  const stored = (path) => JSON.parse(readFileSync(path, "utf8"));

  function storedHome() {
    const home = scratchFolder();
    cpSync(join(folder, "home"), home, { recursive: true });
    return home;
  }

  test.each([
    ["home", storedHome],
    ["backup", () => run(["import", join(folder, "backup.jsonl")]).home],
  ])("open whole from the %s, and outlast the cache", (_, open) => {
    const home = open();
    const statistics = () => runJson(["stats"], [], { home });
    const before = statistics();
    rmSync(join(home, "profiles"), { recursive: true });
    expect(statistics()).toEqual(before);
    expect(JSON.stringify(before)).toContain("ZOË");
    const [{ view }] = runJson(["typing", join(folder, "mill.txt")], [], { home });
    expect(view.text).toMatch(/^The mill lamp burned for 9 nights/);

    const old = stored(join(folder, "home/profiles/typing.json"));
    const { flags, learned } = stored(join(home, "progress/typing.json"));
    const { skill, ...rest } = old.learned;
    expect([flags, skillIn(learned)]).toEqual([{ mode: "time 60" }, skill]);
    expect(learned).toMatchObject(rest);
  });

  test("the home's own backup adds nothing to it", () => {
    const { stdout } = run(["import", join(folder, "backup.jsonl")], { home: storedHome() });
    expect(stdout).toContain("Merged 1 text.");
  });
});
