// Plays the built program in a pty, and draws its screens and a recording of them for the docs.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { keys, PtySession, sleep } from "./pty.js";
import { pictureOf, recordingOf, rowsOf } from "./svg.js";

const millisecondsAFrame = 200;

/** Each scene's arguments, and what is played in it. */
const scenes = {
  menu: {
    args: [],
    async play(session) {
      for (let row = 0; row < 2; row++) {
        await sleep(900);
        session.send(keys.down);
      }
    },
  },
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
const frames = [];
mkdirSync("docs/pictures", { recursive: true });

for (const [name, { args, play }] of Object.entries(scenes)) {
  const session = new PtySession(process.execPath, ["dist/coinop.cjs", ...args], {
    env: { COINOP_HOME: home },
  });
  await session.until("help");
  const filming = setInterval(() => frames.push(rowsOf(session)), millisecondsAFrame);
  await play(session);
  await sleep(500);
  clearInterval(filming);
  if (name !== "menu") writeFileSync(`docs/pictures/${name}.svg`, pictureOf(session));
  session.kill();
  await session.exited();
}
writeFileSync("docs/pictures/recording.svg", recordingOf(frames, millisecondsAFrame));
rmSync(home, { recursive: true });
