import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { WebSocket } from "ws";
import { hostRoom, joinJson, local, start } from "../support/room-programs.ts";
import { run, runJson } from "../support/run.ts";
import { keys, open } from "../support/terminal.ts";

test("a host in a terminal races a player in plain mode, and is restored when it quits", async () => {
  const host = open(["host", "typing", "--text", "so we go on", "--name", "Ann", ...local]);
  await host.until(/http\S+#\w{8}/);
  const player = start(["join", /http\S+/.exec(host.text)[0], "--name", "Ben", "--plain"]);
  await host.until("2 people here");
  await host.press(keys.enter, "so we go on");
  await player.until("so we go on");
  await host.type("so we go on", 120);
  player.send("so we go on");
  await player.until(/Ann, .*\n.*Ben, |Ben, .*\n.*Ann, /);
  await host.until("points");
  host.send(keys.ctrl("q"));
  expect([await host.exited(), await player.status]).toEqual([0, 0]);
  expect(host.output).toContain("\x1b[?1049l");
  expect(player.stdout).toContain("The host has closed the room.");
  expect(runJson(["export"], [], host)).toMatchObject([{ game: "typing" }]);
});

test("a script that is killed gets its seat at memory back, and all are told when the host is killed", async () => {
  const host = await hostRoom("memory", "--seats", "2", "--size", "4x4");
  const [ann, ben] = [joinJson(host.url, "Ann"), joinJson(host.url, "Ben")];
  await Promise.all([ann.until("\n"), ben.until("\n")]);
  const [first, second] = ann.lines()[0].toMove ? [ann, ben] : [ben, ann];
  second.send("a1");
  await second.until("It is not your turn");
  first.send("a1");
  await second.until('"picked":["a1"]');
  first.child.kill("SIGKILL");
  await first.status;
  const again = joinJson(host.url, first === ann ? "Ann" : "Ben", first.home);
  await again.until("\n");
  expect(again.lines()[0]).toMatchObject({ toMove: true, view: { picked: ["a1"] } });
  host.child.kill("SIGTERM");
  expect([await again.status, await second.status]).toEqual([0, 0]);
  expect(second.stderr).toContain("The host has closed the room.");
});

test("a host in plain mode removes a player for good, locks the room and changes the game", async () => {
  const host = start(["host", "hangman", ...local, "--plain"]);
  await host.until(/#\w{8}/);
  const [url] = /http\S+/.exec(host.stdout);
  const rude = joinJson(url, "Rude");
  await host.until("Rude has joined");
  host.send("remove rude", "lock", "game memory");
  await host.until("The game is now memory");
  await rude.status;
  const [again, renamed] = [joinJson(url, "Rude", rude.home), joinJson(url, "Nice", rude.home)];
  expect([await again.status, await renamed.status]).toEqual([2, 2]);
  expect(again.stderr).toContain("removed you");
  expect(renamed.stderr).toContain("The room is locked");
});

describe("what goes wrong says what to do", () => {
  async function expectRefusal(args, message) {
    const program = start(args);
    expect(await program.status).toBe(2);
    expect(program.stderr).toContain(message);
  }

  test("a wrong code, no code, a taken port and a room that has closed", async () => {
    const host = await hostRoom("hangman");
    const { origin, port } = new URL(host.url);
    await expectRefusal(["join", `${origin}/#AAAAAAAA`, "--json"], "not this room's code");
    expect(run(["join", `${origin}/#AAAAAAAA`, "--plain"]).status).toBe(2);
    await expectRefusal(["join", origin], "lacks the room's code");
    await expectRefusal(
      ["host", "typing", "--listen", "127.0.0.1", "--port", port],
      "Choose another with --port",
    );
    host.child.kill("SIGINT");
    expect(await host.status).toBe(0);
    await expectRefusal(["join", host.url, "--json"], "Cannot reach the host: connection refused");
  });

  test.each([
    [["chase"], "A room plays typing, hangman or memory"],
    [["hangman", "--evil"], "the same secret"],
    [["typing", "-"], "only in full screen"],
    [["memory", "--seats", "5"], "room for 4 people"],
    [["typing", "--results", "package.json"], "holds something else"],
  ])("host %j", (args, message) => {
    expect(run(["host", ...args, ...local, "--json"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

test("the server gives out the page alone, and takes no socket from another site or over the limit", async () => {
  const host = await hostRoom("hangman");
  const { origin, host: address } = new URL(host.url);
  const statusOf = async (path, method) => (await fetch(origin + path, { method })).status;
  expect([
    await statusOf("/"),
    await statusOf("/package.json"),
    await statusOf("/%2e%2e/data"),
    await statusOf("/", "POST"),
  ]).toEqual([200, 404, 404, 405]);

  const [refusal] = await once(
    new WebSocket(`ws://${address}`, { origin: "http://elsewhere.example" }),
    "error",
  );
  expect(refusal.message).toContain("403");
  const ours = new WebSocket(`ws://${address}`, { origin });
  await once(ours, "open");
  ours.send("x".repeat(40_000));
  expect((await once(ours, "close"))[0]).toBe(1009);
});

test("coinop web serves the page on the loopback address", async () => {
  const server = start(["web", "--port", "0"]);
  await server.until(/^http:\/\/127\.0\.0\.1:\d+\/\n/);
  expect(await (await fetch(server.stdout.trim())).text()).toBe(
    readFileSync("dist/page.html", "utf8").replace("<html ", "<html data-site "),
  );
});
