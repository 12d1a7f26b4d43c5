// Plays the built program in a pty, and draws its screens for the docs.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PtySession, sleep } from "./pty.js";
import { pictureOf } from "./svg.js";

const scenes = {
  async typing(open) {
    const session = await open("typing", "examples/story.txt");
    await session.type(
      "The ferry at Marle Crossing ran on a cabel, and the cable ran on the ",
      150,
    );
    await session.type("patience of one wo", 150);
    return session;
  },
  async maze(open) {
    const session = await open("maze", "--steps", "--seed", "orchard");
    for (const [key, ticks] of Object.entries({ j: 4, i: 6, l: 9, w: 14 })) {
      await session.type(key.repeat(ticks), 20);
    }
    return session;
  },
  async memory(open) {
    const session = await open("memory", "--players", "Ann,cpu:normal", "--seed", "1");
    await session.type("a1b1", 50);
    await sleep(1500);
    await session.type("d3e4", 50);
    return session;
  },
  async hangman(open) {
    const session = await open("hangman", "--word", "turnstile", "--inspect");
    await session.type("eatoinms", 50);
    return session;
  },
};

const home = mkdtempSync(join(tmpdir(), "coinop-"));

async function open(...args) {
  const env = { COINOP_HOME: home };
  const session = new PtySession(process.execPath, ["dist/coinop.cjs", ...args], { env });
  await session.until("Esc");
  return session;
}

mkdirSync("docs/pictures", { recursive: true });
for (const [name, play] of Object.entries(scenes)) {
  const session = await play(open);
  await sleep(200);
  writeFileSync(`docs/pictures/${name}.svg`, pictureOf(session));
  session.kill();
  await session.exited();
}
rmSync(home, { recursive: true });
