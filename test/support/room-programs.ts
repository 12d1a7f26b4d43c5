// Rooms of real processes, on the loopback address only.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { cleanEnvironment } from "../../scripts/pty.js";
import { command, jsonLines, scratchFolder } from "./run.ts";

export const local = ["--listen", "127.0.0.1", "--port", "0"];

/** A coinop that runs beside the test, with pipes. */
export function start(args, home = scratchFolder()) {
  const child = spawn(process.execPath, [command, ...args], {
    env: cleanEnvironment({ COINOP_HOME: home }),
  });
  const program = {
    child,
    home,
    stdout: "",
    stderr: "",
    status: once(child, "close").then(([status]) => status),
  };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      program[name] += text;
    });
  }
  onTestFinished(() => child.kill("SIGKILL"));
  return Object.assign(program, {
    send: (...lines) => child.stdin.write(lines.map((line) => `${line}\n`).join("")),
    lines: () => jsonLines(program.stdout),
    until: (wanted) => expect.poll(() => program.stdout, { timeout: 60_000 }).toMatch(wanted),
  });
}

export async function hostRoom(...args) {
  const host = start(["host", ...args, ...local, "--json"]);
  await host.until("\n");
  return Object.assign(host, host.lines()[0]);
}

export const joinJson = (url, name, home) => start(["join", url, "--name", name, "--json"], home);
