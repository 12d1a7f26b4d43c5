// Plays the built program in a pty, and draws its screens for the docs.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PtySession, sleep } from "./pty.js";
import { pictureOf } from "./svg.js";

/** Each scene's arguments, and what is played in it. */
const scenes = {
  typing: {
    args: [
      "typing",
      "--text",
      "Find the keys without looking down, and your speed will follow.",
      "--show-keyboard",
    ],
    play: (session) => session.type("Find the keys witj\x7fhout", 170),
  },
  hangman: {
    args: ["hangman", "--word", "turnstile"],
    play: (session) => session.type("eatoinms", 420),
  },
  memory: {
    args: ["memory", "--players", "Ann,Ben", "--size", "4x3", "--seed", "1"],
    async play(session) {
      await session.type("a1b1", 300);
      await sleep(1500);
      await session.type("c2d3", 300);
    },
  },
  maze: {
    args: ["maze", "--demo", "--seed", "orchard"],
    play: () => sleep(1800),
  },
  machine: {
    args: ["machine", "regex:(a+b)*abb", "--minimal"],
    play: (session) => session.type("ababb", 500),
  },
};

const home = mkdtempSync(join(tmpdir(), "coinop-"));
mkdirSync("docs/pictures", { recursive: true });

for (const [name, { args, play }] of Object.entries(scenes)) {
  const session = new PtySession(process.execPath, ["dist/coinop.cjs", ...args], {
    env: { COINOP_HOME: home },
  });
  await session.until("help");
  await play(session);
  await sleep(500);
  writeFileSync(`docs/pictures/${name}.svg`, pictureOf(session));
  session.kill();
  await session.exited();
}
rmSync(home, { recursive: true });
