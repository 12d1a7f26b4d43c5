// The programs that --code prints are compiled and run, and --exec checks some.
import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { run, scratchFile, scratchFolder } from "../support/run.ts";

const samples = {
  "a Mealy machine with awkward names": {
    lines: [
      `State;class;1;É*/;a;A;unknown`,
      `NULL;"say ""??/"" \\ / %s";int;;NULL / 日本;-;a b`,
      `"say ""??/"" \\";int;NULL / \\u0041;int;;int;`,
      "int;a-b / x;a b;NULL;int;NULL;int",
      "a b;NULL;NULL;a-b;a b;a b;a-b",
      "a-b;a b;a b;a b;NULL;NULL;NULL",
    ],
    events: ["a", " CLASS ", "1", "1", "", "class", "é*/", "kick", "unknown", "a", "A", "1"],
  },
  "a Moore machine": {
    lines: ["State,0,1,Output", "0,,1,", "1,0,,on"],
    events: [..."01x10"],
  },
  "a nondeterministic machine": { lines: ["regex:(a+b)*ab"], events: [..."abbab"] },
};

function works(program, ...args) {
  return spawnSync(program, args).status === 0;
}

const compiler = resolve("node_modules/typescript/bin/tsc");
const types = ["--typeRoots", resolve("node_modules/@types"), "--types", "node", "--skipLibCheck"];

const languages = {
  c: {
    file: "main.c",
    missing: () => !works("cc", "--version") && "cc",
    build: ["cc", "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "main.c", "-o", "main"],
    start: ["./main"],
  },
  python: {
    file: "main.py",
    missing: () => !works("python3", "-c", "match 1:\n case _: pass") && "Python 3.10",
    start: ["python3", "main.py"],
  },
  typescript: {
    file: "main.ts",
    missing: () => false,
    build: [process.execPath, compiler, "--strict", "--module", "nodenext", ...types, "main.ts"],
    start: [process.execPath, "main.js"],
  },
  java: {
    file: "Main.java",
    missing: () => !works("javac", "-version") && "javac",
    start: ["java", "-XX:TieredStopAtLevel=1", "Main.java"],
  },
};

describe.each(Object.entries(languages))(
  "--code %s",
  (language, { file, missing, build, start }) => {
    test.for(Object.entries(samples))(
      "%s behaves as --run does",
      ([, { lines, events }], { skip }) => {
        const absent = missing();
        if (absent) skip(`${absent} is not installed`);
        const table = scratchFile("sample.txt", lines.join("\n"));
        const cwd = scratchFolder();
        writeFileSync(join(cwd, file), run(["machine", table, "--code", language]).stdout);
        const input = events.join("\r\n");
        const call = ([program, ...args]) =>
          execFileSync(program, args, { cwd, input, encoding: "utf8", stdio: "pipe" });
        if (build) execFileSync(build[0], build.slice(1), { cwd });
        const expected = run(["machine", table, "--run"], { input }).stdout;
        expect(expected.split("\n")).toHaveLength(events.length + 1);
        expect(call(start).replaceAll("\r", "")).toBe(expected);
      },
    );
  },
);

describe.skipIf(process.platform === "win32")("--exec", () => {
  const check = (command) => run(["machine", "turnstile", "--exec", command]);
  const turnstile = (onCoin) =>
    `s=locked; while read e; do if [ $e = push ]; then s=locked; else ${onCoin}; fi; echo $s; done`;

  test("passes a right program", () => {
    expect(check(turnstile("s=unlocked"))).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Right on all"),
    });
  });

  test("gives the shortest sequence that goes wrong", () => {
    const { status, stdout } = check(turnstile("[ $s = locked ] && s=unlocked || s=locked"));
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Wrong on: coin coin\n.*coin +unlocked +locked +<- wrong\n$/s);
  });

  test.each([
    ["echo oops >&2; exit 3", "The program exited with status 3.\n  oops"],
    ["yes", "printed more than the limit of 1 MiB"],
    ["true", "Wrong on: push"],
  ])("says what is wrong with %j", (command, message) => {
    expect(check(command)).toMatchObject({ status: 1, stdout: expect.stringContaining(message) });
  });
});
