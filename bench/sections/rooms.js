// A room on the loopback address, with simulated players in this process.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";
import { WebSocket } from "ws";
import { sleep } from "../../scripts/pty.js";
import { report } from "../report.js";
import { median, Probe, scratchFile } from "../support.js";

const players = 50;
/** 120 words a minute. */
const betweenKeys = 100;
const sentence = "the quick brown fox jumps over the lazy dog";
const local = ["--listen", "127.0.0.1", "--port", "0"];

/** The product's own sealing, which Node cannot load from its TypeScript. */
const { sealedDial } = await build({
  input: "src/rooms/sealing/sealed-dial.ts",
  write: false,
}).then(({ output }) => import(pathToFileURL(scratchFile("sealing.mjs", output[0].code))));

function dialTo(address) {
  return (listener) => {
    const socket = new WebSocket(`ws://${address}`);
    socket.on("error", () => {});
    socket.on("message", (bytes) => listener.message(bytes));
    return {
      send: (bytes) =>
        socket.readyState === WebSocket.CONNECTING
          ? socket.once("open", () => socket.send(bytes))
          : socket.send(bytes),
      close: () => socket.close(),
    };
  };
}

async function openRoom(text, ...flags) {
  const host = Probe.ofCoinop(["host", "typing", "--text", text, ...local, ...flags]);
  await host.written("#");
  await sleep(200);
  const [, address, code] = /(127\.0\.0\.1:\d+)\/#(\w{8})/.exec(
    host.reads.map((read) => read.text).join(""),
  );
  return { host, address, code, link: `http://${address}/#${code}` };
}

/** Types the text in each round. `sent` gets each key's time by its player and its progress. */
function simulatedPlayer({ address, code }, text, { sent = new Map(), onLanes } = {}) {
  const channel = sealedDial(dialTo(address), code)({ message: receive, closed() {} });
  const send = (message) => channel.send(JSON.stringify(message));
  const player = { rounds: 0, id: 0 };

  async function race(round) {
    await sleep(Math.random() * betweenKeys);
    const start = performance.now();
    for (const [index, key] of [...text].entries()) {
      await sleep(start + index * betweenKeys - performance.now());
      sent.set(`${player.id} ${index + 1}`, performance.now());
      send({
        type: "move",
        round,
        move: `${Math.round(performance.now() - start)} ${key === " " ? "space" : key}`,
      });
    }
  }

  function receive(data) {
    // Parsing everyone's copy of the lanes would load the machine more than the host does.
    if (!onLanes && data.slice(0, 15).includes("lanes")) return;
    const message = JSON.parse(data);
    if (message.type === "welcome") player.id = message.id;
    else if (message.type === "ping") send({ type: "pong" });
    else if (message.type === "round") race(message.round);
    else if (message.state === "results") player.rounds = message.round;
    else if (message.type === "lanes") onLanes(message.lanes);
  }

  send({ type: "join", name: "Sim", watch: false, lines: false });
  return player;
}

async function until(holds) {
  while (!holds()) await sleep(50);
}

/** Each fetches the page first, as a browser does. Unpacking it is each device's own work. */
async function allAtOnce() {
  const room = await openRoom(sentence, "--json");
  const [startedAt, used] = [performance.now(), room.host.processorTime];
  async function arrive() {
    const [page] = await once(
      get(room.link, { headers: { "accept-encoding": "gzip" } }),
      "response",
    );
    await once(page.resume(), "end");
    const player = simulatedPlayer(room, sentence);
    await until(() => player.id > 0);
  }
  await Promise.all(Array.from({ length: players }, arrive));
  report("50 who join at once are all in after", performance.now() - startedAt, " ms", {
    most: 3000,
    note: `the host computed for ${(room.host.processorTime - used).toFixed(0)} ms`,
  });
  await room.host.stop();
}

async function underLoad() {
  const text = Array(5).fill(sentence).join(" ");
  const room = await openRoom(text, "--watch", "--seats", String(players));
  const sent = new Map();
  const delays = [];
  function onLanes(lanes) {
    for (const { id, done } of lanes) {
      const sentAt = sent.get(`${id} ${Math.round(done * text.length)}`);
      if (sentAt !== undefined) delays.push(performance.now() - sentAt);
    }
  }
  const all = Array.from({ length: players }, (_, index) =>
    simulatedPlayer(room, text, { sent, onLanes: index % 10 === 9 ? onLanes : undefined }),
  );
  await until(() => sent.size > 0);
  const [startedAt, used] = [performance.now(), room.host.processorTime];
  await until(() => all[0].rounds > 0);
  const share = (100 * (room.host.processorTime - used)) / (performance.now() - startedAt);
  delays.sort((one, other) => one - other);
  report(
    "another's progress seen, 95th percentile",
    delays[Math.floor(delays.length * 0.95)],
    " ms",
    { most: 100 },
  );
  report("a watching host's share of a core", share, "%", { most: 25 });
  report("its peak memory", room.host.peakMemory, " MB", { most: 150 });
  await room.host.stop();
}

/** The time from a key to the first bytes that show it. Lanes are painted too, so the key is looked for. */
async function strike(probe, key) {
  probe.reads = [];
  const sentAt = performance.now();
  probe.child.write(key);
  await sleep(betweenKeys / 2);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it takes the escape sequences out
  const shows = ({ text }) => text.replace(/\x1b\[[\d;?]*[a-zA-Z]/g, "").includes(key);
  return (probe.reads.find(shows)?.at ?? Infinity) - sentAt;
}

async function ownKeys() {
  // No letter of it is in a lane's name or speed.
  const text = Array(20).fill("the lost fox").join(" ");
  const room = await openRoom(text, "--json", "--seats", String(players));
  for (let count = 1; count < players; count++) simulatedPlayer(room, text);
  const racing = Probe.ofCoinop(["join", room.link, "--name", "A"]);
  const alone = Probe.ofCoinop(["typing", "--text", text]);
  await racing.written("fox");
  const times = [[], []];
  for (const key of text.slice(0, 200)) {
    for (const [index, probe] of [racing, alone].entries()) {
      const milliseconds = await strike(probe, key);
      if (key !== " ") times[index].push(milliseconds);
    }
  }
  const [inRace, byOneself] = times.map(median);
  report("a player's own key, against typing alone", inRace / byOneself, "×", {
    most: 1.3,
    note: `${inRace.toFixed(2)} ms`,
  });
  await Promise.all([racing.stop(), alone.stop(), room.host.stop()]);
}

function residentMegabytes({ child }) {
  return (
    (Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))[1]) * 1024) /
    1e6
  );
}

async function manyRounds() {
  const room = await openRoom(sentence, "--json");
  const all = Array.from({ length: players }, () => simulatedPlayer(room, sentence));
  await until(() => all.every(({ id }) => id > 0));
  const sizes = [];
  for (let round = 1; round <= 20; round++) {
    room.host.child.write("\n");
    await until(() => all[0].rounds === round);
    sizes.push(residentMegabytes(room.host));
  }
  const note = `after rounds 5, 10, 15 and 20: ${[4, 9, 14, 19].map((index) => sizes[index].toFixed(0)).join(", ")} MB`;
  report("the host's growth from round 10 to 20", sizes[19] - sizes[9], " MB", { most: 10, note });
  await room.host.stop();
}

export default async function rooms() {
  await allAtOnce();
  await underLoad();
  await ownKeys();
  await manyRounds();
}
